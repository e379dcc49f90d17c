import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Drafts } from "../../static/src/features/playground/drafts";
import { codeLink, readCodeLink } from "../../static/src/features/playground/link";
import { draftOf } from "../../static/src/trace/draft";

const sample = (version) =>
  JSON.parse(
    readFileSync(new URL(`../samples/own-code-v${version}.json`, import.meta.url), "utf8"),
  );
const [V1, V2] = [sample(1), sample(2)];
const PAGE = new URL("http://localhost/code");
const released = (source, input) => ({ ...draftOf(source), input, endsInput: true });

function storeOf(items) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
  };
}

test("the frozen links open whole", () => {
  expect(readCodeLink(new URL(V1.link, PAGE))).toEqual(released("# 回溯\nprint(input())\n", "7"));
  expect(readCodeLink(new URL(V2.link, PAGE))).toEqual(V2.draft);
  expect(readCodeLink(new URL(codeLink(PAGE, V2.draft)))).toEqual(V2.draft);
});

test.each([
  ["cut short", () => V2.link.slice(0, -9)],
  ["newer", () => V2.link.replace("=2.", "=3.")],
  ["without files", () => codeLink(PAGE, draftOf([]))],
  ["unpacking to too much", () => codeLink(PAGE, draftOf(" ".repeat(9_000_000)))],
])("a link that is %s is refused", (_, link) => {
  expect(() => readCodeLink(new URL(link(), PAGE))).toThrow("cut short, or is from a newer");
});

test("the frozen drafts open whole, and version 1 is left as it is", () => {
  const store = storeOf({ ...V1.storage });
  const old = [released("print('newer')\n", ""), released("print('older')\n", "1 2")];
  new Drafts(store, null).keep(V2.draft);
  expect(new Drafts(store, null).all).toEqual([V2.draft, ...old]);
  expect(store.items).toMatchObject(V1.storage);
  expect(new Drafts(storeOf(V2.storage), null).all).toEqual([V2.draft]);
});

test("a tab that a release left open keeps its program", () => {
  const tab = storeOf({ "recursion-lab-open-program.1": '[{"source": "f()", "input": "3"}]' });
  expect(new Drafts(null, tab).lastOpen).toEqual(released("f()", "3"));
});

test("a run's seed is kept with a draft, and makes no draft of an example", () => {
  const drafts = new Drafts(storeOf({}), storeOf({}));
  drafts.keep(draftOf("mine"));
  drafts.amend({ ...draftOf("mine"), seed: 1 });
  drafts.choose(draftOf("example"));
  drafts.amend({ ...draftOf("example"), seed: 2 });
  expect(drafts.all.map(({ seed }) => seed)).toEqual([1]);
  expect(drafts.lastOpen.seed).toBe(2);
});
