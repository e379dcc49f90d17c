import { expect, test } from "vitest";
import { Lab } from "@/session/lab";
import { statusOf } from "@/session/status";
import { fc, PUZZLES, settle, setupOf, surroundingsOf, traces } from "./support";

const classic = traces["all-paths classic"];
const newLab = () => new Lab(PUZZLES.maze, setupOf(classic), surroundingsOf(classic));

test("the cursor stops at the nearest hold, whichever order they come and go in", () => {
  const changes = fc.array(fc.tuple(fc.nat(2), fc.option(fc.nat(150))), { maxLength: 8 });
  fc.assert(
    fc.property(changes, (sequence) => {
      const [lab, owners, limits] = [newLab(), [{}, {}, {}], new Map()];
      for (const [owner, limit] of sequence) {
        if (limit === null) lab.holds.release(owners[owner]);
        else lab.holds.take(owners[owner], { limit });
        limits.set(owner, limit ?? Number.POSITIVE_INFINITY);
      }
      lab.player.seek(200);
      settle(lab);
      expect(lab.player.cursor.step).toBe(Math.min(200, ...limits.values()));
    }),
    { numRuns: 40 },
  );
});

test("the board stays locked until the last hold that locks it is released", () => {
  const [lab, lesson, question] = [newLab(), {}, {}];
  const { grid } = lab.setup;
  lab.holds.take(lesson, { locked: true });
  lab.holds.take(question, { locked: true });
  lab.holds.release(question);
  lab.tap([1, 3]);
  expect(lab.setup.grid).toEqual(grid);
  lab.holds.release(lesson);
  lab.tap([1, 3]);
  expect(lab.setup.grid).not.toEqual(grid);
});

test("a hold applies to a run that is loaded later", () => {
  const lab = newLab();
  lab.holds.take({}, { limit: 10 });
  lab.begin(lab.setup);
  lab.player.end();
  settle(lab);
  expect(lab.player.cursor.step).toBe(10);
});

test("a hold that is taken again unchanged asks for no frame", () => {
  let requests = 0;
  const changed = () => requests++;
  const lab = new Lab(PUZZLES.maze, setupOf(classic), { ...surroundingsOf(classic), changed });
  lab.holds.take(lab, { limit: 5, picker() {} });
  const before = requests;
  lab.holds.take(lab, { limit: 5, picker() {} });
  lab.update(0);
  expect(requests).toBe(before);
});

test("a message lapses when the run moves on, and does not come back with it", () => {
  const lab = newLab();
  lab.ui.showInfo("Saved.");
  expect(statusOf(lab, null, {}).text).toBe("Saved.");
  for (const step of [5, 0]) {
    lab.player.seek(step);
    settle(lab);
  }
  expect(statusOf(lab, null, {}).text).toBe("Ready");
});

test("on the projector a click paints nothing, and the last panel cannot be taken off", () => {
  const lab = newLab();
  const { grid } = lab.setup;
  lab.ui.setPresenting(true);
  lab.tap([1, 3]);
  for (const name of ["no-board", "no-code", "no-side"]) lab.ui.toggleSwitch(name);
  expect([lab.setup.grid, lab.state.switches["no-side"]]).toEqual([grid, undefined]);
  lab.ui.setPresenting(false);
  expect(lab.tool).toBe("wall");
});
