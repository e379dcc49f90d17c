/**
 * Holds the student's page to the oldest browsers, by MDN's data. The bundler sees to the syntax.
 * Names are matched without types, so a method counts only if everything that has it is too new.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";

const inStatic = (path) => new URL(`../../static/${path}`, import.meta.url);
const require = createRequire(inStatic("package.json"));
const data = require("@mdn/browser-compat-data");
const oldest = require("./oldest-browsers.json");
const script = readFileSync(inStatic("dist/student.js"), "utf8");
const style = readFileSync(inStatic("dist/style.css"), "utf8");

/** Each is tested for before it is used, or the page does without it. */
const OPTIONAL_IN_SCRIPT = [
  // src/base/polyfills.ts
  ...["AbortSignal.timeout", "throwIfAborted"],
  // src/base/browser-support.ts
  ...["CompressionStream", "DecompressionStream", "pipeThrough"],
  // Socket.IO's WebTransport, which is never chosen.
  ...["WebTransport", "TransformStream", "createBidirectionalStream"],
  "exitFullscreen",
  // A field of valibot's own, which only shares its name with a CSS rule's.
  "fallback",
  // fflate
  ...["Error.captureStackTrace", "captureStackTrace"],
];
const OPTIONAL_IN_STYLE = [
  // A printed sheet then has the usual margins.
  "page",
  ...["accent-color", "field-sizing", "has", "paint-order", "scrollbar-width", "zoom"],
  // Each browser has its own prefix.
  ...["user-select", "-webkit-slider-thumb", "-moz-range-thumb"],
];

function isEverywhere(feature) {
  return Object.entries(oldest).every(([browser, version]) =>
    [feature.__compat.support[browser]].flat().some(({ version_added: added, ...notes }) => {
      const isPlain = !notes.flags && !notes.prefix && !notes.alternative_name;
      const isGone = numberOf(notes.version_removed || "Infinity") <= Number(version);
      return added && isPlain && !isGone && numberOf(added) <= Number(version);
    }),
  );
}

const numberOf = (version) => Number(version.replace("≤", ""));
const namesIn = (text, pattern) => [
  ...new Set([...text.matchAll(pattern)].map(([, name]) => name)),
];

function tooNew(names, features) {
  return names.filter((name) => {
    const found = features.filter(([each, feature]) => each === name && feature.__compat);
    return found.length > 0 && !found.some(([, feature]) => isEverywhere(feature));
  });
}

function tooNewInScript(code) {
  const globals = [...Object.entries(data.api), ...Object.entries(data.javascript.builtins)];
  const members = globals
    .flatMap(([, feature]) => Object.entries(feature))
    .map(([name, feature]) => [name.replace("_static", ""), feature]);
  const statics = globals.flatMap(([owner, feature]) =>
    Object.entries(feature).map(([name, each]) => [
      `${owner}.${name.replace("_static", "")}`,
      each,
    ]),
  );
  const own = namesIn(code, /[{};,\s](\w+)(?:\([^()]*\)\{|[=:;])/g);
  const methods = namesIn(code, /\.(\w+)\(/g).filter((name) => !own.includes(name));
  return [
    ...tooNew(
      namesIn(code, /(?<![.\w])(\w{4,})[(.]/g).filter((name) => !own.includes(name)),
      globals,
    ),
    ...tooNew(namesIn(code, /(?<![.\w])([A-Z]\w+\.\w+)/g), statics),
    ...tooNew(methods, members),
    ...(/\(\?<[=!]/.test(code) ? ["lookbehind"] : []),
  ];
}

function tooNewInStyle(css) {
  const { properties, selectors, types } = data.css;
  const functions = [types, types.color, types.image].flatMap(Object.entries);
  // The one place for these units is under @supports.
  const unguarded = css.replace(/@supports ?\(height: ?1svh\)\{.*?\}\}/, "");
  return [
    ...tooNew(namesIn(css, /[{;]([a-z][a-z-]*):[^{}]*?(?=[;}])/g), Object.entries(properties)),
    ...tooNew(namesIn(css, /:([a-z-]+)(?=[^{};]*\{)/g), Object.entries(selectors)),
    ...tooNew(namesIn(css, /@([a-z-]+)/g), Object.entries(data.css["at-rules"])),
    ...tooNew(namesIn(css, /([a-z-]+)\(/g), functions),
    ...namesIn(unguarded, /\d([sdl]v[a-z]+|cq[a-z]+|r?lh)\b/g),
  ];
}

const without = (optional, names) => names.filter((name) => !optional.includes(name));

test("what is too new is found", () => {
  const code = "structuredClone(a.findLast(f).at(1));Promise.withResolvers();/(?<=a)/";
  expect(tooNewInScript(code)).toEqual([
    "structuredClone",
    "Promise.withResolvers",
    "findLast",
    "withResolvers",
    "lookbehind",
  ]);
  const css = "@container a{a:user-valid{text-wrap:balance;top:1dvh;color:color-mix(a)}}";
  expect(tooNewInStyle(css)).toEqual(["text-wrap", "user-valid", "container", "color-mix", "dvh"]);
});

test("the student's script needs nothing that the oldest browsers lack", () => {
  expect(without(OPTIONAL_IN_SCRIPT, tooNewInScript(script))).toEqual([]);
});

test("nor do the styles", () => {
  expect(without(OPTIONAL_IN_STYLE, tooNewInStyle(style))).toEqual([]);
});

test("a rule that an old browser drops for its :has() takes no other selector with it", () => {
  const lists = namesIn(style, /([^{}]*:has\([^{}]*)\{/g).map((list) => {
    let flat = list.replaceAll(":has(", "HAS(");
    while (/\([^()]*\)/.test(flat))
      flat = flat.replace(/\([^()]*\)/g, (inner) => (inner.includes("HAS") ? "HAS" : ""));
    return flat.split(",");
  });
  expect(lists.filter((list) => !list.every((each) => each.includes("HAS")))).toEqual([]);
});
