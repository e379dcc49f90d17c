import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export default function writeTraces({ provide }) {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const python = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
  const options = { cwd: root, maxBuffer: 1 << 28 };
  const printed = execFileSync(root + python, ["-m", "tests.static.write_traces"], options);
  for (const [name, runs] of Object.entries(JSON.parse(printed))) provide(name, runs);
}
