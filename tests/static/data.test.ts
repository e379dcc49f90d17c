import { describe, expect, inject, test } from "vitest";
import { layOut, survey } from "@/panels/data/layout";
import { momentAt } from "@/panels/data/moment";
import { hasData } from "@/panels/data/presence";
import { viewsAt } from "@/panels/data/views";
import { GAP, windowOf } from "@/panels/data/window";
import { titleOf } from "@/trace/frames";
import { cursorOf, fc } from "./support";

const runs = inject("dataRuns");
const WIDTH = 560;
const NO_CHOICES = new Map();

const views = (cursor, choices = NO_CHOICES, width = WIDTH) =>
  viewsAt(momentAt(cursor), width, choices);
const said = (cursor) =>
  views(cursor)
    .flatMap(({ figure }) => [figure.note, ...figure.sentences])
    .join(" ");
const marks = (cursor) => views(cursor).flatMap(({ figure }) => figure.marks);

/** What `read` gives after each event of a kind, or after every event. */
function through(name, read, kind) {
  const cursor = cursorOf(runs[name]);
  return runs[name].events.flatMap((event, index) => {
    cursor.seek(index + 1);
    return kind && event[0] !== kind ? [] : [read(cursor, event)];
  });
}

const stepIn = fc
  .tuple(fc.constantFrom(...Object.keys(runs)), fc.nat(), fc.nat())
  .map(([name, ...numbers]) => [name, ...numbers.map((n) => n % (runs[name].events.length + 1))]);

describe("at any step of any run", () => {
  test("the picture is the same however the step was reached", () => {
    const seen = Object.fromEntries(Object.keys(runs).map((name) => [name, cursorOf(runs[name])]));
    const property = fc.property(stepIn, ([name, step, other]) => {
      const cursor = seen[name];
      cursor.seek(other);
      const fromAfar = viewsAt(momentAt(cursor, step), WIDTH, NO_CHOICES);
      views(cursor);
      cursor.seek(step);
      expect(views(cursor)).toEqual(views(cursorOf(runs[name], step)));
      expect(views(cursor)).toEqual(fromAfar);
    });
    fc.assert(property, { numRuns: 120 });
  });

  test("no later value is given away", () => {
    const SECRET = 77777;
    const hide = (value) => (typeof value === "number" ? SECRET : value);
    const hidden = (event) => {
      const [kind, line, ...fields] = structuredClone(event);
      if (kind === "new") fields[2] = fields[2].map(hide);
      if (kind === "set") fields[1] = fields[1].map((value, at) => (at % 2 ? hide(value) : value));
      if (kind === "splice") fields[3] = fields[3].map(hide);
      if (kind === "visit") fields[1] = fields[1].map(hide);
      if (kind === "local" || kind === "global") fields[1] = hide(fields[1]);
      if (kind === "backtrack" || kind === "return") fields[0] = hide(fields[0]);
      return [kind, line, ...fields];
    };
    const property = fc.property(stepIn, ([name, step]) => {
      const { header, events } = runs[name];
      const changed = events.map((event, index) => (index < step ? event : hidden(event)));
      const cursor = cursorOf({ header, events: changed }, step);
      expect(said(cursor) + marks(cursor).map(({ text = "" }) => text)).not.toContain(SECRET);
    });
    fc.assert(property, { numRuns: 120 });
  });

  test("every kind that is offered can be drawn, and is of a bounded size", () => {
    const property = fc.property(
      stepIn,
      fc.integer({ min: 260, max: 900 }),
      ([name, step], width) => {
        const cursor = cursorOf(runs[name], step);
        for (const { key, kinds } of views(cursor)) {
          for (const kind of kinds) {
            const { figure } = views(cursor, new Map([[key, kind]]), width).find(
              (view) => view.key === key,
            );
            expect(figure.marks.length).toBeLessThan(900);
            expect(figure.width).toBeLessThan(2 * width);
            expect(figure.height).toBeLessThan(600);
          }
        }
      },
    );
    fc.assert(property, { numRuns: 150 });
  });

  test("views do not overlap", () => {
    const property = fc.property(stepIn, ([name, step]) => {
      const cursor = cursorOf(runs[name], step);
      const placed = layOut(cursor, WIDTH, NO_CHOICES, survey(cursor, WIDTH, NO_CHOICES)).views;
      for (const [at, { x, y }] of placed.entries()) {
        const isClear = (other) =>
          x >= other.x + other.figure.width || y >= other.y + other.figure.height;
        expect(placed.slice(0, at).every(isClear)).toBe(true);
      }
    });
    fc.assert(property, { numRuns: 12 });
  });
});

test("a window holds its first focus, fits, and marks all that it leaves out", () => {
  const sizes = [
    fc.integer({ min: 1, max: 3000 }),
    fc.array(fc.nat(), { minLength: 1 }),
    fc.integer({ min: 3, max: 60 }),
  ];
  const property = fc.property(...sizes, (length, numbers, capacity) => {
    const foci = numbers.map((number) => number % length);
    const slots = windowOf(length, foci, capacity);
    expect(slots).toContain(foci[0]);
    expect(slots.length).toBeLessThanOrEqual(capacity);
    const padded = [-0.5, ...slots, length].map((slot) => (slot === GAP ? null : Math.floor(slot)));
    for (const [at, slot] of padded.slice(1).entries()) {
      if (slot !== null && padded[at] !== null) expect(slot).toBe(padded[at] + 1);
    }
  });
  fc.assert(property);
});

test.each([
  ["merge.py", "strip"],
  ["palindrome.py", "strip"],
  ["height.py", "tree"],
  ["height.c", "tree"],
  ["nested.py", "tree"],
  ["reverse.py", "chain"],
  ["reverse.c", "chain"],
  ["memo.py", "table"],
  ["memo.c", "table"],
  ["cache.py", "table"],
  ["permute.py", "stack,rows,strip"],
  ["pegs.py", "pegs"],
  ["hanoi.py", "pegs"],
  ["hanoi.c", "pegs"],
  ["peg_rows.c", "pegs"],
  ["peg_structs.c", "pegs"],
  ["peg_arrays.c", "pegs"],
  ["paths.py", "matrix"],
  ["paths.c", "matrix"],
  ["graph.py", "graph,set"],
  ["cycle.py", "tree,set"],
  ["queue.py", "queue,stack"],
])("%s is drawn as %s", (name, kinds) => {
  const cursor = cursorOf(runs[name], Math.floor(runs[name].events.length * 0.8));
  expect(hasData(cursor)).toBe(true);
  expect(String(views(cursor).map(({ kind }) => kind))).toBe(kinds);
});

describe("a bracket", () => {
  const rangeSaid = (cursor) => /range is (\d+) to (\d+)/.exec(said(cursor))?.slice(1).map(Number);

  test.each([
    ["search.py", "search", ([, , lo, hi]) => [lo, hi]],
    ["long_search.py", "search", ([, , lo, hi]) => [lo, hi]],
    ["quick.py", "quicksort", ([, lo, hi]) => [lo, hi]],
    ["quick.c", "quicksort", ([, lo, hi]) => [lo, hi]],
    ["merge.c", "sort", ([, lo, hi]) => [lo, hi]],
    ["palindrome.c", "is_palindrome", ([, lo, hi]) => [lo, hi]],
    ["permute.c", "permute", ([, lo, hi]) => [lo, hi]],
    ["half_open.py", "total", ([, lo, hi]) => [lo, hi - 1]],
    ["sum.c", "sum", ([{ at }, n]) => [at, at + n - 1]],
  ])("in %s covers what each call of %s is given", (name, callee, rangeOf) => {
    const { functions } = runs[name].header.listing;
    const calls = through(name, (cursor, event) => [event, rangeSaid(cursor)], "visit");
    const own = calls.filter(([event]) => functions[event[2]].name === callee);
    const expected = own
      .map(([event]) => rangeOf(event[3]))
      .map(([lo, hi]) => (lo <= hi ? [lo, hi] : undefined));
    expect(own.length).toBeGreaterThan(1);
    expect(own.map(([, range]) => range)).toEqual(expected);
  });

  test("is not drawn where the run does not show whether its upper end is included", () => {
    expect(through("part.py", rangeSaid).filter(Boolean)).toEqual([]);
  });
});

test("a C array with a top, or a front and a rear, shows only its entries", () => {
  const states = (pattern) =>
    through("piles.c", (cursor) => pattern.exec(said(cursor))?.[1]).filter(
      (state, at, all) => state && state !== all[at - 1],
    );
  const [stack, queue] = [states(/From the bottom: (.*?)[.]/), states(/From the front: (.*?)[.]/)];
  expect(stack.slice(-4)).toEqual(["1, 2, 3", "1, 2", "1", "empty"]);
  expect(queue.slice(-4)).toEqual(["1, 2, 3", "2, 3", "3", "empty"]);
});

test("a pointer that is used as one item is spelled as that item's address", () => {
  const titles = (name) =>
    through(name, (cursor) => cursor.stack.map((call) => titleOf(cursor, call))).flat();
  expect(titles("quick.c")).toContain("swap(&data[0], &data[1])");
  expect(titles("quick.c")).toContain("partition(data, 0, 7)");
  expect(titles("sum.c")).toContain("sum(data + 1, 3)");
});

test("Python's swaps in one statement and C's through a temporary are told alike", () => {
  const swaps = (name) =>
    through(name, (cursor) => /Places .* swapped[.]/.exec(said(cursor))?.[0], "set").filter(
      Boolean,
    );
  expect(swaps("quick.py")[0]).toBe("Places 0 and 1 were swapped.");
  expect(swaps("quick.c")).toEqual(swaps("quick.py"));
});

test("a slice's items are under the same items of the whole", () => {
  const letters = through("palindrome.py", marks)
    .flat()
    .filter(({ on, text }) => on && text.length === 1);
  const whole = letters.slice(0, 7);
  const above = letters.map(({ x }) => whole.find((letter) => Math.abs(letter.x - x) < 5)?.text);
  expect(new Set(letters.map(({ y }) => y)).size).toBe(4);
  expect(above).toEqual(letters.map(({ text }) => text));
});

test("nodes stay in their places while a list is reversed", () => {
  const places = (cursor) =>
    marks(cursor).flatMap(({ on, text, x, y }) => (on && /^\d$/.test(text) ? [[text, x, y]] : []));
  const pictures = through("reverse.py", (cursor) => JSON.stringify(places(cursor)));
  const { header, events } = runs["reverse.py"];
  const first = events.findIndex(
    (event) => event[0] === "visit" && header.listing.functions[event[2]].name === "reverse",
  );
  expect(new Set(pictures.slice(first)).size).toBe(1);
  expect(through("reverse.py", said, "set").at(-1)).toMatch(/1 .*: next None\. 2 .*: next 1\./);
});

test("each node of a tree comes to show its height", () => {
  const last = through("height.py", said, "backtrack").at(-1);
  const heights = [...last.matchAll(/(\d+) \((?:root, )?returned (\d)\)/g)].map(
    ([, node, height]) => [node, Number(height)],
  );
  expect(Object.fromEntries(heights)).toEqual({ 8: 4, 3: 3, 10: 2, 1: 1, 6: 2, 14: 1, 4: 1 });
});

test("a call on None stands on the link that was passed", () => {
  const isYellow = ({ form, tone }) => form === "box" && tone === "now";
  const lit = (cursor, [, , , [node]]) => node === null && marks(cursor).filter(isYellow);
  const [[left], [right]] = through("height.py", lit, "visit").filter(Boolean);
  expect(left.y).toBe(right.y);
  expect(left.x + left.width).toBeLessThan(right.x);
});

test("a large tree is drawn around the present call's node", () => {
  const { functions } = runs["large_tree.py"].header.listing;
  const isOnNode = ([, , callee, [node]]) => functions[callee].name === "height" && node !== null;
  const texts = through(
    "large_tree.py",
    (cursor, event) => isOnNode(event) && said(cursor),
    "visit",
  ).filter(Boolean);
  expect(texts).toHaveLength(127);
  expect(texts.filter((text) => !text.includes("now)") || text.split(". ").length > 40)).toEqual(
    [],
  );
});

test.each(["memo.py", "memo.c", "cache.py", "paths.py", "paths.c"])(
  "%s counts each hit as it happens",
  (name) => {
    const counts = through(name, (cursor) => Number.parseInt(said(cursor), 10), "hit");
    expect(counts.length).toBeGreaterThan(2);
    expect(counts).toEqual(counts.map((_, at) => at + 1));
  },
);

describe("pegs in C arrays", () => {
  const pegsSaid = (cursor) =>
    views(cursor)
      .find(({ kind }) => kind === "pegs")
      ?.figure.sentences.join(" ");

  test.each([
    ["peg_rows.c", "a[0], from: 3, 2, 1. a[1], spare: empty. a[2], to: empty."],
    ["peg_structs.c", "a, from: 3, 2, 1. b, spare: empty. c, to: empty."],
    ["peg_arrays.c", "a, from: 3, 2, 1. b, spare: empty. c, to: empty."],
  ])("%s carries the tower across, and shows no disk that has left", (name, first) => {
    const states = through(name, (cursor) => cursor.stack.length === 2 && pegsSaid(cursor));
    const inHanoi = states.filter((state) => /spare/.test(state));
    expect(inHanoi[0]).toBe(first);
    expect(inHanoi.at(-1)).toMatch(/from: empty.*spare: empty.*to: 3, 2, 1\.$/);
  });

  test("a disk is off its peg from when its count falls", () => {
    const isCount = (event) => event[3][0] === 3;
    const counted = through("peg_structs.c", (c, event) => isCount(event) && pegsSaid(c), "set");
    const disks = counted.filter(Boolean).map((state) => state.match(/\d/g)?.length ?? 0);
    expect(disks.slice(3)).toEqual(Array(14).fill(2));
  });

  test("a larger disk on a smaller one leaves them arrays", () => {
    expect(through("wrong_pegs.c", pegsSaid).filter(Boolean)).toEqual([]);
  });
});

test("printed moves carry the tower across, and wrong ones draw no pegs", () => {
  expect(through("hanoi.py", said, "output").at(-1)).toMatch(
    /^7 moves A.*: empty\. B.*: empty\. C.*: 3, 2, 1\.$/,
  );
  const { header, events } = runs["hanoi.py"];
  const wrong = events.map((event) =>
    event[0] === "output" ? ["output", event[1], "A to C\n"] : event,
  );
  expect(hasData(cursorOf({ header, events: wrong }))).toBe(false);
});
