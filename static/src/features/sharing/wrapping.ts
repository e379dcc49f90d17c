/** Breaks text into lines for a canvas, which cannot do so itself. */

/** Chinese may break after any character, but not before closing punctuation. */
const PIECES =
  /(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+)\p{P}* ?/gu;

export function wrapText(
  text: string,
  maxWidth: number,
  widthOf: (text: string) => number,
): string[] {
  const fits = (line: string) => widthOf(line.trimEnd()) <= maxWidth;
  const words = text.replace(/\s+/g, " ").match(PIECES) ?? [];
  // A word that is wider than a line breaks anywhere.
  const pieces = words.flatMap((word) => (fits(word) ? [word] : [...word]));
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = (lines.at(-1) ?? "") + piece;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
