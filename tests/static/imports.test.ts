import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = new URL("../../static/src/", import.meta.url);

/** What each folder may import, besides itself. `pages` wires everything together. */
const MAY_IMPORT = {
  words: [],
  dom: [],
  navigation: [],
  polyfills: [],
  trace: [],
  state: ["trace", "words"],
  "virtual-list": ["dom"],
  sources: ["trace"],
  library: [
    "trace",
    "state",
    "lab",
    "drawing",
    "exports/download",
    "exports/preview",
    "puzzles/puzzle",
    "dom",
    "words",
  ],
  files: ["trace", "state", "words"],
  exports: [
    "trace",
    "state",
    "files",
    "lab",
    "drawing",
    "teaching/server",
    "navigation",
    "puzzles/puzzle",
    "dom",
    "words",
  ],
  drawing: ["trace", "state", "dom"],
  puzzles: ["trace", "state", "drawing", "words"],
  lab: ["trace", "state", "sources", "files", "puzzles/puzzle", "words"],
  views: [
    "trace",
    "state",
    "lab",
    "drawing",
    "puzzles/puzzle",
    "puzzles/code",
    "dom",
    "virtual-list",
    "words",
  ],
  teaching: ["trace", "state", "lab", "dom", "navigation", "words"],
  classroom: [
    "trace",
    "state",
    "lab",
    "sources",
    "files",
    "teaching",
    "exports/preview",
    "puzzles/puzzle",
    "dom",
    "words",
  ],
  worker: [],
  code: ["trace", "state", "lab", "files", "teaching", "puzzles/puzzle", "dom", "words"],
  input: ["trace", "state", "lab", "dom", "words"],
};
const WITHOUT_DOM = ["trace", "state", "lab", "puzzles", "files"];

const modules = readdirSync(SOURCE, { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => name.endsWith(".ts") && !name.startsWith("pages/"))
  .map((name) => name.slice(0, -3));

test.each(modules)("%s keeps to the import rules", (name) => {
  const source = readFileSync(new URL(`${name}.ts`, SOURCE), "utf8");
  const [folder] = name.split("/");
  // No view imports another.
  const allowed = [...MAY_IMPORT[folder], ...(folder === "views" ? [] : [folder])];
  const imported = [...source.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) =>
    posix.join(posix.dirname(name), path),
  );
  const isAllowed = (path) => allowed.some((rule) => `${path}/`.startsWith(`${rule}/`));
  expect(imported.filter((path) => !isAllowed(path))).toEqual([]);
  if (WITHOUT_DOM.includes(folder)) expect(source).not.toMatch(/\b(document|window|location)\./);
});
