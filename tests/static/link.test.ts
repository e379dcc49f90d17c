import { expect, test } from "vitest";
import { gridText } from "@/setup/grid";
import { readLink, writeLink } from "@/setup/link";
import samples from "../samples/links-v1.json";
import { fc, PUZZLES, setupOf } from "./support";

const SOLVERS = { maze: ["all-paths", "first-path"], mines: ["reveal", "sweep"] };
const USUAL = { maze: "SE", mines: "." };
const at = (address) => new URL(address, "http://classroom.test");

function read(address) {
  const puzzle = at(address).pathname.slice(1);
  const usual = setupOf({ puzzle, grid: USUAL[puzzle], solver: SOLVERS[puzzle][0] });
  return readLink(at(address), PUZZLES[puzzle], { solvers: SOLVERS[puzzle], bugs: [], usual });
}

test.each(samples)("a released link opens whole: $link", ({ link, ...expected }) => {
  const { setup, step, error } = read(link);
  expect({ ...setup, grid: gridText(setup.grid), step }).toEqual(expected);
  expect(error).toBeNull();
});

const side = fc.integer({ min: 2, max: 45 });
const mazes = fc
  .tuple(side, side, fc.string({ unit: fc.constantFrom("#", "."), minLength: 1 }))
  .map(([rows, cols, pattern]) => ({
    rows,
    cols,
    cells: `S${"".padEnd(rows * cols - 2, pattern)}E`,
  }));

test("any maze comes back from its link, spelled out up to 32x32", () => {
  const property = fc.property(mazes, fc.nat(10_000), (grid, step) => {
    const setup = { grid, solver: "first-path", options: { order: "ULDR" } };
    const link = writeLink(at("/maze?lang=zh"), setup, step, PUZZLES.maze.symbols);
    expect(read(link)).toEqual({ setup, step, view: [], error: null });
    expect(at(link).searchParams.has("grid")).toBe(grid.rows <= 32 && grid.cols <= 32);
    expect(at(link).searchParams.get("lang")).toBe("zh");
  });
  fc.assert(property);
});

test("a compact link that was cut short is never read as another grid", () => {
  const whole = "/maze#cells=1.1x40.S0.E39.GAAAAAA";
  for (let length = "/maze#cells=1".length; length < whole.length; length++) {
    expect(read(whole.slice(0, length)).error).toMatch(/cut short/);
  }
});

test("any text gives a setup and at most a message", () => {
  const names = fc.constantFrom("grid", "cells", "solver", "click", "moves", "step", "safe");
  const text = fc.oneof(fc.string(), fc.string({ unit: fc.constantFrom(..."01,.*/_fx-") }));
  const property = fc.property(fc.dictionary(names, text), (params) => {
    const { setup } = read(`/mines?${new URLSearchParams(params)}`);
    expect(PUZZLES.mines.boards(setup)[0].cells).toHaveLength(setup.grid.rows);
  });
  fc.assert(property, { numRuns: 500 });
});

test.each([
  ["/maze?grid=S.x/..E", 'Row 0, column 2 holds "x"'],
  ["/maze?grid=S../.E/...", "Row 1 is 2 wide"],
  ["/maze?grid=S..", "no exit"],
  ["/maze?grid=S.S/..E", "S at both 0,0 and 0,2"],
  [`/maze?grid=S${".".repeat(256)}`, "limit is 256"],
  ["/maze?solver=reveal", '"reveal"'],
  ["/maze?order=RD", '"RD"'],
  ["/maze?step=-1", '"-1"'],
  ["/maze#cells=2.1x1.A", "newer version"],
  ["/maze#cells=1.9999x9999.A", "limit is 256"],
  ["/mines?grid=..&click=1,0", "click 1,0 is off the grid"],
])("%s is explained", (link, cause) => {
  expect(read(link).error).toContain(cause);
});

test("a bad setting keeps the grid", () => {
  expect(gridText(read("/maze?grid=S.E&order=X").setup.grid)).toBe("S.E");
});
