/** One frame of a program: its call, the statement that it waits in, and its variables. */

import { make, refill, setAttribute } from "../../base/dom";
import { t } from "../../base/i18n";
import { HOLE } from "../../trace/waiting";
import type { ProgramFrame, ShownVariable } from "./program-frames";

/** In rem, as program.css lays a card out. Measuring each card would force a layout at each step. */
const PADDING = { across: 1.15, down: 0.55 };
const CHARACTER = { title: 0.56, where: 0.39, work: 0.53, variable: 0.49 };
const ROW = 1.25;
const SPACE = 0.6;
const MORE = 2;

/** How many characters of a variable fit across a card. */
export const charactersIn = (width: number): number =>
  Math.floor((width - PADDING.across) / CHARACTER.variable) - 2;

/** With the longer of its two places that fits beside its title. */
export function withinWidth(frame: ProgramFrame, width: number): ProgramFrame {
  const { where, shortWhere = where } = frame;
  return rowsOf(headOf(frame), width - PADDING.across) > 1
    ? { ...frame, where: shortWhere }
    : frame;
}

const headOf = ({ title, where, hidden }: ProgramFrame): number[] => [
  title.length * CHARACTER.title + (hidden ? MORE : 0),
  where.length * CHARACTER.where,
];

export function heightOf(frame: ProgramFrame, width: number): number {
  const { work, variables } = frame;
  const head = headOf(withinWidth(frame, width));
  const body = variables.map((variable) => {
    const [{ name, text }, tag] = [variable, tagOf(variable)];
    return (name.length + text.length + (tag && ` ${tag}`).length + 1.5) * CHARACTER.variable;
  });
  if (work)
    body.unshift(((work.before + (work.filling ?? "") + work.after).length + 3) * CHARACTER.work);
  const across = width - PADDING.across;
  return PADDING.down + ROW * (rowsOf(head, across) + rowsOf(body, across));
}

function rowsOf(widths: number[], across: number): number {
  let [rows, left] = [0, 0];
  for (const width of widths) {
    if (width > left) [rows, left] = [rows + Math.ceil(width / across), across];
    left -= width + SPACE;
  }
  return rows;
}

export class ProgramCard {
  private readonly element = make("div", "");
  private shown = "";

  show(frame: ProgramFrame): HTMLElement {
    const { element } = this;
    const shown = JSON.stringify(frame);
    if (shown === this.shown) return element;
    this.shown = shown;
    const { call, look, title, where, exit = "", work, variables, hidden } = frame;
    const isGlobals = look === "globals";
    setAttribute(element, "class", `program-card ${isGlobals ? "" : "frame "}${look}`);
    if (!isGlobals) setAttribute(element, "data-call", String(call));
    setAttribute(element, "data-exit", exit);
    const body = [...(work ? [workOf(work)] : []), ...variables.map(variableOf)];
    refill(element, [
      make(
        "div",
        "head",
        make(isGlobals ? "b" : "code", "title", title),
        " ",
        ...(hidden ? [moreOf(hidden), " "] : []),
        make("span", "where", where),
      ),
      make("div", "body", ...body.flatMap((part) => [" ", part])),
    ]);
    return element;
  }
}

function workOf({ before, filling, after }: NonNullable<ProgramFrame["work"]>): HTMLElement {
  const hole = filling === null ? make("span", "hole", HOLE) : make("span", "filled", filling);
  if (filling === null) hole.title = t("The value that this call is waiting for");
  return make("code", "work", ...unbroken(before), hole, ...unbroken(after));
}

/** A browser would break a line after the hyphen of C's arrow. */
const unbroken = (code: string): (Node | string)[] =>
  code.split(/(->)/).map((part, index) => (index % 2 ? make("span", "arrow", part) : part));

function tagOf({ mark, passing }: ShownVariable): string {
  if (!passing) return mark;
  return (passing === "copy" ? t("copy {mark}", { mark }) : t("reference {mark}", { mark })).trim();
}

function hintOf({ mark, isShared, passing }: ShownVariable): string {
  if (passing === "copy") return t("Passed by value: changing it leaves the caller's as it was.");
  if (passing) return t("A reference: changing it changes what it refers to.");
  return isShared
    ? t("Shared: every {mark} is one and the same object", { mark })
    : t("An object. A copy of it would have another number.");
}

function variableOf(shown: ShownVariable): HTMLElement {
  const { name, sign, text, isShared, passing } = shown;
  const variable = make(
    "code",
    "variable",
    make("var", "", name),
    make("span", "sign", sign),
    text,
  );
  if (!tagOf(shown)) return variable;
  const isFilled = isShared || passing === "reference";
  const tag = make("span", isFilled ? "identity shared" : "identity", tagOf(shown));
  tag.title = hintOf(shown);
  variable.append(" ", tag);
  return variable;
}

function moreOf(count: number): HTMLElement {
  const more = make("button", "more", `+${count}`);
  more.title = t("Show every variable");
  more.setAttribute("aria-label", `+${count}: ${more.title}`);
  return more;
}
