// The narration of each built-in run. To accept a change, run Vitest with --update.
import { createHash } from "node:crypto";
import { expect, inject, test } from "vitest";
import { storyOf } from "./support";

test("every step is narrated as pinned", async () => {
  const stories = Object.entries(inject("pinned")).map(([name, trace]) => [name, storyOf(trace)]);
  const digest = (told) => createHash("sha256").update(told.join("\n")).digest("hex").slice(0, 10);
  const runs = stories.map(([name, told]) => `${name}: ${digest(told)}`);
  // The sentences themselves say what changed, where a digest says only that something did.
  const shapes = stories.flatMap(([, told]) => told.map((each) => each.replace(/-?\d+/g, "#")));
  const text = [...runs, "", ...[...new Set(shapes)].sort(), ""].join("\n");
  await expect(text).toMatchFileSnapshot("../snapshots/narration.txt");
});
