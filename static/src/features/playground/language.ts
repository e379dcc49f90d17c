/** Which language a program is in, and what its files are called. */

import type { Draft, Language, ProgramFile } from "../../trace/draft";

const C_SIGNS =
  /[#＃]\s*(include|define)\b|\b(int|void|long|char|bool|double)[\s*]+\w+\s*[(（[]|[;；{]\s*$/gm;
const PYTHON_SIGNS = /^\s*(def|import|from|class|elif)\b|\bprint\s*[(（]|\bin range\b|:\s*$/gm;

const COMMENTS_AND_TEXTS = /\/\/.*|\/[*][\s\S]*?[*]\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'/g;
const TYPE = String.raw`\b(int|long|char|bool|float|double|[A-Z]\w*[a-z]\w*)`;
/** What no C program has. The last two are a reference and a default argument. */
const CPP_SIGNS = new RegExp(
  [
    "include\\s*(<|＜|&lt;)\\s*(\\w+|bits.stdc[+][+][.]h)\\s*(>|＞|&gt;)",
    String.raw`\busing\s+(namespace\b|\w+\s*=)|\w::[\w~]|\b(cout|cerr)\s*<<|\bcin\s*>>`,
    String.raw`\b(public|private)\s*:|\bclass\s+\w+\s*[{]|\bnullptr\b|\btemplate\s*<`,
    String.raw`\b(vector|map|set|pair|stack|queue)\s*<[\w\s,*<]+>|\bstring[\s&]+\w+\s*[(,)=;]`,
    String.raw`\bnew\s+\w+\s*[[({;]|\bdelete(\s*\[\]\s*|\s+)\w+;|\bauto[\s&]+\w+\s*[=:]`,
    String.raw`\b\w+[\s*]+\w+\s*[(]([^()=;]*,)?\s*(const\s+|long\s+|struct\s+)?${TYPE}[\s*]*&\s*\w+\s*(,[^()]*)?[)]\s*[{]`,
    String.raw`\w\s*[(]([^();]*,)?\s*${TYPE}\s+\w+\s*=[^=;()]*[)]`,
  ].join("|"),
);
/** Longer text is guessed from its start, since this runs at each edit. */
const GUESSED_CHARACTERS = 20_000;

const SUFFIXES: Readonly<Record<Language, string>> = { python: "py", c: "c", cpp: "cpp" };

/** C++ shares C's files, and its runs are shown as C's are. */
export const familyOf = (language: Language | null): "c" | "python" | null =>
  language === "cpp" ? "c" : language;

function languageOfText(source: string): Language {
  const count = (signs: RegExp) => source.match(signs)?.length ?? 0;
  const code = source.slice(0, GUESSED_CHARACTERS).replace(COMMENTS_AND_TEXTS, " ");
  const isC =
    /^\s*[#＃]\s*include\s*[<"＜“&]|^\s*class\s+\w+\s*[{]/m.test(source) ||
    count(C_SIGNS) > count(PYTHON_SIGNS);
  if (!isC) return "python";
  const hasJudgesNodes = /\b(Tree|List)Node\s*[*]/.test(code) && !/\bstruct\b/.test(code);
  return hasJudgesNodes || CPP_SIGNS.test(code) ? "cpp" : "c";
}

/** As `language_of` in solvers/playground/project.py. Null for a data file. */
export function languageOfName(name: string): Language | null {
  if (/[.]py$/i.test(name)) return "python";
  if (/[.](cpp|cc|cxx|hpp)$/i.test(name)) return "cpp";
  return /[.][ch]$/i.test(name) ? "c" : null;
}

/** By the main file's name, or else the names of most code files, or else the text. C with any C++
 * beside it is built as C++. */
export function guessLanguage({ files, main }: Draft): Language {
  const named = files.map(({ name }) => languageOfName(name));
  const count = (family: Language) => named.filter((each) => familyOf(each) === family).length;
  const [c, python] = [count("c"), count("python")];
  if (c + python === 0) return languageOfText(files[0]?.text ?? "");
  const family = familyOf(languageOfName(main ?? "")) ?? (c >= python ? "c" : "python");
  return family === "c" && named.includes("cpp") ? "cpp" : family;
}

export const languageOf = (draft: Draft): Language => draft.language ?? guessLanguage(draft);

/** The files, with pasted code named for its language. */
export function namedFiles(draft: Draft): ProgramFile[] {
  const usual = () => `main.${SUFFIXES[languageOf(draft)]}`;
  return draft.files.map(({ name, text }) => ({ name: name || usual(), text }));
}

export const startsProgram = ({ name, text }: ProgramFile): boolean =>
  /\bmain\s*[(][^()]*[)]\s*[{]|__main__/.test(text) || /(^|[/])main[.]py$/i.test(name);

/** The file that a reader looks at first: the one that starts the program, as far as is known. */
export function mainFile(draft: Draft): ProgramFile {
  const { files, main } = draft;
  const family = familyOf(languageOf(draft));
  const code = files.filter(({ name }) => familyOf(languageOfName(name)) === family);
  const found = files.find(({ name }) => name === main) ?? code.find(startsProgram) ?? code[0];
  return found ?? files[0] ?? { name: "", text: "" };
}

/** Whether it began as a skeleton of Check my solver. */
export const isExercise = (source: string): boolean => source.includes("exercise: ");
