// Bundles each page into dist/, and prints the files that went in: all of them for the licence
// notices, and each script's for its translations.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const oldest = JSON.parse(await readFile("oldest-browsers.json", "utf8"));

/** The oldest browsers lack svh and dvh. css/base.css gives these variables a value in each. */
const viewportUnits = {
  name: "viewport-units",
  setup({ onLoad }) {
    onLoad({ filter: /[.]css$/ }, async ({ path }) => {
      if (basename(path) === "base.css") return null;
      const css = await readFile(path, "utf8");
      return {
        contents: css.replace(/([\d.]+)([sd]vh)\b/g, "calc($1 * var(--$2))"),
        loader: "css",
      };
    });
  },
};

const shared = {
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: Object.entries(oldest).map(([browser, version]) => browser + version),
  inject: ["src/base/polyfills.ts"],
  plugins: [viewportUnits],
  metafile: true,
};
const builds = await Promise.all([
  build({
    ...shared,
    entryPoints: {
      site: "src/entries/site.ts",
      home: "src/entries/home.ts",
      "homework-setting": "src/entries/homework-setting.ts",
      "homework-setting-style": "src/features/homework/setting/setting.css",
      "homework-attempt": "src/entries/homework-attempt.ts",
      "homework-table": "src/entries/homework-table.ts",
      "homework-table-style": "src/features/homework/table/style.css",
      "homework-answer": "src/entries/homework-answer.ts",
      "homework-student": "src/entries/homework-student.ts",
      "homework-student-style": "src/features/homework/student/style.css",
      lesson: "src/entries/lesson.ts",
      "lesson-program": "src/entries/lesson-program.ts",
      lessons: "src/entries/lessons.ts",
      compare: "src/entries/compare.ts",
      "compare-programs": "src/entries/compare-programs.ts",
      "compare-style": "src/features/compare/programs/style.css",
      "class-code": "src/entries/class-code.ts",
      "class-lab": "src/entries/class-lab.ts",
      "class-replay": "src/entries/class-replay.ts",
      code: "src/entries/code.ts",
      exercise: "src/entries/exercise.ts",
      exercises: "src/entries/exercises.ts",
      "exercise-style": "src/features/exercises/style.css",
      replay: "src/entries/replay.ts",
      style: "css/style.css",
    },
    splitting: true,
  }),
  // Split along with the others, each would come in dozens of small files, which pack badly.
  build({ ...shared, entryPoints: { lab: "src/entries/lab.ts" }, splitting: true }),
  build({ ...shared, entryPoints: { example: "src/entries/example.ts" }, splitting: true }),
  build({ ...shared, entryPoints: { "runtime/worker": "src/features/playground/worker.ts" } }),
  // A whole room loads this at once, and each request costs the server more than its bytes do.
  build({ ...shared, entryPoints: { student: "src/entries/student.ts" } }),
  // A saved HTML file can load nothing, so its script is in one piece.
  build({ ...shared, entryPoints: { saved: "src/entries/replay.ts" } }),
]);

/** An entry's source and all that it imports, at once or lazily. */
function reachedFrom(entry, inputs) {
  const reached = new Set([entry]);
  for (const source of reached)
    for (const { path } of inputs[source].imports) if (path in inputs) reached.add(path);
  return [...reached];
}

const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const scripts = builds.flatMap(({ metafile }) =>
  Object.entries(metafile.outputs)
    .filter(([, { entryPoint }]) => entryPoint?.startsWith("src/entries/"))
    .map(([file, { entryPoint }]) => [basename(file), reachedFrom(entryPoint, metafile.inputs)]),
);
console.log(JSON.stringify({ inputs, scripts: Object.fromEntries(scripts) }));
