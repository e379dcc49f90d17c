// Bundles each page into dist/, and prints the files that went in, for the licence notices.
import { build } from "esbuild";

const shared = {
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome100", "firefox100", "safari15.4"],
  metafile: true,
};
const builds = await Promise.all([
  build({
    ...shared,
    entryPoints: {
      site: "src/pages/site.ts",
      lab: "src/pages/lab.ts",
      lesson: "src/pages/lesson.ts",
      lessons: "src/pages/lessons.ts",
      compare: "src/pages/compare.ts",
      "class-lab": "src/pages/class-lab.ts",
      "class-replay": "src/pages/class-replay.ts",
      student: "src/pages/student.ts",
      code: "src/pages/code.ts",
      replay: "src/pages/replay.ts",
      style: "css/style.css",
    },
    splitting: true,
  }),
  build({ ...shared, entryPoints: { "runtime/worker": "src/worker/worker.ts" } }),
  // A saved HTML file can load nothing, so its script is in one piece.
  build({ ...shared, entryPoints: { saved: "src/pages/replay.ts" } }),
]);
console.log(JSON.stringify(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
