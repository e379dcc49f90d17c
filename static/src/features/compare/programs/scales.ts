/** A chart's axes: where a number lies along one, and which numbers are written on it. */

import { grouped } from "../../../base/i18n";

export interface Scale {
  ticks: number[];
  /** From 0 at the axis's start to 1 at its end. */
  share(value: number): number;
}

/** 1, 2 or 5 times a power of ten. */
function roundStride(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return ([1, 2, 5].find((each) => each * power >= least) ?? 10) * power;
}

function multiples(stride: number, from: number, to: number): number[] {
  const first = Math.ceil(from / stride);
  const length = Math.floor(to / stride) - first + 1;
  return Array.from({ length }, (_, at) => (first + at) * stride);
}

export function rangeScale(from: number, to: number, maxTicks: number): Scale {
  const ticks = multiples(roundStride((to - from) / maxTicks), from, to);
  return { ticks, share: (value) => (to > from ? (value - from) / (to - from) : 0.5) };
}

/** For counts, which are at least 1. Its top is a round number. */
export function countScale(greatest: number, isLog: boolean): Scale {
  if (isLog) {
    const powers = Math.max(1, Math.ceil(Math.log10(greatest)));
    const ticks = multiples(1, 0, powers).map((power) => 10 ** power);
    return { ticks, share: (value) => Math.log10(value) / powers };
  }
  const stride = roundStride(greatest / 5);
  const top = Math.max(2, Math.ceil(greatest / stride)) * stride;
  return { ticks: multiples(stride, 0, top), share: (value) => value / top };
}

/** In characters. */
export const widestLabel = (values: number[]): number =>
  Math.max(1, ...values.map((value) => grouped(value).length));
