/** Puts messages into the reader's language. The English text is the message's id. */

let catalogue: Readonly<Record<string, string>> = {};

export function useCatalogue(translations: Record<string, string>): void {
  catalogue = translations;
}

export function t(text: string, params: Record<string, string | number> = {}): string {
  const template = catalogue[text] ?? text;
  return template.replace(/[{](\w+)[}]/g, (hole, name: string) => String(params[name] ?? hole));
}

export const grouped = (number: number): string => number.toLocaleString("en");
