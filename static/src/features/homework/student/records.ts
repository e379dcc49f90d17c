/**
 * What a student's browser keeps of homework. docs/homework-formats.md has the format.
 *
 * Plain http has no locks, so each thing that two tabs may write at once has a key of its own.
 */

import * as v from "valibot";

const PREFIX = "recursion-lab-homework.1.";

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export class Records {
  /** What neither store would take. It lasts as long as the page. */
  private readonly memory = new Map<string, string>();

  /** `tab` has a quota of its own, so it takes what `kept` has no room for. */
  constructor(
    private readonly kept: Store | null,
    private readonly tab: Store | null,
  ) {}

  /** How long the record that is least safe will last. */
  get lifetime(): "browser" | "tab" | "page" {
    if (this.memory.size > 0) return "page";
    return keysOf(this.tab).length > 0 ? "tab" : "browser";
  }

  keys(start = ""): string[] {
    const all = new Set([...keysOf(this.kept), ...keysOf(this.tab), ...this.memory.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }

  /** Null if it is absent or damaged. */
  read<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | null {
    const text =
      this.memory.get(key) ?? this.tab?.getItem(PREFIX + key) ?? this.kept?.getItem(PREFIX + key);
    try {
      return text ? v.parse(schema, JSON.parse(text)) : null;
    } catch {
      return null;
    }
  }

  readAll<Value>(start: string, schema: v.GenericSchema<unknown, Value>): Value[] {
    return this.keys(start).flatMap((key) => this.read(key, schema) ?? []);
  }

  write(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    this.memory.delete(key);
    this.tab?.removeItem(PREFIX + key);
    if (!put(this.kept, key, text) && !put(this.tab, key, text)) this.memory.set(key, text);
  }

  remove(key: string): void {
    this.memory.delete(key);
    this.tab?.removeItem(PREFIX + key);
    this.kept?.removeItem(PREFIX + key);
  }
}

function keysOf(store: Store | null): string[] {
  const keys = Array.from({ length: store?.length ?? 0 }, (_, index) => store?.key(index) ?? "");
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

function put(store: Store | null, key: string, text: string): boolean {
  try {
    store?.setItem(PREFIX + key, text);
    return store !== null;
  } catch {
    return false;
  }
}
