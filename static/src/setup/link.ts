/** The address of a setup. docs/links.md is its contract. */

import { quoted, RefusalError, readNumber } from "../base/errors";
import { t } from "../base/i18n";
import { LAST_STEP } from "../trace/events";
import { type Bug, findBug, showcaseOf, withBug } from "./bugs";
import { readCompact, writeCompact } from "./compact-grid";
import { type Setup, withOptions } from "./editor";
import { type Grid, gridText, readGrid } from "./grid";
import { readView } from "./view";

export interface LinkRules {
  /** The puzzle's own switches, which its template offers. They change how its board is drawn. */
  switches?: readonly string[];
  symbols: string;
  /** Refuses a grid whose symbols are right but which cannot be played. */
  checkGrid(grid: Grid): void;
  /** Each option's reader gives its usual spelling, or refuses it. */
  options: Record<string, (text: string, grid: Grid) => string>;
}

export interface Link {
  setup: Setup;
  step: number;
  view: string[];
  /** The first thing that was wrong with the link. The rest of it is still used. */
  error: string | null;
}

const MAX_SPELLED_OUT_SIDE = 32;
/** Anything longer goes after the `#`, which no server or proxy sees or limits. */
const MAX_QUERY_VALUE_LENGTH = 1500;
const KEPT_AS_GIVEN = ["lang", "embed", "lesson", "page"];

/** What a link may name, and what it gets for what it leaves out. */
export interface LinkDefaults {
  solvers: string[];
  bugs: readonly Bug[];
  usual: Setup;
}

export function readLink(url: URL, rules: LinkRules, { solvers, bugs, usual }: LinkDefaults): Link {
  const params = paramsOf(url);
  const link: Link = { setup: usual, step: 0, view: [], error: null };
  const attempt = (name: string, use: (text: string) => void): boolean => {
    const text = params.get(name);
    try {
      if (text || (text === "" && name === "grid")) use(text);
      return true;
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      link.error ??= error.message;
      return false;
    }
  };
  const useGrid = (grid: Grid) => {
    rules.checkGrid(grid);
    link.setup = { ...link.setup, grid };
  };
  const hasBug = attempt("bug", (text) => {
    const showcase = showcaseOf(findBug(text, bugs), rules.symbols);
    const hasGrid = params.has("grid") || params.has("cells");
    link.setup = hasGrid ? { ...usual, solver: showcase.solver } : showcase;
  });
  const gridIsGood =
    attempt("grid", (text) => useGrid(readGrid(text, rules.symbols))) &&
    attempt("cells", (text) => useGrid(readCompact(text, rules.symbols)));
  attempt("solver", (text) => {
    link.setup = { ...link.setup, solver: readSolver(text, solvers) };
  });
  for (const [name, read] of gridIsGood ? Object.entries(rules.options) : []) {
    attempt(name, (text) => {
      link.setup = withOptions(link.setup, { [name]: read(text, link.setup.grid) });
    });
  }
  if (hasBug) {
    attempt("bug", (text) => {
      link.setup = withBug(link.setup, findBug(text, bugs));
    });
  }
  if (!link.error) {
    attempt("step", (text) => {
      link.step = readNumber("step", text, 0, LAST_STEP);
    });
  }
  attempt("view", (text) => {
    link.view = readView(text, rules.switches);
  });
  return link;
}

export function writeLink(
  from: URL,
  setup: Setup,
  step: number,
  symbols: string,
  view: readonly string[] = [],
): string {
  const { grid, solver, options } = setup;
  const query: string[] = [];
  const fragment: string[] = [];
  const add = (to: string[], name: string, value: string) => to.push(`${name}=${escaped(value)}`);
  if (Math.max(grid.rows, grid.cols) <= MAX_SPELLED_OUT_SIDE) add(query, "grid", gridText(grid));
  else add(fragment, "cells", writeCompact(grid, symbols));
  add(query, "solver", solver);
  for (const [name, value] of Object.entries(options)) {
    add(value.length > MAX_QUERY_VALUE_LENGTH ? fragment : query, name, value);
  }
  if (step > 0) add(query, "step", String(step));
  if (view.length > 0) add(query, "view", view.join(","));
  for (const name of KEPT_AS_GIVEN) {
    const value = from.searchParams.get(name);
    if (value) add(query, name, value);
  }
  return `${from.pathname}?${query.join("&")}${fragment.length ? `#${fragment.join("&")}` : ""}`;
}

export function paramsOf({ search, hash, href }: URL): URLSearchParams {
  if (/^#[a-z]+=/.test(hash)) return new URLSearchParams(`${search}&${hash.slice(1)}`);
  // In a link typed by hand, the browser takes the grid's first `#` for the start of a fragment.
  const cutInGrid = /[?&]grid=[^&]*$/.test(search) && href.includes("#");
  return new URLSearchParams(cutInGrid ? search + href.slice(href.indexOf("#")) : search);
}

function readSolver(text: string, solvers: string[]): string {
  const solver = text.trim().toLowerCase();
  if (solvers.includes(solver)) return solver;
  const facts = { value: quoted(text), names: solvers.join(", ") };
  throw new RefusalError(t("There is no solver named {value}. Choose from: {names}.", facts));
}

function escaped(value: string): string {
  return encodeURIComponent(value).replace(/%(2F|2C|24)/g, decodeURIComponent);
}
