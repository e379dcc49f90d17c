/** What the server writes into /compare/programs. */

import type { Config } from "../../../session/config";
import type { Draft, Language } from "../../../trace/draft";
import type { Runtime } from "../../playground/runner";

export interface Example {
  name: string;
  title: string;
  language: Language;
  source: string;
  /** The address of its recorded run. */
  trace: string;
}

export interface ProgramsConfig extends Config {
  runtime: Runtime;
  nonce: string;
  catalogue: Record<string, string>;
  examples: Example[];
  /** The ready pairs, by their examples' names. */
  pairs: Both<string>[];
}

/** One for program A, and one for program B. */
export type Both<Item> = readonly [Item, Item];

export const SIDE_NAMES: Both<string> = ["A", "B"];

export function eachOf<Item, Made>(
  [first, second]: Both<Item>,
  make: (item: Item, side: 0 | 1) => Made,
): Both<Made> {
  return [make(first, 0), make(second, 1)];
}

/** The example that a program is, letter for letter. */
export function exampleOf({ examples }: ProgramsConfig, { files }: Draft): Example | undefined {
  const text = files.length === 1 ? files[0]?.text.trimEnd() : null;
  return examples.find(({ source }) => source.trimEnd() === text);
}
