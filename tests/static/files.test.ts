import { readFileSync } from "node:fs";
import { crc32, gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { RefusalError } from "@/base/errors";
import { highlightOf } from "@/session/highlight";
import { Replay } from "@/session/replay";
import { narration } from "@/session/status";
import { readTrace } from "@/trace/file/read";
import { writeTrace } from "@/trace/file/write";
import { frameAt } from "@/trace/frames";
import { fc, PUZZLES, traces } from "./support";

const quietly = async () => {};
const read = (bytes) => readTrace(new Blob([bytes]), quietly);
const eventsOf = (log) => Array.from({ length: log.length }, (_, index) => log.event(index));
const bytesOf = (name) => Buffer.from(traces[name].file, "base64");
const linesOf = (name) =>
  String(gunzipSync(bytesOf(name)))
    .trim()
    .split("\n")
    .map(JSON.parse);

/** Packs lines with a right checksum, so that only their meaning can be at error. */
function repack(lines) {
  const body = lines
    .slice(0, -1)
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");
  return gzipSync(`${body}${JSON.stringify({ ...lines.at(-1), crc32: crc32(body) })}\n`);
}

async function replayOf(bytes) {
  const replay = new Replay(Object.values(PUZZLES), () => {});
  await replay.open(new Blob([bytes]));
  return replay;
}

test.each(Object.keys(traces))(
  "Python's file of %s is read, and written back, whole",
  async (name) => {
    const trace = await read(bytesOf(name));
    expect(eventsOf(trace.log)).toEqual(traces[name].events);
    trace.head.bookmarks = [{ step: 1, note: '递归 </script> "\n\u2028' }];
    const again = await readTrace(await writeTrace(trace, trace.log.length, quietly), quietly);
    expect([again.head, eventsOf(again.log)]).toEqual([trace.head, traces[name].events]);
  },
);

test("part of a run is saved as stopped", async () => {
  const file = await writeTrace(await read(bytesOf("long")), 50, quietly);
  const { log } = await readTrace(file, quietly);
  expect(eventsOf(log)).toEqual([...traces.long.events.slice(0, 50), ["end", 0, "stopped", {}]]);
});

test.each([
  ["maze-v1", { calls: 112, solutions: 4, step: 1108 }, ["第一条死路 <b>", "The first path"]],
  ["game-v1", { calls: 251, solutions: 0, step: 1621 }, ["The flood begins"]],
])("the frozen %s opens whole", async (name, end, notes) => {
  const replay = await replayOf(
    readFileSync(new URL(`../samples/${name}.rltrace`, import.meta.url)),
  );
  replay.player.end();
  expect(replay.state.errorText).toBeNull();
  expect(replay.player.cursor).toMatchObject(end);
  expect(replay.marks.bookmarks.map(({ note }) => note)).toEqual(notes);
});

describe("refusals", () => {
  const name = "all-paths ring";
  const changed = (change) => {
    const lines = linesOf(name);
    change(lines[0], lines[1], lines.at(-1));
    return repack(lines);
  };
  const head = `${JSON.stringify(linesOf(name)[0])}\n`;
  const cases = {
    "not a Recursion Lab trace": [Buffer.from(""), Buffer.from("S.E"), gzipSync(Buffer.alloc(1e7))],
    "cut short": [bytesOf(name).subarray(0, 300), gzipSync(head), gzipSync(head.slice(0, 99))],
    checksum: [gzipSync(String(gunzipSync(bytesOf(name))).replace("all-paths", "all-roads"))],
    "version 4, newer": [changed((top) => Object.assign(top, { version: 4, boards: "new" }))],
    "limit of 8 MiB": [gzipSync(head + " ".repeat(9e6))],
    "limit of 10,000,000 steps": [changed((_, __, last) => Object.assign(last, { steps: 1e8 }))],
    "step 2 cannot happen": [changed((_, events) => events[1].splice(3, 1, 99))],
    "bookmarks.0.note": [changed((top) => top.bookmarks.push({ step: 1, note: {} }))],
    "do not match its grid": [changed((top) => Object.assign(top, { grid: "SE" }))],
    '"chess"': [changed((top) => Object.assign(top, { puzzle: "chess" }))],
  };
  test.each(Object.entries(cases))("%s", async (reason, files) => {
    const replay = await replayOf(bytesOf("long"));
    replay.player.seek(7);
    for (const file of files) {
      await replay.open(new Blob([file]));
      expect(replay.state.errorText).toContain(reason);
      expect([replay.player.cursor.step, replay.player.cursor.rows]).toEqual([7, 4]);
    }
  });

  test("a file that unpacks past the limit", async () => {
    const bomb = Buffer.concat([
      Buffer.from(head),
      Buffer.alloc(330 << 20, `${" ".repeat(1e6)}\n`),
    ]);
    await expect(read(gzipSync(bomb, { level: 1 }))).rejects.toThrow("limit of 320 MiB");
  });
});

test("a file that is cut or has a byte changed is refused, or is unharmed", async () => {
  const whole = bytesOf("first-path pocket");
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, flip) => {
    const bytes = flip
      ? Buffer.from(whole).fill(whole[at] ^ flip, at, at + 1)
      : whole.subarray(0, at);
    const outcome = await read(bytes).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(RefusalError);
    else expect(eventsOf(outcome.log)).toEqual(traces["first-path pocket"].events);
  });
  await fc.assert(property, { numRuns: 300 });
});

test("whatever a file holds, it is refused or it plays to its end", async () => {
  const names = fc.constantFrom("first-path first-look", "sweep one-zero");
  const value = fc.oneof(fc.integer({ min: -3, max: 30 }), fc.jsonValue({ maxDepth: 2 }));
  const route = fc.array(fc.nat(), { minLength: 6, maxLength: 6 });
  let played = 0;
  const property = fc.asyncProperty(
    names,
    route,
    fc.nat(5),
    value,
    async (name, turns, depth, fresh) => {
      const lines = linesOf(name);
      let [holder, key] = [lines, turns[0] % 2];
      for (const turn of turns.slice(1, depth + 2)) {
        const keys = Object.keys(holder[key] ?? {});
        if (typeof holder[key] !== "object" || keys.length === 0) break;
        [holder, key] = [holder[key], keys[turn % keys.length]];
      }
      holder[key] = fresh;
      const replay = await replayOf(repack(lines));
      expect(replay.trace === null).toBe(replay.state.errorText !== null);
      const { cursor } = replay.player;
      for (
        played += Number(replay.trace !== null);
        replay.trace && !cursor.atEnd;
        cursor.seek(cursor.step + 1)
      ) {
        expect(narration(replay.display, replay.scene)).toBeTypeOf("string");
        replay.display.paintings(replay.scene)[0].fill(0, 0);
        highlightOf(cursor, { line: 6 });
        if (cursor.depth) frameAt(cursor, 0);
      }
    },
  );
  await fc.assert(property, { numRuns: 600 });
  expect(played).toBeGreaterThan(20);
});

test("a control pressed while a file opens takes effect on it", async () => {
  const replay = new Replay(Object.values(PUZZLES), () => {});
  const opening = replay.open(new Blob([bytesOf("all-paths classic")]));
  replay.player.end();
  await opening;
  expect(replay.player.cursor.calls).toBe(112);
});
