/** Puts messages into the reader's language. The English text is the message's id. */

let catalogue: Readonly<Record<string, string>> = {};

export function useCatalogue(translations: Record<string, string>): void {
  catalogue = translations;
}

export function t(text: string, params: Record<string, string | number> = {}): string {
  const template = catalogue[text] ?? text;
  return template.replace(/[{](\w+)[}]/g, (hole, name: string) => String(params[name] ?? hole));
}

/** Something that the user asked for and cannot have. Its message is ready to show. */
export class RefusalError extends Error {}

export const grouped = (number: number): string => number.toLocaleString("en");

const MAX_QUOTE_LENGTH = 40;

export function quoted(text: string): string {
  return text.length > MAX_QUOTE_LENGTH ? `"${text.slice(0, MAX_QUOTE_LENGTH)}…"` : `"${text}"`;
}

export function readNumber(setting: string, text: string, lowest: number, highest: number): number {
  const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (number >= lowest && number <= highest) return number;
  throw new RefusalError(
    t("{setting} must be a whole number from {lowest} to {highest}, not {value}.", {
      setting,
      lowest,
      highest,
      value: quoted(text),
    }),
  );
}
