import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Attendance } from "@/features/classroom/attendance";
import { ClassError } from "@/features/classroom/class-socket";
import { Follower } from "@/features/classroom/follower";
import { Seat } from "@/features/classroom/seat";
import { Student } from "@/features/classroom/student";
import { Teacher } from "@/features/classroom/teacher";
import { Lab } from "@/session/lab";
import { gridText } from "@/setup/grid";
import { PUZZLES, press, QUESTION, settle, setupOf, surroundingsOf, traces } from "./support";

const classic = traces["all-paths classic"];
const setting = { puzzle: "maze", solver: classic.solver, grid: classic.grid, settings: {} };
const { key, ...posed } = QUESTION;
const poll = { id: 7, number: 1, round: 1, phase: "open", posed: { en: posed }, key: null };
const results = { count: 0, votes: [], heat: [], earlier: null, extras: [] };
const revealed = { ...poll, phase: "revealed", results, key: { en: key } };
const task = { ...setting, id: 3, goal: { en: "Goal." }, text: "", ended: false };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A class's server, which a test moves by hand. */
class Room {
  state = {
    ...{ revision: 0, tick: 0, step: 0, switches: "", ended: false, free: false },
    poll: null,
    task: null,
    run: { ...setting, id: "run", listing: classic.header.listing, recorded: false },
  };
  connection = { socket: { connected: true } };
  answer = null;
  isDown = false;
  listeners = [];

  on(name, take) {
    this.listeners.push([name, take]);
  }

  emit(name, message) {
    for (const [wanted, take] of this.listeners) if (wanted === name) take(message);
  }

  async ask(name, fields) {
    if (this.isDown) throw new ClassError("offline", "No answer.");
    if (name === "answer") this.answer = fields;
    const answer = this.state.poll ? this.answer : null;
    return { state: { ...this.state }, nickname: "Ann", answer, rest_ms: 0 };
  }

  async change(changes) {
    const tick = this.state.tick + 1;
    this.state = { ...this.state, ...changes, tick, revision: tick };
    const events = classic.events.slice(0, this.state.step);
    this.emit("state", { ...this.state, from: 0, events });
    await vi.advanceTimersByTimeAsync(0);
  }
}

async function join(room, stored = new Map()) {
  const storage = {
    getItem: (name) => stored.get(name),
    setItem: (...pair) => stored.set(...pair),
  };
  const seat = new Seat(storage, "CODE");
  const edited = () => student.followEdit();
  const lab = new Follower([PUZZLES.maze], room, { ...surroundingsOf(classic), edited });
  const student = new Student(lab, room, seat, "en");
  new Attendance(room, seat, student).join("Ann");
  await vi.advanceTimersByTimeAsync(0);
  const card = () => {
    settle(lab, student);
    return student.card();
  };
  return { lab, student, card, grid: () => gridText(lab.setup.grid) };
}

test("a follower is held at the teacher's step, and can neither edit nor stray", async () => {
  const room = new Room();
  const { lab, student, grid } = await join(room);
  await room.change({ step: 30 });
  lab.tap([1, 3]);
  for (const control of ["end", "back"]) {
    lab.player[control]();
    settle(lab, student);
    expect([lab.player.cursor.step, grid()]).toEqual([30, classic.grid]);
  }
});

test("a vote waits while the server is down, and then goes through", async () => {
  const room = new Room();
  const { card } = await join(room);
  await room.change({ step: 20, poll });
  room.isDown = true;
  press(card(), "down");
  await vi.advanceTimersByTimeAsync(0);
  expect(card().text).toBe("Sending…");
  room.isDown = false;
  await vi.runOnlyPendingTimersAsync();
  expect(card().text).toContain("Your answer is in");
  expect(room.answer).toEqual({ poll: 7, value: QUESTION.choices[1].value });
});

test("a vote is remembered when the class is ended and reopened", async () => {
  const room = new Room();
  const { card } = await join(room);
  await room.change({ step: 20, poll });
  press(card(), "down");
  await room.change({ ended: true, poll: null });
  await room.change({ ended: false, poll });
  expect(card().options.map(({ tone }) => tone)).toEqual(["offered", "chosen"]);
});

test("a task's board outlasts a vote, and another board made before it is reopened", async () => {
  const room = new Room();
  const { lab, grid } = await join(room);
  await room.change({ free: true, task });
  lab.tap([1, 3]);
  const built = grid();
  await room.change({ step: 20, poll });
  expect(grid()).toBe(classic.grid);
  await room.change({ poll: null, free: false, task: { ...task, ended: true } });
  await room.change({ free: true });
  lab.tap([1, 4]);
  await room.change({ task });
  expect([grid(), built === classic.grid]).toEqual([built, false]);
});

test("a free student's reload keeps the step and the view", async () => {
  const [room, stored] = [new Room(), new Map()];
  await room.change({ free: true });
  const before = await join(room, stored);
  before.lab.ui.setSwitch("heat", true);
  before.lab.player.seek(40);
  before.card();
  before.student.keepMoment();
  const { lab, card } = await join(room, stored);
  card();
  expect([lab.player.cursor.step, lab.view]).toEqual([40, ["heat"]]);
});

function teach(room, agrees = true) {
  const lab = new Lab(PUZZLES.maze, setupOf(classic), surroundingsOf(classic));
  const browser = { confirm: vi.fn(async () => agrees), reload() {}, writeInDialogs() {} };
  const teacher = new Teacher(lab, room, { key: () => "key" }, room.state, "en", browser);
  teacher.conductor.adopt("run");
  const stepAfterEnd = () => {
    settle(lab, teacher);
    lab.player.end();
    settle(lab, teacher);
    return lab.player.cursor.step;
  };
  return { lab, teacher, browser, stepAfterEnd };
}

test("the teacher's run waits at a question until the run has answered it", async () => {
  const room = new Room();
  const { lab, teacher, stepAfterEnd } = teach(room);
  await room.change({ poll });
  expect([stepAfterEnd(), lab.tool]).toEqual([QUESTION.step, "look"]);
  await room.change({ poll: revealed });
  settle(lab, teacher);
  expect(lab.player.cursor.step).toBe(key.shown_at);
  expect(stepAfterEnd()).toBe(classic.events.length);
  await room.change({ poll: null });
  settle(lab, teacher);
  expect(lab.tool).toBe("wall");
});

test.each([
  [poll, 1, false],
  [revealed, 0, true],
])("ending a vote asks first, unless the run has answered it (%#)", async (open, asked, ends) => {
  const room = new Room();
  const { teacher, browser } = teach(room, false);
  await room.change({ poll: open });
  expect(await teacher.mayEndVote()).toBe(ends);
  expect(browser.confirm).toHaveBeenCalledTimes(asked);
});

test("an order that fails says so, until the server is back", async () => {
  const room = new Room();
  const { lab, teacher } = teach(room);
  [room.isDown, room.connection.socket.connected] = [true, false];
  await teacher.order("set");
  expect(lab.state.errorText).toBe("No answer.");
  room.isDown = false;
  room.emit("connect");
  expect([lab.state.errorText, lab.state.info.text]).toEqual([
    null,
    expect.stringContaining("is back"),
  ]);
});

test("a teacher's page that opens on a revealed question stays at the class's step", async () => {
  const room = new Room();
  await room.change({ step: 70, poll: revealed });
  const { lab, teacher } = teach(room);
  lab.player.seek(70);
  settle(lab, teacher);
  expect(lab.player.cursor.step).toBe(70);
});
