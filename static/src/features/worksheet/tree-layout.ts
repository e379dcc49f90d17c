/** Fits a tree of calls on a page. All lengths are in millimetres. */

import { broken } from "../../panels/tree/labels";

export interface TreeCall {
  /** The caller's place among the calls, or -1. */
  caller: number;
  level: number;
  title: string;
  /** Null if it is not asked. */
  result: string | null;
}

/** The boxes of a level have one size, so that a blank says nothing of its own answer. */
export interface TreeBox {
  x: number;
  y: number;
  titleHeight: number;
  /** 0 if no result is asked. */
  resultHeight: number;
  title: string[];
  result: string[];
}

export interface TreeLayout {
  isSideways: boolean;
  width: number;
  height: number;
  boxWidth: number;
  boxes: TreeBox[];
}

const PAGE_WIDTH = 178;
export const LINE_HEIGHT = 4.5;
/** Of a Letter page, less the part's heading. */
const PAGE_HEIGHT = 218;
const PRINTED_CHARACTER = 1.95;
const WRITTEN_CHARACTER = 2.7;
const FIRST_LINE_HEIGHT = 8;
const USUAL_BOX_WIDTH = 25;
const MIN_BOX_WIDTH = 17;
const MAX_LINES = 4;
const GAP = 2;
export const LEVEL_GAP = 6;

/** Null if they do not fit with room to write. */
export function layOutTree(calls: TreeCall[]): TreeLayout | null {
  const [down, sideways] = [false, true].map((isSideways) => layOut(calls, isSideways));
  if (!down || !sideways) return down ?? sideways ?? null;
  // A chain takes far less paper on its side.
  const isChain = calls.every(({ level }, at) => level === at);
  const linesIn = ({ boxes }: TreeLayout) => boxes.flatMap(({ title }) => title).length;
  const saving = linesIn(down) - linesIn(sideways);
  return saving > 0 || (isChain && saving === 0) ? sideways : down;
}

export const heightOf = (box: Pick<TreeBox, "titleHeight" | "resultHeight">): number =>
  box.titleHeight + box.resultHeight;

function layOut(calls: TreeCall[], isSideways: boolean): TreeLayout | null {
  const places = placesOf(calls);
  const levels = Math.max(...calls.map(({ level }) => level)) + 1;
  const [across, gap] = isSideways ? [levels, LEVEL_GAP] : [Math.max(...places) + 1, GAP];
  const lengths = calls.flatMap(({ title, result }) => [lengthOf(title), lengthOf(result ?? "")]);
  const wanted = Math.max(USUAL_BOX_WIDTH, Math.max(...lengths) * WRITTEN_CHARACTER + 4);
  const boxWidth = Math.min((PAGE_WIDTH + gap) / across - gap, wanted);
  const boxes = boxWidth < MIN_BOX_WIDTH ? null : boxesOf(calls, boxWidth);
  if (!boxes) return null;
  const tallest = (isCounted: (call: TreeCall, at: number) => boolean) =>
    Math.max(...boxes.filter((_, at) => calls[at] && isCounted(calls[at], at)).map(heightOf));
  const pitch = tallest((_, at) => calls[at + 1]?.caller !== at) + GAP;
  const tops = [0];
  for (let level = 0; level < levels; level++)
    tops.push((tops[level] ?? 0) + tallest((call) => call.level === level) + LEVEL_GAP);
  for (const [at, box] of boxes.entries()) {
    const [place, level] = [places[at] ?? 0, calls[at]?.level ?? 0];
    box.x = (isSideways ? level : place) * (boxWidth + gap);
    box.y = isSideways ? place * pitch - heightOf(box) / 2 : (tops[level] ?? 0);
  }
  const top = Math.min(...boxes.map(({ y }) => y));
  for (const box of boxes) box.y -= top;
  const height = Math.max(...boxes.map((box) => box.y + heightOf(box)));
  const overlaps = boxes.some((a) =>
    boxes.some((b) => a !== b && a.x === b.x && a.y <= b.y && b.y < a.y + heightOf(a)),
  );
  const width = across * (boxWidth + gap) - gap;
  return overlaps || height > PAGE_HEIGHT ? null : { isSideways, width, height, boxWidth, boxes };
}

/** Not yet placed. Null if a label does not fit the width. */
function boxesOf(calls: TreeCall[], width: number): TreeBox[] | null {
  const columns = Math.floor((width - 1.5) / PRINTED_CHARACTER);
  const labels = calls.map(({ title, result, level }) => ({
    level,
    title: wrapped(title, columns),
    result: wrapped(result ?? "", columns),
  }));
  const fits = (lines: string[]) =>
    lines.length <= MAX_LINES && lines.every((line) => lengthOf(line) <= columns);
  if (!labels.every(({ title, result }) => fits(title) && fits(result))) return null;
  const roomFor = (part: "title" | "result", level: number) => {
    const lines = Math.max(...labels.map((each) => (each.level === level ? each[part].length : 0)));
    return FIRST_LINE_HEIGHT + (lines - 1) * LINE_HEIGHT;
  };
  return labels.map(({ level, title, result }) => ({
    x: 0,
    y: 0,
    title,
    result,
    titleHeight: roomFor("title", level),
    resultHeight: result.length && roomFor("result", level),
  }));
}

/** Each leaf has a place of its own, and a caller is midway between its first call and its last. */
function placesOf(calls: TreeCall[]): number[] {
  const places: number[] = [];
  let leaves = 0;
  const calleesOf = (caller: number) =>
    calls.flatMap((call, at) => (call.caller === caller ? [at] : []));
  const place = (at: number): number => {
    const under = calleesOf(at).map(place);
    const [first, last = 0] = [under[0], under.at(-1)];
    places[at] = first === undefined ? leaves++ : (first + last) / 2;
    return places[at];
  };
  calleesOf(-1).forEach(place);
  return places;
}

/** A Chinese character is as wide as two letters. */
const lengthOf = (text: string): number => text.replace(/[\u2e80-\uffef]/g, "mm").length;

/** Lines end after a function's name or between its arguments, if that is enough. */
function wrapped(text: string, columns: number): string[] {
  const parts = text.match(/^\w+[(]|(?:[[{(][^\]})]*[\]})]|[^ ])+ */g) ?? [];
  const room = Math.floor((columns * text.length) / lengthOf(text));
  return broken(
    parts.flatMap((part) => (part.trimEnd().length > room ? (part.match(/\S+ */g) ?? []) : part)),
    room,
  );
}
