/** The programming language that the reader has chosen, which is one choice for the whole site. */

import { storage } from "./dom";

export const CODE_LANGUAGE_KEY = "recursion-lab-code-language.1";

export type CodeLanguage = "python" | "c";

export const CODE_LANGUAGE_NAMES: Readonly<Record<CodeLanguage, string>> = {
  python: "Python",
  c: "C",
};

export function asCodeLanguage(value: string | null | undefined): CodeLanguage | null {
  const name = value?.trim().toLowerCase();
  return name === "python" || name === "c" ? name : null;
}

/** Null until the reader has chosen. */
export function keptCodeLanguage(): CodeLanguage | null {
  return asCodeLanguage(storage("localStorage")?.getItem(CODE_LANGUAGE_KEY));
}

/** A link's `language=` overrides the reader's choice, and does not change it. */
export function codeLanguage(search: string = location.search): CodeLanguage {
  const linked = asCodeLanguage(new URLSearchParams(search).get("language"));
  return linked ?? keptCodeLanguage() ?? "python";
}

/** Returns whether the browser kept it. */
export function keepCodeLanguage(language: CodeLanguage): boolean {
  const kept = storage("localStorage");
  try {
    kept?.setItem(CODE_LANGUAGE_KEY, language);
    return kept !== null;
  } catch {
    return false;
  }
}
