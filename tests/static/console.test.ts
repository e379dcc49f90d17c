import { expect, test } from "vitest";
import { StreamHistory } from "@/panels/console/streams";
import { Terminal } from "@/panels/console/terminal";
import { Picture, strokeNear } from "@/panels/turtle/picture";
import { Log } from "@/trace/log";
import { fc } from "./support";

const textOf = (terminal) =>
  terminal
    .lines()
    .map((spans) => spans.map(({ text }) => text).join(""))
    .join("\n");

function written(...texts) {
  const terminal = new Terminal();
  for (const text of texts) terminal.write(text);
  return terminal;
}

function logOf(events) {
  const log = new Log();
  log.append(events);
  return log;
}

test.each([
  ["10%\r100%\n", "100%\n"],
  ["abc\b\bX", "aXc"],
  ["a\tb", "a       b"],
  ["old\nrows\n\x1b[2J\x1b[Hnew", "new"],
  ["old\nrows\n\x1b[H\x1b[2J\x1b[3Jnew", "new"],
  ["old\x1bcnew", "new"],
  ["...\n...\n\x1b[1;2H#\x1b[3;1H", ".#.\n...\n"],
  ["\x1b[3;3Hx", "\n\n  x"],
  ["long line\r\x1b[Kok", "ok"],
  ["one\ntwo\x1b[A!\x1b[B\x1b[2D?", "one!\ntw?"],
  ["墙墙墙\x1b[1;3H鼠", "墙鼠墙"],
  ["墙墙\x1b[1;2Hx", " x墙"],
  ["\x1b[?25la\x1b[sbc\x1b[uX\x07", "aXc"],
])("%j draws as a terminal would", (text, screen) => {
  expect(textOf(written(text))).toBe(screen);
});

test("colours last until they are reset", () => {
  const [spans] = written("\x1b[1;31mA\x1b[44mB\x1b[0mC\x1b[38;5;196;107mD").lines();
  expect(spans.map(({ style }) => style)).toEqual([
    { bold: true, colour: 1 },
    { bold: true, colour: 1, background: 4 },
    {},
    { colour: "#ff0000", background: 15 },
  ]);
});

const PIECES = ["a", "墙", "\n", "\r", "\x1b[31m", "\x1b[2J", "\x1b[H", "\x1b[2;4H", "\x1b[K"];
const texts = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(""));

test("a screen is the same however its text is cut into writes", () => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(written(...text).lines()).toEqual(written(text).lines());
    }),
  );
});

test("endless output and far moves keep only a screenful", () => {
  const terminal = written("x".repeat(200_000), "\x1b[999999999;999999999H", "end");
  expect([textOf(terminal).length < 12_000, terminal.hasScrolled]).toEqual([true, true]);
});

test("any step shows what printing up to it shows, after any seeks", () => {
  const long = fc
    .tuple(texts, fc.boolean())
    .map(([text, isLong]) => text + "y".repeat(isLong * 40_000));
  const runs = fc.tuple(fc.array(long, { minLength: 8, maxLength: 12 }), fc.array(fc.nat(12)));
  fc.assert(
    fc.property(runs, ([outputs, steps]) => {
      const history = new StreamHistory(logOf(outputs.map((text) => ["output", 1, text])));
      for (const step of steps)
        expect(textOf(history.at(step).terminal)).toBe(textOf(written(...outputs.slice(0, step))));
    }),
    { numRuns: 8 },
  );
});

test("a file shows as it was at the step", () => {
  const writes = [
    [0, "😀ne\n"],
    [4, "two\n"],
    [0, "new"],
  ];
  const history = new StreamHistory(logOf(writes.map((each) => ["file", 1, "out.txt", ...each])));
  expect([3, 2, 0].map((step) => history.at(step).files.get("out.txt"))).toEqual([
    "new",
    "😀ne\ntwo\n",
    undefined,
  ]);
});

test("a picture goes back with the step, and each stroke knows its call", () => {
  const log = logOf([
    ["call", 0, 0, []],
    ["draw", 1, ["line", 0, 0, 100, 0, "#000000", 1]],
    ["visit", 2, 1, []],
    ["draw", 3, ["line", 100, 0, 100, 50, "#000000", 1]],
    ["draw", 4, ["clear"]],
  ]);
  const picture = new Picture(log);
  const shown = (step) => picture.at(step).end - picture.at(step).first;
  expect([5, 4, 2, 0].map(shown)).toEqual([0, 2, 1, 0]);
  expect(picture.at(4).turtles[0]).toMatchObject({ x: 100, y: 50 });
  expect(log.owner(strokeNear(picture.strokes, 103, 30, 5).index)).toBe(2);
  expect(strokeNear(picture.strokes, 50, 30, 5)).toBeNull();
});
