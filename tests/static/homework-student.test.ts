import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HomeworkError } from "../../static/src/features/homework/api";
import { readWorkFile } from "../../static/src/features/homework/formats/work-file";
import { Homework } from "../../static/src/features/homework/student/homework";
import { Outbox } from "../../static/src/features/homework/student/outbox";
import { Records } from "../../static/src/features/homework/student/records";
import { HomeworkProgress, standingsOf } from "../../static/src/features/homework/student/standing";
import { exerciseNotice, storageNotice } from "../../static/src/features/homework/student/wording";

const ASSIGNMENT = { id: "assignment-1", title: "Week 1", exercises: ["factorial"] };
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8"));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

class Store {
  isFull = false;
  constructor(items = {}) {
    this.items = new Map(Object.entries(items));
  }
  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, text) {
    if (this.isFull) throw new Error("QuotaExceededError");
    this.items.set(key, text);
  }
}

/** The student's routes. A fault is a refusal's code, or "lost" for a reply that never arrives. */
class Server {
  fault = null;
  requests = 0;
  refuses = () => false;
  tokens = new Map();
  attempts = { Ann: new Map(), Bo: new Map() };

  async answer(act) {
    this.requests++;
    if (this.fault && this.fault !== "lost") throw new HomeworkError(this.fault, "Slow down.");
    const reply = act();
    if (this.fault) throw new HomeworkError("unreachable", "");
    return reply;
  }
  nameOf(token) {
    if (!this.tokens.has(token)) throw new HomeworkError("not-joined", "");
    return this.tokens.get(token);
  }
  admit(name, token) {
    this.tokens.set(token, name);
    const all = [...this.attempts[name].values()];
    const status = this.status ?? (all.some(({ passed }) => passed) ? "reported" : "failed");
    const last = all.at(-1);
    const work = last ? { factorial: { ...last, status, tries: all.length, last: last.id } } : {};
    return { token, personalCode: `code-${name}`, student: { label: name }, work };
  }
  join = (name, token) =>
    this.answer(() => {
      const isTaken = [...this.tokens].some(([other, each]) => each === name && other !== token);
      if (isTaken) throw new HomeworkError("name-taken", "");
      return this.admit(name, token);
    });
  resume = (code, token) => this.answer(() => this.admit(code.slice(5), token));
  membership = (token) => this.answer(() => this.admit(this.nameOf(token), token));
  handIn = (token, attempts) =>
    this.answer(() => {
      const own = this.attempts[this.nameOf(token)];
      if (attempts.some(this.refuses)) throw new HomeworkError("too-large", "No room.");
      for (const attempt of attempts) own.set(attempt.id, attempt);
      return { stored: attempts.map(({ id }) => id), refused: [] };
    });
  sourcesOf = (name) => [...this.attempts[name].values()].map(({ source }) => source);
}

function openTab(server, store = new Store(), session = new Store()) {
  const records = new Records(store, session);
  const homework = new Homework(records, ASSIGNMENT, server && "K7M2QX").keep();
  const outbox = new Outbox(records, () => server, vi.fn());
  const progress = () => new HomeworkProgress(records, homework.present, vi.fn());
  const standing = () => standingsOf(homework.present)("factorial");
  const type = (python) => progress().change("factorial", () => ({ code: { python } }));
  return {
    ...{ records, homework, outbox, store, standing, type },
    code: () => progress().read("factorial").code.python,
    notice: () => exerciseNotice(homework.present, standing(), outbox).text,
    sync: () => outbox.sync(homework.present),
    check(source, passed = false) {
      type(source);
      const attempt = { exercise: "factorial", language: "python", diagnosis: null };
      homework.present.addAttempt({ ...attempt, source, passed });
      return outbox.send();
    },
  };
}

async function joined(server = new Server(), ...stores) {
  const tab = openTab(server, ...stores);
  await tab.homework.join(server, "Ann");
  return { server, tab };
}

test("whatever fails, each Check reaches its own student once, and handed in is true", async () => {
  const step = fc.record({
    action: fc.constantFrom("check", "check", "reload", "swap", "sync", "wait"),
    tab: fc.nat(1),
    fault: fc.constantFrom(null, null, "lost", "unreachable", "too-fast"),
  });
  const story = fc.asyncProperty(fc.array(step, { maxLength: 25 }), async (steps) => {
    const { server, tab: first } = await joined();
    const tabs = [first, openTab(server, first.store)];
    const checked = { Ann: [], Bo: [] };
    let name = "Ann";
    for (const [index, { action, tab, fault }] of steps.entries()) {
      server.fault = fault;
      if (action === "check") {
        checked[name].push(`try ${index}`);
        // Not awaited, so that the next step overlaps it.
        void tabs[tab].check(`try ${index}`);
      } else if (action === "reload") tabs[tab] = openTab(server, first.store);
      else if (action === "sync") await tabs[tab].sync();
      else if (action === "wait") await vi.advanceTimersByTimeAsync(2000);
      else {
        tabs[tab].homework.leave();
        [name, server.fault] = [name === "Ann" ? "Bo" : "Ann", null];
        await tabs[tab].homework.resume(server, `code-${name}`);
      }
      expect([undefined, ...checked[name]]).toContain(tabs[tab].code());
      if (tabs[tab].standing().handIn === "stored")
        expect(server.sourcesOf(name).sort()).toEqual([...checked[name]].sort());
    }
    server.fault = null;
    await vi.advanceTimersByTimeAsync(15_000);
    for (const each of ["Ann", "Bo"])
      expect(server.sourcesOf(each).sort()).toEqual(checked[each].sort());
  });
  await fc.assert(story, { seed: 16, numRuns: 150 });
});

test("a server that says to slow down is quoted, and asked ever less often", async () => {
  const { server, tab } = await joined();
  server.fault = "too-fast";
  await tab.check("a");
  expect(tab.notice()).toContain("Not handed in yet. Slow down.");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(server.requests).toBeLessThan(14);
  server.fault = null;
  await vi.advanceTimersByTimeAsync(15_000);
  expect(tab.notice()).toBe("✓ Handed in");
  tab.type("b");
  expect(tab.notice()).toBe("Press Check to hand in your changes.");
});

test("a refused attempt holds up no other, and stays for the work file", async () => {
  const { server, tab } = await joined();
  server.fault = "unreachable";
  server.refuses = ({ source }) => source === "unwanted";
  for (const source of ["unwanted", "fine", "#".repeat(20_001)]) await tab.check(source);
  server.fault = null;
  await tab.outbox.send();
  expect(server.sourcesOf("Ann")).toEqual(["fine"]);
  expect(tab.notice()).toBe("Not handed in. The code has more than 20,000 characters.");
  const file = await readWorkFile(tab.homework.fileOf(tab.homework.present));
  expect(file.attempts).toHaveLength(3);
});

test("a join whose reply was lost can be repeated after a reload", async () => {
  const server = new Server();
  const tab = openTab(server);
  server.fault = "lost";
  await expect(tab.homework.join(server, "Ann")).rejects.toThrow();
  server.fault = null;
  await joined(server, tab.store);
  expect(tab.homework.present.student.name).toBe("Ann");
});

test("another device's attempt replaces checked code, but never unchecked code", async () => {
  const { server, tab: school } = await joined();
  const home = openTab(server);
  await school.check("first", true);
  await home.homework.resume(server, "code-Ann");
  await home.check("second");
  await school.sync();
  expect([school.code(), school.standing().result]).toEqual(["second", "passed"]);
  school.type("half done");
  await home.check("third");
  await school.sync();
  school.homework.leave();
  await school.homework.resume(server, "code-Ann");
  expect(school.code()).toBe("half done");
});

test("a pass that fails for the teacher is no longer shown as one", async () => {
  const { server, tab } = await joined();
  await tab.check("lucky", true);
  server.status = "refuted";
  await tab.sync();
  expect(tab.standing().result).toBe("refuted");
  await tab.check("right", true);
  expect(tab.standing().result).toBe("passed");
});

test("what a restored database has lost is handed in again", async () => {
  const { server, tab } = await joined();
  await tab.check("a");
  server.attempts.Ann.clear();
  await tab.sync();
  expect(server.sourcesOf("Ann")).toEqual(["a"]);
});

test("with full storage a Check is still handed in, and the page says how long work lasts", async () => {
  const session = new Store();
  const { server, tab } = await joined(new Server(), new Store(), session);
  expect(storageNotice(tab.records)).toBeNull();
  tab.store.isFull = true;
  await tab.check("a");
  expect(storageNotice(tab.records).text).toContain("before you close this tab");
  expect(openTab(server, tab.store, session).code()).toBe("a");
  session.isFull = true;
  await tab.check("b");
  expect(storageNotice(tab.records).text).toContain("before you leave this page");
  expect(server.sourcesOf("Ann")).toEqual(["a", "b"]);
});

test("work files from two devices add up, and an old one takes nothing away", async () => {
  const [school, home] = [openTab(null), openTab(null)];
  const fileOf = ({ homework }) => readWorkFile(homework.fileOf(homework.present));
  school.homework.begin("Ann");
  await school.check("first");
  const old = await fileOf(school);
  Homework.fromWorkFile(home.records, old);
  expect(home.homework.present.isSafeElsewhere).toBe(true);
  vi.advanceTimersByTime(1000);
  await home.check("second", true);
  home.type("third");
  for (const file of [await fileOf(home), old]) Homework.fromWorkFile(school.records, file);
  const { student, attempts } = await fileOf(school);
  expect([student, school.code()]).toEqual([old.student, "third"]);
  expect(attempts.map(({ source }) => source)).toEqual(["first", "second"]);
});

test("another student's work file mixes with nobody's work", () => {
  const tab = openTab(null);
  tab.homework.begin("Ann");
  tab.type("Ann's");
  Homework.fromWorkFile(tab.records, { ...sample("work-v1.json"), assignment: ASSIGNMENT });
  expect(tab.code()).toContain("终止条件");
  tab.homework.enter(tab.homework.leftBy(" ann"));
  expect(tab.code()).toBe("Ann's");
});

test("a student with a very long name on the roster can save a work file", async () => {
  const { tab } = await joined();
  tab.homework.present.update({ name: "Ann ".repeat(30) });
  const { student } = await readWorkFile(tab.homework.fileOf(tab.homework.present));
  expect(student.name).toHaveLength(60);
});

test("the frozen browser storage opens whole", async () => {
  const records = new Records(new Store(sample("homework-browser-v1.json")), null);
  const homework = Homework.kept(records, "K7M2QX");
  const work = homework.present;
  const [file, frozen] = [await readWorkFile(homework.fileOf(work)), sample("work-v1.json")];
  expect([file.assignment, file.attempts]).toEqual([frozen.assignment, frozen.attempts]);
  expect(file.drafts).toContainEqual(frozen.drafts[0]);
  expect(work.student.membership.personalCode).toBe("R4TN8WXE");
  expect([work.waiting.length, work.hintsSeen("factorial")]).toEqual([1, 2]);
});
