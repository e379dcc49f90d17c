/** Holds the page's state at random steps against CPython's own frames, in a run with no tracer. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { EventChecker } from "@/trace/file/checks";
import { itemsOf } from "@/trace/heap";
import { globalsAt, variablesAt } from "@/trace/variables";
import { cursorOf, fc } from "./support";

const root = fileURLToPath(new URL("../..", import.meta.url));
const options = { cwd: root, maxBuffer: 1 << 28 };

const PYTHONS = {
  "the command's Python"() {
    const python = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
    return execFileSync(root + python, ["-m", "tests.static.write_python_states", "25"], options);
  },
  "the page's Pyodide"() {
    const script = `
      const pyodide = await (await import("./static/node_modules/pyodide/pyodide.mjs")).loadPyodide();
      pyodide.mountNodeFS("/project", ".");
      process.stdout.write(pyodide.runPython(\`
        import sys
        sys.path.insert(0, "/project")
        sys.dont_write_bytecode = True
        from tests.static.write_python_states import cases
        cases(8)\`));`;
    return execFileSync(process.execPath, ["--input-type=module", "-e", script], options);
  },
};

/** Both sides as plain data, with each object numbered as it is met, so that sharing shows. */
function unfolded(roots, describe) {
  const [numbers, met] = [new Map(), []];
  const value = (each) => {
    const found = describe(each);
    if (!found?.shape) return found;
    if (found.shape === "tuple") return found.items.map(value);
    if (!numbers.has(found.id)) numbers.set(found.id, met.push(found) - 1);
    return { object: numbers.get(found.id) };
  };
  const sorted = (scope) => Object.entries(scope).sort(([a], [b]) => a.localeCompare(b));
  const scopes = roots.map((scope) => sorted(scope).map(([name, each]) => [name, value(each)]));
  const objects = [];
  for (const { shape, items } of met) {
    objects.push([shape, shape === "set" ? items.map(value).sort() : items.map(value)]);
  }
  return { scopes, objects };
}

function inPython([frames, globals, objects]) {
  return unfolded([globals, ...frames], (value) => {
    if (value?.object === undefined) return value?.text ?? value;
    const [shape, items] = objects[value.object];
    return { id: value.object, shape, items };
  });
}

function onPage(cursor) {
  const named = (variables) => Object.fromEntries(variables.map((v) => [v.name, v.value]));
  const frames = cursor.stack.map((_, level) => named(variablesAt(cursor, level)));
  return unfolded([named(globalsAt(cursor)), ...frames], (value) => {
    if (Array.isArray(value)) return { shape: "tuple", items: value };
    if (value?.ref === undefined) return value;
    const object = cursor.log.heap.objectAt(value.ref, cursor.step);
    const items = itemsOf(object);
    return object.shape === "string" ? `'${items.join("")}'` : { ...object, items };
  });
}

function check({ name, header, events, output, lines, snapshots }) {
  const checker = new EventChecker(header, true);
  expect(events.filter((event) => !checker.accepts(event)).slice(0, 1), name).toEqual([]);
  expect(events.at(-1), name).toEqual(["end", 0, "done", {}]);
  const printed = events.flatMap((event) => (event[0] === "output" ? [event[2]] : []));
  expect(printed.join(""), name).toBe(output);
  const steps = events.flatMap((event, index) => (event[0] === "line" ? [index + 1] : []));
  expect(
    steps.map((step) => events[step - 1][1]),
    name,
  ).toEqual(lines);

  const [cursor, moments] = [cursorOf({ header, events }), Object.keys(snapshots)];
  const [shuffled] = fc.sample(fc.shuffledSubarray(moments, { minLength: moments.length }), 1);
  for (const moment of shuffled) {
    cursor.seek(steps[moment]);
    const where = `${name}, step ${cursor.step}, line ${lines[moment]}`;
    expect(onPage(cursor), where).toEqual(inPython(snapshots[moment]));
  }
  return shuffled.length;
}

test.each(Object.keys(PYTHONS))(
  "the page has the variables and objects of %s",
  (python) => {
    const counts = JSON.parse(PYTHONS[python]()).map(check);
    expect(Math.min(...counts)).toBeGreaterThan(5);
  },
  300_000,
);
