import { expect, test } from "vitest";
import { Seat } from "@/features/classroom/seat";
import kept from "../samples/browser-v1.json";

test("the frozen seat is the same student, with the same board", () => {
  const seat = new Seat({ getItem: (key) => kept[key] ?? null }, "ACDEFH");
  expect(seat.token).toBe("0123456789abcdef0123456789abcdef");
  expect([seat.draftFor(3), seat.draftFor(4)]).toEqual(["S.#/..E", null]);
});
