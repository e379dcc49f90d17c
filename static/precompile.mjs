/** Runs precompile.py in Pyodide, whose bytecode no other Python makes. It is given the folder for
 * the results, and then the folder of each package that the worker loads. */

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

const [results, ...packages] = process.argv.slice(2);
const { FS, runPython } = await loadPyodide();
for (const root of packages) {
  const folder = `/packages/${basename(root)}`;
  FS.mkdirTree(folder);
  FS.mount(FS.filesystems.NODEFS, { root }, folder);
}
FS.mkdir("/results");
runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
for (const name of FS.readdir("/results").filter((each) => each.endsWith(".zip")))
  writeFileSync(join(results, name), FS.readFile(`/results/${name}`));
