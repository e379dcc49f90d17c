import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The JSON that one of the project's Python modules prints. */
export function printedBy(module) {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const python = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
  const options = { cwd: root, maxBuffer: 1 << 28 };
  return JSON.parse(execFileSync(root + python, ["-m", module], options));
}
