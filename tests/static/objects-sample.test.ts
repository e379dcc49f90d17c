import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Cursor } from "@/trace/cursor";
import { readTrace } from "@/trace/file/read";
import { spell } from "@/trace/spelling";
import { globalsAt } from "@/trace/variables";
import { fillHole, workWaitingFor } from "@/trace/waiting";

test("the frozen objects-v3 opens whole, with every event of a Python program's data", async () => {
  const bytes = readFileSync(new URL("../samples/objects-v3.rltrace", import.meta.url));
  const { head, log } = await readTrace(new Blob([bytes]), async () => {});
  const indexes = Array.from({ length: log.length }, (_, index) => index);
  const kinds = "wait resume global unset new set splice hit unfollow input draw write".split(" ");
  expect(indexes.map((index) => log.kind(index))).toEqual(expect.arrayContaining(kinds));
  const exits = new Set(log.unusualExits.map((index) => log.exit(index)));
  expect(exits).toEqual(new Set(["cache", "yield", "raise"]));

  const cursor = new Cursor(head, log);
  cursor.seek(log.length);
  const globals = globalsAt(cursor).map(({ name, value }) => [
    name,
    spell(cursor, value, log.length),
  ]);
  expect(Object.fromEntries(globals)).toEqual({ data: "[2, 5]", result: "3" });
  expect(cursor.calls).toBe(19);

  cursor.seek(log.unusualExits.find((index) => log.exit(index) === "raise"));
  const waiting = cursor.stack.slice(1).map((call) => fillHole(workWaitingFor(cursor, call)));
  expect(waiting).toEqual(["result = □", "return □", "return 2 + □", "return 5 + □"]);
});

test("the frozen cpp-v3 opens whole, and tells a reference from a copy", async () => {
  const bytes = readFileSync(new URL("../samples/cpp-v3.rltrace", import.meta.url));
  const { head, log } = await readTrace(new Blob([bytes]), async () => {});
  const pick = head.listing.functions.find(({ name }) => name === "pick");
  expect(pick).toMatchObject({ references: ["sizes"], copies: ["path"] });

  const cursor = new Cursor(head, log);
  cursor.seek(log.length);
  expect(cursor.calls).toBe(7);
});
