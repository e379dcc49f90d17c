/** A student's code with the names taken out, for the projector. Every line keeps its number. */

import type { CodeLanguage, Language } from "../../../base/code-language";

const ONE_LINE_STRING = String.raw`"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?`;
const LONG_STRING = String.raw`"""(?:\\[^]|[^])*?(?:"""|$)|'''(?:\\[^]|[^])*?(?:'''|$)`;
const WORD = String.raw`[\p{L}\p{M}\p{N}_]+`;
/** A comment, a string, a word or a bracket. What is left unclosed runs on, as it does for a compiler. */
const TOKENS: Record<CodeLanguage, RegExp> = {
  python: new RegExp(
    String.raw`(#.*)|((?:[rRuU](?=["']))?(?:${LONG_STRING}|${ONE_LINE_STRING}))|(${WORD})|[()[\]{}]`,
    "gu",
  ),
  c: new RegExp(
    String.raw`(//(?:\\\n|.)*|/[*][^]*?(?:[*]/|$))|(${ONE_LINE_STRING})|(${WORD})`,
    "gu",
  ),
};
/** Words of the languages that are also people's names, as Max, Min, Long and Do are. */
const RESERVED = new Set(
  "abs all and any as bin char def del do else for id if in int is len long main map max min not or ord pass pow set str sum".split(
    " ",
  ),
);
const HAN = /^\p{Script=Han}+$/u;
const HIDDEN = "…";
/** A shorter number is more likely the program's own than a student number. */
const MIN_NUMBER_DIGITS = 4;

export interface Names {
  /** The author's name and student number. */
  author: string[];
  /** Everyone's, since students thank and blame each other. */
  roster: string[];
  /** Text that the whole class was given. Its words give nobody away. */
  given: string;
}

/** Comments and docstrings go whole: a name there may be a nickname, or in another script. */
export function withoutNames(source: string, language: Language, names: Names): string {
  const given = new Set(partsOf(names.given));
  const telling = (labels: string[]) =>
    new Set(labels.flatMap(nameParts).filter((part) => !given.has(part)));
  const [author, anyone] = [telling(names.author), telling([...names.author, ...names.roster])];
  const renamed = new Map<string, string>();
  const rename = (word: string) => {
    if (/^\d/.test(word)) return "0";
    if (!renamed.has(word)) renamed.set(word, `hidden${renamed.size + 1}`);
    return renamed.get(word) ?? "";
  };
  const text = source.replace(/\r\n?/g, "\n");
  const lines = text.split("\n");
  let depth = 0;
  const clean = (token: string, comment: string, string: string, word: string, at: number) => {
    if (comment) return lineBreaks(token) || " ";
    if (word) return !RESERVED.has(word) && isNamed(word, author) ? rename(word) : word;
    if (!string) depth += "([{".includes(token) ? 1 : -1;
    else if (language === "python" && depth <= 0 && standsAlone(text, at, token.length))
      return `""${lineBreaks(token)}`;
    else return withoutNamesInString(token, anyone);
    return token;
  };
  return text
    .replace(TOKENS[language === "cpp" ? "c" : language], clean)
    .split("\n")
    .map((line, index) => (line === lines[index] ? line : line.trimEnd()))
    .join("\n");
}

function withoutNamesInString(string: string, names: Set<string>): string {
  // An escape, as the \n of "\nAda", is no part of the word after it.
  return string.replace(/\\.|%[a-z]|[\p{L}\p{M}\p{N}]+/gu, (word) =>
    isNamed(word, names) ? HIDDEN : word,
  );
}

const lineBreaks = (text: string): string => text.replace(/[^\n]/g, "");

function standsAlone(text: string, at: number, length: number): boolean {
  const before = text.slice(0, at);
  return (
    /^[ \t]*$/.test(before.slice(before.lastIndexOf("\n") + 1)) &&
    !before.trimEnd().endsWith("\\") &&
    /^[ \t]*(#|\n|$)/.test(text.slice(at + length))
  );
}

/** The words of a text or an identifier, in lower case and without accents. */
function partsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "");
  const spaced = plain.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase();
  return spaced.match(/\p{Script=Han}+|\p{N}+|(?:(?!\p{Script=Han})\p{L})+/gu) ?? [];
}

/** What someone may be called by: each word, the words run together, or a Chinese given name. */
function nameParts(label: string): string[] {
  const parts = partsOf(label);
  const words = parts.filter((part) => !/^\d/.test(part));
  const numbers = parts.filter((part) => /^\d/.test(part) && part.length >= MIN_NUMBER_DIGITS);
  const givenNames = words.filter((word) => HAN.test(word)).map((word) => word.slice(-2));
  const joined = [words.join(""), [...words].reverse().join("")];
  const called = [...words, ...givenNames, ...joined].filter((word) => word.length > 1);
  return [...called, ...numbers, ...numbers.map((number) => number.replace(/^0+(?=\d{4})/, ""))];
}

function isNamed(word: string, names: Set<string>): boolean {
  // Chinese has no spaces, so a name may be anywhere in a run of it.
  const isWithin = (part: string) =>
    HAN.test(part) && [...names].some((name) => part.includes(name));
  return partsOf(word).some((part) => names.has(part) || isWithin(part));
}
