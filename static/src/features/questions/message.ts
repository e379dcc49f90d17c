/** Text that is not yet in any language, so that a class's server can word it for each student. */

import { t } from "../../base/i18n";

export interface Message {
  /** Its English, which is its id in the catalogues. */
  text: string;
  params: Record<string, string | number | Message>;
}

export const translatable = (text: string, params: Message["params"] = {}): Message => ({
  text,
  params,
});

/** A value, a call or a teacher's words, the same in every language. */
export const verbatim = (text: string): Message => ({ text: "{text}", params: { text } });

export function localize({ text, params }: Message): string {
  const worded = Object.entries(params).map(([name, param]) => [
    name,
    typeof param === "object" ? localize(param) : param,
  ]);
  return t(text, Object.fromEntries(worded));
}
