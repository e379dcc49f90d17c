/** Puts messages into the reader's language. The English text is the message's id. */

let catalogue: Readonly<Record<string, string>> = {};

export function useCatalogue(translations: Record<string, string>): void {
  catalogue = translations;
}

export function t(text: string, params: Record<string, string | number> = {}): string {
  const template = catalogue[text] ?? text;
  return template.replace(/[{](\w+)[}]/g, (hole, name: string) => String(params[name] ?? hole));
}

/** Joins those that are not empty. Chinese puts no space between sentences. */
export const joinSentences = (sentences: readonly (string | false | undefined)[]): string =>
  sentences
    .filter(Boolean)
    .reduce<string>(
      (text, next) => text + (/(^|[。？！][*”）]*)$/.test(text) ? "" : " ") + next,
      "",
    );

export const grouped = (number: number): string => number.toLocaleString("en");
