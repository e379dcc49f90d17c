/** Refusing what a user asked for, in words that name the cause. */

import { t } from "./i18n";

/** Something that the user asked for and cannot have. Its message is ready to show. */
export class RefusalError extends Error {}

/** The `error` of the server's reply when it refuses, on a socket or over HTTP. */
export interface ServerError {
  code: string;
  message: string;
}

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
