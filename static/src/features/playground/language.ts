/** Which language a program is in. Nobody should have to say. */

const C_SIGNS =
  /[#＃]\s*(include|define)\b|\b(int|void|long|char|bool|double)[\s*]+\w+\s*[(（[]|[;；{]\s*$/gm;
const PYTHON_SIGNS = /^\s*(def|import|from|class|elif)\b|\bprint\s*[(（]|\bin range\b|:\s*$/gm;

export function languageOf(source: string): "c" | "python" {
  const count = (signs: RegExp) => source.match(signs)?.length ?? 0;
  return /^\s*[#＃]\s*include\s*[<"＜“&]/m.test(source) || count(C_SIGNS) > count(PYTHON_SIGNS)
    ? "c"
    : "python";
}

/** Whether it began as a skeleton of Check my solver. */
export const isExercise = (source: string): boolean => source.includes("exercise: ");
