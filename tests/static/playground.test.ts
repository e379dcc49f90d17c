import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Conversation } from "@/features/playground/conversation";
import { Playground } from "@/features/playground/playground";
import { Runner } from "@/features/playground/runner";
import { jump } from "@/session/jumps";
import { narration, statusOf } from "@/session/status";
import { draftOf, withText } from "@/trace/draft";
import { presentLine } from "@/trace/frames";

const GAME = "board = make()\nshow(board)\nr, c = ask()\nreveal(r, c)";
const OTHER = "n = int(input())\nprint(n * n)";
const MODULE = {
  name: "<module>",
  params: [],
  line: 1,
  last_line: 4,
  stepped_over: false,
  branches: [],
};

let worker = null;

/** Stands in for Pyodide: a test says what it sends. */
class FakeWorker {
  orders = [];
  constructor() {
    worker = this;
  }
  postMessage(text) {
    this.orders.push(JSON.parse(text));
  }
  terminate() {}
  say(...messages) {
    for (const message of messages) this.onmessage({ data: JSON.stringify(message) });
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("document", { hidden: true });
  vi.stubGlobal("requestAnimationFrame", () => 0);
  vi.stubGlobal("cancelAnimationFrame", () => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const IDLE = { type: "idle" };
const events = (...events) => ({ type: "events", boards: [], events });
const waiting = (base = 0) => ({ type: "waiting", separator: " ", base, wantsKey: false });

function begin(playground, files) {
  playground.run();
  const listing = { source: GAME, functions: [MODULE], files };
  worker.say({ type: "begin", listing }, events(["call", 0, 0, [], null], ["line", 3, null]));
}

function opened() {
  const playground = new Playground(new Runner({ worker: "", bytes: 1 }, {}, () => {}), () => {});
  worker.say(IDLE);
  playground.edit(draftOf(GAME));
  return playground;
}

function played(...moves) {
  const playground = opened();
  begin(playground);
  worker.say(waiting(), IDLE);
  for (const move of moves) {
    playground.answer(move);
    const steps = events(["input", 3, `${move}\n`], ["line", 4, null], ["line", 3, null]);
    worker.say(steps, waiting(), IDLE);
  }
  playground.player.end();
  return playground;
}

test("reading a program has longer than a step has", () => {
  const playground = opened();
  playground.run();
  vi.advanceTimersByTime(60_000);
  expect(playground.state.errorText).toBeNull();
  worker.say({ type: "begin", listing: { source: GAME, functions: [MODULE] } });
  vi.advanceTimersByTime(10_000);
  expect(playground.state.errorText).toContain("10 seconds on one step");
});

test("a run that never begins leaves the last game to be typed again", () => {
  const playground = played("1 2");
  const { seed } = playground.draft;
  playground.run();
  expect(playground.hasEarlierAnswers).toBe(false);
  vi.advanceTimersByTime(90_000);
  expect(playground.state.errorText).toContain("has not started");
  expect(playground.hasEarlierAnswers).toBe(true);
  expect(playground.draft).toMatchObject({ seed, typed: ["1 2"] });
});

test("a mended program keeps its game, typed over or pasted, and another does not", () => {
  const playground = played("1 2", "3 4");
  const game = { seed: playground.draft.seed, typed: ["1 2", "3 4"] };
  playground.edit(withText(playground.draft, "", `${GAME} # mended`));
  expect(playground.hasEarlierAnswers).toBe(true);
  playground.edit(draftOf(OTHER));
  expect(playground.hasEarlierAnswers).toBe(false);
  playground.edit(draftOf(`${GAME}\nshow(board)`));
  playground.rerun(0);
  expect(worker.orders.at(-1)).toMatchObject(game);
});

test("another seed is another game", () => {
  const playground = played("1 2");
  playground.setSeed(7);
  expect(playground.draft).toMatchObject({ seed: 7, typed: [] });
});

test("a click adds 1 where the program takes it off, and a choice holds for one program", () => {
  const playground = opened();
  const conversation = new Conversation(playground);
  const typedBy = (source, base) => {
    playground.edit(draftOf(source));
    begin(playground);
    worker.say(waiting(base), IDLE);
    conversation.update();
    return conversation.linesFor([2, 3]);
  };
  expect(typedBy(GAME, 1)).toEqual(["3 4"]);
  conversation.choose({ base: 0, columnFirst: true });
  expect(typedBy(`${GAME} # mended`, 1)).toEqual(["3 2"]);
  expect(typedBy(OTHER, 1)).toEqual(["3 4"]);
});

test("To a prompt goes to each one, both ways, where it can be answered differently", () => {
  const playground = played("1 2", "3 4");
  const conversation = new Conversation(playground);
  playground.player.pause();
  const go = (direction) => {
    jump(playground, "prompt", direction);
    expect(presentLine(playground.player.cursor)).toBe(3);
    return conversation.earlierAnswer?.number;
  };
  expect([-1, -1, 1, 1].map(go)).toEqual([1, 0, 1, undefined]);
  expect(playground.player.cursor.atPrompt).toBe(true);
});

test("an error is told once, with its line and file", () => {
  const playground = opened();
  begin(playground, [
    { name: "a.py", line: 1 },
    { name: "b.py", line: 3 },
  ]);
  worker.say(events(["end", 4, "error", { error: "No." }]));
  playground.player.end();
  playground.update(0);
  expect(narration(playground.display, playground.scene)).toBe("Stopped at line 2 of b.py. No.");
  expect(statusOf(playground, null, {}).tone).toBe("plain");
});

test("the top frame of an endless recursion is at the line that it has reached", () => {
  const playground = opened();
  begin(playground);
  worker.say(events(["end", 4, "depth-limit", { error: "Endless.", cycle: [1, 2] }]));
  playground.player.end();
  expect([playground.player.cursor.atEnd, presentLine(playground.player.cursor)]).toEqual([
    true,
    3,
  ]);
});
