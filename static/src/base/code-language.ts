/** The programming language that the reader has chosen, which is one choice for the whole site. */

import { storage } from "./dom";

export const CODE_LANGUAGE_KEY = "recursion-lab-code-language.1";

/** Those of the site's own programs: its solvers, examples and lessons. */
export type CodeLanguage = "python" | "c";
/** Those that a student may write in. */
export type Language = CodeLanguage | "cpp";

export const CODE_LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  python: "Python",
  c: "C",
  cpp: "C++",
};

export function asLanguage(value: string | null | undefined): Language | null {
  const name = value?.trim().toLowerCase();
  return name === "python" || name === "c" || name === "cpp" ? name : null;
}

/** Who writes C++ is shown the site's own programs in C. */
export function asCodeLanguage(value: string | null | undefined): CodeLanguage | null {
  const language = asLanguage(value);
  return language === "cpp" ? "c" : language;
}

const keptName = () => storage("localStorage")?.getItem(CODE_LANGUAGE_KEY);

/** Null until the reader has chosen. */
export const keptCodeLanguage = (): CodeLanguage | null => asCodeLanguage(keptName());

/** A link's `language=` overrides the reader's choice, and does not change it. */
export function answerLanguage(search: string = location.search): Language {
  const linked = asLanguage(new URLSearchParams(search).get("language"));
  return linked ?? asLanguage(keptName()) ?? "python";
}

export const codeLanguage = (search?: string): CodeLanguage =>
  asCodeLanguage(answerLanguage(search)) ?? "python";

/** Returns whether the browser kept it. */
export function keepCodeLanguage(language: Language): boolean {
  const kept = storage("localStorage");
  try {
    kept?.setItem(CODE_LANGUAGE_KEY, language);
    return kept !== null;
  } catch {
    return false;
  }
}
