/** Which language a program is in, and what its files are called. */

import type { Draft, Language, ProgramFile } from "../../trace/draft";

const C_SIGNS =
  /[#＃]\s*(include|define)\b|\b(int|void|long|char|bool|double)[\s*]+\w+\s*[(（[]|[;；{]\s*$/gm;
const PYTHON_SIGNS = /^\s*(def|import|from|class|elif)\b|\bprint\s*[(（]|\bin range\b|:\s*$/gm;

function languageOfText(source: string): Language {
  const count = (signs: RegExp) => source.match(signs)?.length ?? 0;
  return /^\s*[#＃]\s*include\s*[<"＜“&]/m.test(source) || count(C_SIGNS) > count(PYTHON_SIGNS)
    ? "c"
    : "python";
}

/** As `language_of` in solvers/playground/project.py. Null for a data file. */
export function languageOfName(name: string): Language | null {
  if (/[.]py$/i.test(name)) return "python";
  return /[.](c|h|cpp|cc|cxx|hpp)$/i.test(name) ? "c" : null;
}

/** By the main file's name, or else the names of most code files, or else the text. */
export function guessLanguage({ files, main }: Draft): Language {
  const count = (language: Language) =>
    files.filter(({ name }) => languageOfName(name) === language).length;
  const [c, python] = [count("c"), count("python")];
  if (c + python === 0) return languageOfText(files[0]?.text ?? "");
  return languageOfName(main ?? "") ?? (c >= python ? "c" : "python");
}

export const languageOf = (draft: Draft): Language => draft.language ?? guessLanguage(draft);

/** The files, with pasted code named for its language. */
export function namedFiles(draft: Draft): ProgramFile[] {
  const usual = () => (languageOf(draft) === "c" ? "main.c" : "main.py");
  return draft.files.map(({ name, text }) => ({ name: name || usual(), text }));
}

export const startsProgram = ({ name, text }: ProgramFile): boolean =>
  /\bmain\s*[(][^()]*[)]\s*[{]|__main__/.test(text) || /(^|[/])main[.]py$/i.test(name);

/** The file that a reader looks at first: the one that starts the program, as far as is known. */
export function mainFile(draft: Draft): ProgramFile {
  const { files, main } = draft;
  const code = files.filter(({ name }) => languageOfName(name) === languageOf(draft));
  const found = files.find(({ name }) => name === main) ?? code.find(startsProgram) ?? code[0];
  return found ?? files[0] ?? { name: "", text: "" };
}

/** Whether it began as a skeleton of Check my solver. */
export const isExercise = (source: string): boolean => source.includes("exercise: ");
