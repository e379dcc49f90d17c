import { expect, test } from "vitest";
import { boardsOf, labelOf } from "@/features/playground/display/legend";
import { Cursor } from "@/trace/cursor";
import { CHARACTER } from "@/trace/events";
import { Log } from "@/trace/log";

const code = (character) => CHARACTER + character.charCodeAt(0);

/** The guess for a board of characters, whose first cell is then overwritten. */
function looks(name, rows, written) {
  const cells = rows.map((row) => [...row].map(code));
  const log = new Log();
  log.append([["write", 1, 0, 0, 0, cells[0][0], code(written)]]);
  const header = { listing: { source: "f", functions: [] }, boards: [{ name, cells }] };
  const [board] = boardsOf(new Cursor(header, log));
  return Object.fromEntries([...board.looks].map(([value, look]) => [labelOf(value), look]));
}

test("islands of '1' stand out from a sea of '0'", () => {
  expect(looks("grid", ["110", "000", "011"], "0")).toEqual({ 0: "wall", 1: "open" });
});

test("mines that are laid during the run are mines", () => {
  expect(looks("mine", ["000", "000"], "1")).toEqual({ 0: "open", 1: "mine" });
});
