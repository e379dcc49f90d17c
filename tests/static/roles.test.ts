// Narration and Compare read a listing's roles, and none of its names.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { alignmentOf } from "@/features/compare/alignment";
import { Side } from "@/features/compare/comparison";
import { Replay } from "@/session/replay";
import { narration } from "@/session/status";
import { withRoles } from "@/trace/file/released";
import { PUZZLES, setupOf, storyOf } from "./support";

const [pinned, renamed] = [inject("pinned"), inject("renamed")];
const OLD_NAMES = new Map(Object.entries(inject("newNames")).map(([old, fresh]) => [fresh, old]));
const withOldNames = (text) => text.replace(/zq\d+z/g, (name) => OLD_NAMES.get(name));
const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));

test("renaming changes nothing in the narration but the names that it quotes", () => {
  for (const [name, trace] of Object.entries(renamed)) {
    expect(storyOf(trace).map(withOldNames), name).toEqual(storyOf(pinned[name]));
  }
});

test("the narration calls a renamed function by its new name alone", () => {
  const sentences = Object.values(renamed).flatMap(storyOf);
  expect(sentences.filter((each) => /(visit|reveal|sweep)\(|^(count|pick) /.test(each))).toEqual(
    [],
  );
});

function meaningsOf(trace) {
  const side = new Side(PUZZLES[trace.puzzle], setupOf(trace));
  side.cursor.listing = trace.header.listing;
  side.cursor.log.append(trace.events);
  const alignment = alignmentOf([side.cursor, side.cursor]);
  side.catchUp(alignment);
  return side.stops.map((_, stop) => side.meaningAt(stop, alignment));
}

test("Compare finds no difference between a run and its renamed twin", () => {
  for (const [name, trace] of Object.entries(renamed)) {
    expect(meaningsOf(trace), name).toEqual(meaningsOf(pinned[name]));
  }
});

test("every released listing gets the roles that its solver has", () => {
  for (const { puzzle, solver, options, source } of JSON.parse(sample("listings-v1.json"))) {
    const name = `${solver} ${options.bug ?? "right"} ${options.language ?? "python"} 0`;
    const { listing } = withRoles({ puzzle, listing: { source, functions: [] } });
    expect(listing.roles, name).toEqual(pinned[name].header.listing.roles);
  }
});

// Each digest was taken from the narration before listings had roles.
test.each([
  ["maze-v1", "5aa2967f0f"],
  ["game-v1", "8515b67373"],
])("the frozen %s is narrated as it was when released", async (name, digest) => {
  const replay = new Replay(Object.values(PUZZLES), () => {});
  await replay.open(new Blob([sample(`${name}.rltrace`)]));
  const { player } = replay;
  player.end();
  const sentences = Array.from({ length: player.cursor.step + 1 }, (_, step) => {
    player.seek(step);
    return narration(replay.display, replay.scene);
  });
  expect(createHash("sha256").update(sentences.join("\n")).digest("hex").slice(0, 10)).toBe(digest);
});
