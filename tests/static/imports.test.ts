import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = new URL("../../static/src/", import.meta.url);

/** A module may import from its own layer and from those before it. */
const LAYERS = [
  ["base"],
  ["trace", "setup"],
  ["canvas", "puzzles"],
  ["session", "panels"],
  ["features"],
  ["entries"],
];

const layerOf = (name) => LAYERS.findIndex((folders) => folders.includes(name.split("/")[0]));
/** Each feature and each puzzle counts as a folder of its own. */
const folderOf = (name) => /^(features|puzzles)[/][^/]+(?=[/])|^[^/]+/.exec(name)[0];

const modules = readdirSync(SOURCE, { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => name.endsWith(".ts"))
  .map((name) => {
    const source = readFileSync(new URL(name, SOURCE), "utf8");
    const imported = [...source.matchAll(/(?:from |import[( ])"(\.[^"]*)"/g)].map(([, path]) =>
      posix.join(posix.dirname(name), path),
    );
    return { name, source, imported };
  });
const imports = modules.flatMap(({ name, imported }) => imported.map((path) => [name, path]));

test("every folder is in a layer", () => {
  expect(modules.filter(({ name }) => layerOf(name) < 0)).toEqual([]);
});

test("no module imports from a later layer", () => {
  expect(imports.filter(([name, path]) => layerOf(path) > layerOf(name))).toEqual([]);
});

test("no folders import each other in a circle", () => {
  // The catalogue gathers the puzzles, which all build on the files beside it.
  const folder = (name) => (name.startsWith("puzzles/catalogue") ? "catalogue" : folderOf(name));
  const named = ([name, path]) => [name, path].map((each) => folder(isFolder(each)));
  const isFolder = (path) =>
    modules.some(({ name }) => name === `${path}/index.ts`) ? `${path}/` : path;
  let edges = imports.map(named).filter(([from, to]) => from !== to);
  for (let count = -1; count !== edges.length; ) {
    count = edges.length;
    const importing = new Set(edges.map(([from]) => from));
    edges = edges.filter(([, to]) => importing.has(to));
  }
  expect([...new Set(edges.map(String))]).toEqual([]);
});

test("only the catalogue and other puzzles import a puzzle", () => {
  const puzzles = new Set(
    modules.map(({ name }) => folderOf(name)).filter((folder) => folder.startsWith("puzzles/")),
  );
  const isOfPuzzle = (path) => puzzles.has(folderOf(`${path}/`));
  expect(
    imports.filter(([name, path]) => !name.startsWith("puzzles/") && isOfPuzzle(path)),
  ).toEqual([]);
});

test("what decides and what a puzzle says never touch the page", () => {
  const touching = modules.filter(
    ({ name, source }) =>
      /^(trace|setup|puzzles|session)[/]/.test(name) && /\b(document|window)\.\w/.test(source),
  );
  expect(touching.map(({ name }) => name)).toEqual([]);
});

test("an entry only wires a page together", () => {
  const defining = modules.filter(
    ({ name, source }) =>
      name.startsWith("entries/") && /^(export|class|(async )?function) /m.test(source),
  );
  expect(defining.map(({ name }) => name)).toEqual([]);
});
