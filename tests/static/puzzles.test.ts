import { describe, expect, test } from "vitest";
import { gameOf, neighbours } from "@/puzzles/mines/game";
import { clearedAround, randomField } from "@/puzzles/mines/random";
import { Lab } from "@/session/lab";
import { gridText } from "@/setup/grid";
import { cursorOf, fc, PUZZLES, setupOf, traces } from "./support";

function labOn(puzzle, grid, solver, options) {
  const server = { open: () => ({ want() {}, close() {} }), listing: async () => null };
  const setup = setupOf({ puzzle, grid, solver, options });
  return new Lab(PUZZLES[puzzle], setup, {
    server,
    listings: {},
    bookmarkStorage: null,
    changed() {},
    edited() {},
  });
}

test("in a task, a click on a mine is mended by moving the mine, not by Undo", () => {
  const trace = traces["a mine"];
  const cursor = cursorOf(trace, trace.events.length);
  const scene = { setup: setupOf(trace), cursor, tool: "mine", recorded: false, switches: {} };
  expect(PUZZLES.mines.narrate(scene)).toContain("Undo takes the click back");
  expect(PUZZLES.mines.narrate({ ...scene, building: true })).toContain("Take that mine off");
});

function story(trace) {
  const scene = { setup: setupOf(trace), cursor: cursorOf(trace), tool: "", switches: {} };
  return [0, ...trace.events].map((_, step) => {
    scene.cursor.seek(step);
    return PUZZLES[trace.puzzle].narrate(scene);
  });
}

describe.each(Object.entries(traces))("%s", (_, trace) => {
  test("the page starts from the same boards as Python", () => {
    expect(PUZZLES[trace.puzzle].boards(setupOf(trace))).toEqual(trace.header.boards);
  });

  test("every step has a whole sentence", () => {
    for (const sentence of story(trace)) {
      expect(sentence).toMatch(/[.!]$/);
      expect(sentence).not.toMatch(/[{}]|undefined|NaN|null|line 0| {2}/);
    }
  });

  if (trace.solver !== "reveal") return;
  test("the game opens what the traced click opens", () => {
    const played = PUZZLES.mines.afterRun(setupOf(trace));
    expect(gameOf(setupOf(trace)).click).toEqual(trace.events[0][3]);
    expect([...gameOf(played).shown]).toEqual(trace.outcome.boards[0].flat());
  });
});

test.each([
  ["all-paths classic", "Wall to the right, so try down."],
  ["all-paths classic", "Dead end: back to visit(7, 2), which resumes at line 11."],
  ["all-paths ring", "The maze ends to the right, so try down: call visit(1, 2)."],
  ["first-path first-look", "Dead end: return False to visit(1, 2), which resumes at line 6."],
  ["first-path no-path", "Finished: there is no path from the start to the exit."],
  ["reveal classic", "Off the board: back to reveal(0, 0), which resumes at line 11."],
  ["reveal classic", "One mine touches (0, 3), so it shows 1 and stops."],
  ["reveal classic-5x5", "No recursion: (0, 0) counts 1, and only a 0 calls its neighbours."],
])("%s says: %s", (name, sentence) => {
  expect(story(traces[name])).toContain(sentence);
});

test("whatever is done to a maze, it keeps one start and one exit, and undo takes it all back", () => {
  const cell = fc.tuple(fc.nat(2), fc.nat(3));
  const stroke = fc.tuple(fc.constantFrom("wall", "start", "exit"), cell, fc.array(cell));
  const property = fc.property(fc.array(stroke), fc.nat(4), (strokes, rows) => {
    const lab = labOn("maze", "S.#./..../#..E", "all-paths");
    for (const [tool, first, rest] of strokes) {
      lab.press(first, tool);
      lab.dragOver(rest);
      lab.release();
    }
    lab.edit((setup) => lab.puzzle.actions.resize(setup, { rows: String(rows), cols: "2" }));
    expect(() => lab.puzzle.checkGrid(lab.setup.grid)).not.toThrow();
    while (lab.editor.canUndo) lab.undo();
    expect(gridText(lab.setup.grid)).toBe("S.#./..../#..E");
  });
  fc.assert(property);
});

test("an end that is dragged across walls leaves them", () => {
  const lab = labOn("maze", "S#.E", "all-paths");
  lab.press([0, 0]);
  lab.dragOver([[0, 1]]);
  lab.dragOver([[0, 2]]);
  lab.release();
  expect(gridText(lab.setup.grid)).toBe(".#SE");
});

test("a first click is safe, floods when there is room, and keeps the number of mines", () => {
  const side = fc.integer({ min: 1, max: 7 });
  const dice = fc.infiniteStream(fc.double({ min: 0, max: 0.999, noNaN: true }));
  const property = fc.property(side, side, fc.nat(), fc.nat(), dice, (rows, cols, a, b, rolls) => {
    const [mines, click, random] = [a % (rows * cols), b % (rows * cols), () => rolls.next().value];
    const grid = clearedAround(randomField(rows, cols, mines, random), click, random);
    const around = neighbours(grid, click);
    expect([grid.cells.split("*").length - 1, grid.cells[click]]).toEqual([mines, "."]);
    const floods = around.every((index) => grid.cells[index] === ".");
    expect(floods).toBe(mines < rows * cols - around.length);
  });
  fc.assert(property);
});

test("a game from a link can be undone move by move", () => {
  const lab = labOn("mines", ".*./...", "reveal", { moves: "0,0_f0,1", click: "0,2" });
  const seen = [];
  while (lab.editor.canUndo) {
    lab.undo();
    seen.push(lab.setup.options);
  }
  expect(seen).toEqual([{ moves: "0,0_f0,1" }, { moves: "0,0" }, {}]);
});
