/** Holds what the page knows of a C program against what gcc's program prints at its probes. */

import { describe, expect, test } from "vitest";
import { HeapChecker } from "@/trace/file/data-checks";
import { entriesOf } from "@/trace/heap";
import { globalsAt, variablesAt } from "@/trace/variables";
import { printedBy } from "./python";
import { cursorOf, fc } from "./support";

const traces = printedBy("tests.static.write_c_traces");

/** Reads a probe's expression from the page's state. A place is a value and its address. */
class Reader {
  constructor(cursor) {
    this.cursor = cursor;
    this.locals = variablesAt(cursor, cursor.stack.length - 1);
  }

  read(expression) {
    this.words = expression.match(/\w+|->|\S/g);
    return this.unary().value;
  }

  object(id) {
    const object = this.cursor.log.heap.objectAt(id, this.cursor.step);
    if (object.isFreed || object.text !== null) throw new Error(`Object ${id} is gone.`);
    return object;
  }

  item(ref, at) {
    const object = this.object(ref);
    const value =
      typeof at === "string" ? new Map(entriesOf(object)).get(at) : object.at(Number(at));
    return { value, address: this.isWithin(value, object, at) ? value : { ref, at } };
  }

  /** Whether an item is a struct of its array, whose address is then the struct itself. */
  isWithin(value, array, at) {
    const name = value?.ref !== undefined && this.cursor.log.heap.detailOf(value.ref).name;
    return name === `${array.name}[${at}]`;
  }

  target(pointer, index = 0) {
    if (pointer.at === undefined && this.object(pointer.ref).shape === "record")
      return { value: pointer, address: pointer };
    return this.item(pointer.ref, index ? (pointer.at ?? 0) + index : (pointer.at ?? 0));
  }

  unary() {
    const sign = "*&".includes(this.words[0]) && this.words.shift();
    if (sign === "*") return this.target(this.unary().value);
    return sign ? { value: this.unary().address } : this.postfix();
  }

  postfix() {
    let place = this.primary();
    while (["[", ".", "->"].includes(this.words[0])) {
      const sign = this.words.shift();
      if (sign === "->") place = this.target(place.value);
      place =
        sign === "["
          ? this.target(place.value, this.bracketed().value)
          : this.item(place.value.ref, this.words.shift());
    }
    return place;
  }

  bracketed() {
    const place = this.unary();
    this.words.shift();
    return place;
  }

  primary() {
    const word = this.words.shift();
    if (word === "(") return this.bracketed();
    if (word === "NULL" || /^\d/.test(word)) return { value: word === "NULL" ? word : +word };
    const { value, home } = [...this.locals, ...globalsAt(this.cursor)].find(
      ({ name }) => name === word,
    );
    return { value, address: home === null ? value : { ref: home, at: 0 } };
  }

  answer(question) {
    if (question === "locals") {
      const names = this.locals.map(({ name }) => name);
      return names.sort().join(" ");
    }
    const [value, other] = question.split(" == ").map((each) => this.read(each));
    if (other !== undefined) {
      const [a, b] = [value, other].map((each) => (each.ref >= 0 ? this.target(each).address : {}));
      return +(a.ref === b.ref && a.at === b.at);
    }
    return typeof value === "string" ? value.replace(/^'(.)'$/, "$1").charCodeAt(0) : value;
  }
}

test.skipIf(!Object.keys(traces).length)("gcc has probed every program", () => {
  for (const { probes } of Object.values(traces)) expect(probes.length).toBeGreaterThan(5);
});

describe.each(Object.entries(traces))("%s", (_, trace) => {
  const steps = trace.events.flatMap(([kind], index) => (kind === "output" ? [index + 1] : []));

  test("every probe finds gcc's value, in whatever order the steps are visited", () => {
    expect(steps).toHaveLength(trace.probes.length);
    const numbers = [...steps.keys()];
    const orders = fc.shuffledSubarray(numbers, { minLength: numbers.length });
    const holds = (order) => {
      const cursor = cursorOf(trace);
      for (const number of order) {
        cursor.seek(steps[number]);
        const [question] = trace.probes[number].split(" = ");
        expect(`${question} = ${new Reader(cursor).answer(question)}`).toBe(trace.probes[number]);
      }
    };
    fc.assert(fc.property(orders, holds), { numRuns: 1, endOnFailure: true });
  });

  test("a trace file may hold its objects", () => {
    const checker = new HeapChecker();
    const changes = trace.events.filter(([kind]) => /^(new|set|hit|free|unfollow)$/.test(kind));
    expect(changes.filter((event) => !checker.accepts(event))).toEqual([]);
  });
});
