/** Makes nodes as large as their labels. */

import { NONE } from "../../trace/log";
import { type Label, labelOf, type Wording } from "./labels";
import type { ProgramCalls } from "./program-calls";
import type { TreeNode } from "./rows";

/** The width of a text, in font sizes. */
export type Measure = (text: string) => number;

export const SANS =
  'system-ui, "Segoe UI", "Noto Sans", "PingFang SC", "Microsoft YaHei", sans-serif';
/** In font sizes. */
export const LINE = 1.16;
export const PADDING = { across: 0.26, roomy: 0.4, down: 0.14 };
const MAX_REMEMBERED = 5000;
const MEASURING_SIZE = 100;

export function canvasMeasure(): Measure {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  context.font = `${MEASURING_SIZE}px ${SANS}`;
  const widths = new Map<string, number>();
  return (text) => {
    if (widths.size > MAX_REMEMBERED) widths.clear();
    if (!widths.has(text)) widths.set(text, context.measureText(text).width / MEASURING_SIZE);
    return widths.get(text) ?? 0;
  };
}

/** The height of a node's title, or of its result. */
export const partHeight = (lines: string[], font: number): number =>
  lines.length ? font * (lines.length * LINE + 2 * PADDING.down) : 0;

export interface Style {
  wording: Wording;
  /** In pixels. */
  font: number;
  /** The longest line, in characters. */
  columns: number;
}

export class Sizer {
  private readonly labels = new Map<string, Label>();

  constructor(
    readonly calls: ProgramCalls,
    readonly measure: Measure,
  ) {}

  nodeFor(call: number, { wording, font, columns }: Style): TreeNode {
    const key = `${call} ${wording} ${columns}`;
    if (this.labels.size > MAX_REMEMBERED) this.labels.clear();
    const label = this.labels.get(key) ?? labelOf(this.calls, call, wording, columns);
    this.labels.set(key, label);
    return this.sized(label, call, call, font);
  }

  /** The node that stands for `count` calls from `first` on. */
  others(first: number, count: number, font: number): TreeNode {
    return this.sized({ title: [`+${count}`], result: [] }, NONE, first, font);
  }

  private sized({ title, result }: Label, call: number, first: number, font: number): TreeNode {
    const text = Math.max(1, ...[...title, ...result].map(this.measure));
    const width = font * (text + 2 * (font > 14 ? PADDING.roomy : PADDING.across));
    const height = partHeight(title, font) + partHeight(result, font);
    return { call, first, title, result, width, height, children: [] };
  }
}
