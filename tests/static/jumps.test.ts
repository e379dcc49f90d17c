import { expect, test } from "vitest";
import { hostScopeOf } from "@/features/sharing/host-scope";
import { layOutIcicle, layOutNodes } from "@/panels/tree/layout";
import { TreeZoom } from "@/panels/tree/zoom";
import { jump } from "@/session/jumps";
import { Lab } from "@/session/lab";
import { CallsOnCell, describeCall } from "@/trace/calls";
import { presentCell, presentLine, titleOf } from "@/trace/frames";
import { NONE } from "@/trace/log";
import { cursorOf, fc, PUZZLES, SlowSource, setupOf, traces } from "./support";

const classic = traces["all-paths classic"];

/** A lab whose events arrive only when a move needs them. */
function rig(trace, step = 0, bookmarkStorage = null) {
  let source = null;
  const open = (_, sink) => {
    source = new SlowSource(trace, sink);
    return source;
  };
  const listings = { [trace.solver]: trace.header.listing };
  const around = { server: { open }, listings, bookmarkStorage, changed() {}, edited() {} };
  const lab = new Lab(PUZZLES[trace.puzzle], setupOf(trace), around);
  const go = (name, direction = 1) => {
    jump(lab, name, direction);
    source.deliver(7);
    return lab.player.cursor;
  };
  lab.player.seek(step);
  source.deliver(7);
  return { lab, go, cursor: lab.player.cursor, deliver: () => source.deliver() };
}

const somewhere = fc.tuple(
  fc.constantFrom(classic, traces["reveal classic"]),
  fc.integer({ min: 1, max: 1100 }),
);

test("Step over never lands inside a call that the present one makes", () => {
  const property = fc.property(somewhere, fc.constantFrom(1, -1), ([trace, step], direction) => {
    const { go, cursor } = rig(trace, step);
    const before = [...cursor.stack];
    go("over", direction);
    expect(Math.sign(cursor.step - step)).toBe(direction);
    expect(cursor.stack).toEqual(before.slice(0, cursor.stack.length));
    expect(before.length - cursor.stack.length).toBeLessThanOrEqual(1);
  });
  fc.assert(property);
});

test("Step out lands in the caller, just after the return or just before the call", () => {
  const property = fc.property(somewhere, fc.constantFrom(1, -1), ([trace, step], direction) => {
    const { go, cursor } = rig(trace, step);
    const before = [...cursor.stack];
    go("out", direction);
    expect(cursor.stack).toEqual(before.slice(0, -1));
    if (direction > 0) expect(cursor.log.returnOf(before.at(-1))).toBe(cursor.event);
    else expect(go("into").presentCall).toBe(before.at(-1));
  });
  fc.assert(property);
});

test("paths are visited in turn, and past the last it stays and says so", () => {
  const { lab, go } = rig(classic);
  expect([1, 2, 3, 4].map(() => go("path").depth)).toEqual(
    classic.outcome.paths.map((p) => p.length),
  );
  const { step } = lab.player.cursor;
  expect([go("path").step, lab.state.info.text]).toEqual([
    step,
    "No path is found after this step.",
  ]);
  expect(go("path", -1).solutions).toBe(3);
});

test("a dead end is a call that went nowhere, and the exit is none", () => {
  const { go, cursor } = rig(classic);
  const left = () => titleOf(cursor, cursor.log.owner(cursor.event));
  expect([1, 2, 3].map(() => go("dead-end") && left())).toEqual([
    "visit(5, 7)",
    "visit(3, 6)",
    "visit(7, 1)",
  ]);
  expect(go("dead-end", -1) && left()).toBe("visit(3, 6)");
});

test("a breakpoint on a line or a cell stops Continue, both ways", () => {
  const { lab, go, cursor } = rig(classic);
  lab.toggleBreakpoint(4);
  lab.toggleBreakpoint([3, 4]);
  expect(presentCell(go("breakpoint"))).toEqual([3, 4]);
  expect([presentLine(go("breakpoint")), cursor.solutions]).toEqual([4, 1]);
  expect(presentCell(go("breakpoint", -1))).toEqual([3, 4]);
});

test.each([1, 6, 8])(
  "a breakpoint stops Play at speed %i, on a line that is no usual stop",
  (speed) => {
    const { lab, cursor, deliver } = rig(classic);
    lab.toggleBreakpoint(12);
    lab.player.setSpeed(speed);
    lab.player.play();
    for (let now = 0; lab.player.moving; now += 100) {
      lab.player.tick(now);
      deliver();
    }
    expect([presentLine(cursor), presentCell(cursor)]).toEqual([12, [5, 7]]);
  },
);

test("bookmarks belong to their run, and come back with undo or a reload", () => {
  const stored = new Map();
  const bookmarkStorage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, v) => stored.set(key, v),
  };
  const { lab } = rig(classic, 30, bookmarkStorage);
  lab.marks.set(30, "here");
  lab.tap([1, 2]);
  expect(lab.marks.bookmarks).toEqual([]);
  lab.undo();
  expect(lab.marks.bookmarks).toEqual([{ step: 30, note: "here" }]);
  expect(rig(classic, 0, bookmarkStorage).go("bookmark").step).toBe(30);
});

test("released bookmarks in a tab's storage are still found", () => {
  const key = "bookmarks.1.all-paths  3 S...#...E";
  const bookmarkStorage = {
    getItem: (asked) => (asked === key ? '[{"step":4,"note":"好"}]' : null),
  };
  expect(rig(traces["all-paths ring"], 0, bookmarkStorage).lab.marks.bookmarks).toEqual([
    { step: 4, note: "好" },
  ]);
});

const scopeOf = ({ log }, more) => ({
  log,
  root: NONE,
  known: log.length,
  width: 900,
  height: 500,
  rem: 16,
  ...more,
});

test("the tree has a node a call, grows with the run, and folds the instant ones", () => {
  const flood = cursorOf(traces["reveal classic"]);
  const count = (more) => layOutNodes(scopeOf(flood, { width: 3000, ...more })).boxes.length;
  expect([count({}), count({ foldInstant: true }), count({ known: 1 })]).toEqual([177, 37, 1]);
});

test("a large tree is an icicle, whose calls lie within their callers", () => {
  const cursor = cursorOf(traces.long, 6000);
  expect(layOutNodes(scopeOf(cursor))).toBeNull();
  const { boxes } = layOutIcicle(scopeOf(cursor), 15, []);
  expect(boxes.length).toBeGreaterThan(500);
  for (const { call, x, width } of boxes.slice(1)) {
    const caller = boxes.find((box) => box.call === cursor.log.owner(call));
    expect(x >= caller.x && x + width <= caller.x + caller.width).toBe(true);
  }
});

test("zoom goes down the open calls, and widens when the run leaves", () => {
  const cursor = cursorOf(traces.long, 3000);
  const zoom = new TreeZoom();
  zoom.follow(cursor);
  zoom.zoomIn(cursor.log, cursor.log.length, cursor.presentCall);
  expect(cursor.stack.slice(1)).toContain(zoom.root);
  cursor.seek(12_000);
  zoom.follow(cursor);
  expect(zoom.root).toBe(0);
});

test("a call shows what it returned only once it has", () => {
  const cursor = cursorOf(traces["first-path first-look"], 5);
  expect(describeCall(cursor, 4)).toBe("visit(1, 2)");
  cursor.seek(999);
  expect(describeCall(cursor, 4)).toBe("visit(1, 2) → False");
});

test("a cell's list of calls agrees with the heat map", () => {
  const property = fc.property(fc.nat(3), fc.nat(3), fc.nat(12_158), (row, col, step) => {
    const cursor = cursorOf(traces.long, step);
    expect(new CallsOnCell(cursor.log, [row, col]).readTo(step)).toHaveLength(
      cursor.visits(row, col),
    );
  });
  fc.assert(property, { numRuns: 30 });
});

test.each([
  ["this-computer", "localhost 127.0.0.1 127.8.0.1 [::1]"],
  ["this-network", "10.0.0.7 192.168.1.2 172.31.0.1 169.254.3.3 [fd00::1] laptop teacher.local"],
  ["anyone", "172.32.0.1 192.0.2.1 lab.example.org 10.example.org [2001:db8::1]"],
])("%s can open a link to %s", (scope, hosts) => {
  expect(new Set(hosts.split(" ").map(hostScopeOf))).toEqual(new Set([scope]));
});
