import { expect, test } from "vitest";
import { byLine, sameAnswer, toggled } from "@/features/practice/answer";

test("answers are the same by their values, in whatever order their fields come", () => {
  const tapped = { type: "cell", cell: [5, 2] };
  expect(sameAnswer(tapped, { cell: [5, 2], type: "cell" })).toBe(true);
  expect(sameAnswer(tapped, { type: "cell", cell: [2, 5] })).toBe(false);
  expect(sameAnswer(tapped, { type: "cells", cells: [[5, 2]] })).toBe(false);
  expect(sameAnswer(tapped, null)).toBe(false);
});

test("a set of cells is kept in reading order, and a second tap takes a cell out", () => {
  const taps = [
    [10, 0],
    [2, 1],
    [3, 3],
    [2, 0],
    [3, 3],
  ];
  expect(taps.reduce(toggled, null)).toEqual({
    type: "cells",
    cells: [
      [2, 0],
      [2, 1],
      [10, 0],
    ],
  });
});

test("only an answer that is a line marks the code", () => {
  const marks = [
    [{ type: "line", line: 7 }, "A"],
    [{ type: "call", index: 5 }, "B"],
  ];
  expect(byLine(marks)).toEqual({ 7: "A" });
});
