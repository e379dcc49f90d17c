/** A student's program with all that decides its run. Storage, links and trace files hold it. */

import * as v from "valibot";
import type { Listing } from "./events";

export const MAX_FILES = 50;
/** In all the files of a program, data files too. As in solvers/playground/project.py. */
export const MAX_CHARACTERS = 1_000_000;
export const MAX_NAME_LENGTH = 200;
export const MAX_SEED = 2 ** 32 - 1;

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const DRAFT = v.object({
  /** Pasted code is one file whose name is empty. */
  files: v.pipe(
    v.array(v.object({ name, text: v.string() })),
    v.minLength(1),
    v.maxLength(MAX_FILES),
    v.check((files) => new Set(files.map((file) => file.name)).size === files.length),
  ),
  /** The file to start from, where several could be. */
  main: v.nullable(name),
  /** Null to have it guessed. */
  language: v.nullable(v.picklist(["c", "cpp", "python"])),
  input: v.string(),
  /** Whether the input ends after `input`, rather than waiting for more. */
  endsInput: v.boolean(),
  seed: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED))),
  keepGoing: v.boolean(),
  /** The lines typed at the console. Null is the end of the input. */
  typed: v.array(v.nullable(v.string())),
});

export type Draft = v.InferOutput<typeof DRAFT>;
export type ProgramFile = Draft["files"][number];
export type Language = NonNullable<Draft["language"]>;

export function draftOf(files: ProgramFile[] | string): Draft {
  return {
    files: typeof files === "string" ? [{ name: "", text: files }] : files,
    main: null,
    language: null,
    input: "",
    endsInput: false,
    seed: null,
    keepGoing: false,
    typed: [],
  };
}

export function readDraft(value: unknown): Draft | null {
  const result = v.safeParse(DRAFT, value, { abortEarly: true });
  return result.success ? result.output : null;
}

/** Version 1 had one file, and no console to wait at. */
export function readVersion1(source: unknown, input: unknown): Draft | null {
  if (typeof source !== "string" || typeof input !== "string") return null;
  return { ...draftOf(source), input, endsInput: true };
}

/** For a run that came without its draft, as a trace of version 2 does. */
export function draftOfListing({ source, files }: Listing, input = ""): Draft {
  const lines = source.split("\n");
  const parts = files?.map(({ name, line }, index) => {
    const end = (files[index + 1]?.line ?? Infinity) - 1;
    return { name, text: lines.slice(line - 1, end).join("\n") };
  });
  return { ...draftOf(parts ?? source), input, endsInput: !files };
}

export function withText(draft: Draft, name: string, text: string): Draft {
  const files = draft.files.map((file) => (file.name === name ? { name, text } : file));
  return { ...draft, files };
}
