import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";

const RECORDED = new URL("../../static/dist/examples/", import.meta.url);
const PYODIDE = new URL("../../static/node_modules/pyodide/", import.meta.url);
const SOLVERS = new URL("../../solvers", import.meta.url);

const eventsOf = (file) =>
  String(gunzipSync(file))
    .trim()
    .split("\n")
    .slice(1, -1)
    .flatMap((line) => JSON.parse(line));

// So a link's step means the same whichever Python built the site, and an edit starts from the same run.
test("the page's Python gives each example the events that the build's gave it", async () => {
  const { FS, runPython } = await loadPyodide({ indexURL: fileURLToPath(PYODIDE) });
  FS.mkdirTree("/packages/solvers");
  FS.mount(FS.filesystems.NODEFS, { root: fileURLToPath(SOLVERS) }, "/packages/solvers");
  const names = readdirSync(RECORDED).filter((name) => name.includes(".python."));
  runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/packages")
from solvers.examples.recording import main
main("/tmp", *${JSON.stringify(names)})`);
  expect(names.length).toBeGreaterThanOrEqual(20);
  for (const name of names) {
    const built = eventsOf(readFileSync(new URL(name, RECORDED)));
    expect.soft(eventsOf(FS.readFile(`/tmp/${name}`)), name).toEqual(built);
  }
}, 120_000);
