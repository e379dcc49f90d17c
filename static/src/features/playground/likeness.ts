/** Tells a program that has been mended from another program altogether. */

import type { Draft } from "../../trace/draft";

/** Braces, includes and the like are in every program. */
const COMMON_LINE = /^(\W*|#\s*include.*|import .*|return 0;|break;?|\W*else\W*|int main\W.*)$/;

function linesOf({ files }: Draft): Set<string> {
  const lines = files.flatMap(({ text }) => text.split("\n")).map((line) => line.trim());
  return new Set(lines.filter((line) => !COMMON_LINE.test(line)));
}

/** Whether they share at least half of the longer one's lines. */
export function isSameProgram(one: Draft, other: Draft): boolean {
  if (one.files === other.files) return true;
  const [lines, others] = [linesOf(one), linesOf(other)];
  const shared = [...lines].filter((line) => others.has(line)).length;
  return shared * 2 >= Math.max(lines.size, others.size);
}
