// Bundles each page into dist/, and prints the files that went in, for the licence notices.
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: {
    site: "src/pages/site.ts",
    lab: "src/pages/lab.ts",
    style: "css/style.css",
  },
  outdir: "dist",
  bundle: true,
  minify: true,
  splitting: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome100", "firefox100", "safari15.4"],
  metafile: true,
});
console.log(JSON.stringify(Object.keys(metafile.inputs)));
