/** The two parts of a sheet that ask about calls: the table and the tree. They give the same models. */

import { joinSentences, t } from "../../base/i18n";
import type { Cursor } from "../../trace/cursor";
import { calleeOf } from "../../trace/frames";
import { NONE } from "../../trace/log";
import { hasOpenOrder, isRecursive } from "../questions/calls";
import { MAX_ROWS, type SheetCall, type SheetCalls } from "./calls";
import type { OutputPart } from "./output";
import { layOutTree, type TreeCall, type TreeLayout } from "./tree-layout";
import { Wording } from "./wording";

export interface Blank {
  /** Null if it is not asked. */
  answer: string | null;
  /** Whether the answer is printed for the student too, as a model. */
  isGiven: boolean;
}

export interface TablePart {
  prompt: string;
  heads: string[];
  rows: Blank[][];
}

export interface TreePart {
  prompt: string;
  layout: TreeLayout;
  calls: (TreeCall & { isTitleGiven: boolean; isResultGiven: boolean })[];
}

/** With more parameters than this, a call is written whole in one column. */
const MAX_COLUMNS = 5;
const MIN_CALLS_FOR_MODEL = 6;

/** As code, each once. */
const quoted = (names: Iterable<string>): string[] =>
  [...new Set(names)].map((name) => `\`${name}\``);

export class CallParts {
  private readonly wording: Wording;
  private readonly calls: SheetCall[];
  private readonly hasResults: boolean;
  /** The call that is filled in whole, besides the first call's arguments. */
  private readonly model: SheetCall | undefined;

  constructor(
    private readonly cursor: Cursor,
    private readonly followed: SheetCalls,
    output: OutputPart | null,
  ) {
    const wording = new Wording(cursor, followed);
    const { calls } = followed;
    [this.wording, this.calls] = [wording, calls];
    this.hasResults = calls.some((call) => wording.isOver(call) && wording.hasResult(call));
    const leaf = calls.find((call, at) => call.caller && calls[at + 1]?.caller !== call);
    const finals = calls.filter(({ caller }) => !caller).map((call) => wording.result(call));
    const printed = output?.lines.flatMap((line) => [line, ...line.split(/[\s,:=]+/)]) ?? [];
    // A base case may return the final answer, as in a search, or print what is asked for.
    const isSafe = (call: SheetCall) =>
      wording.isOver(call) &&
      wording.hasResult(call) &&
      ![...finals, ...printed].includes(wording.result(call)) &&
      !wording.args(call).some((arg) => printed.includes(arg.replace(/^['"]|['"]$/g, "")));
    this.model = leaf && calls.length >= MIN_CALLS_FOR_MODEL && isSafe(leaf) ? leaf : undefined;
  }

  conventions(): string[] {
    const { cursor, calls, wording } = this;
    const { log } = cursor;
    const [start = "", ...others] = quoted(calls.map((call) => wording.nameOf(call)));
    const exits = calls.flatMap(({ visits }) =>
      visits.map((visit) => log.returnOf(visit) !== NONE && log.exit(log.returnOf(visit))),
    );
    const node = wording.objectExample();
    const names = quoted(wording.names.values()).join(", ");
    const texts = calls.flatMap((call) => [wording.title(call), this.resultOf(call) ?? ""]);
    return [
      others.length
        ? t("Follow the calls of {name}, and under them those of {others}.", {
            name: start,
            others: others.join(", "),
          })
        : t("Follow the calls of {name}.", { name: start }),
      names && t("In a call, write {names} by name alone, without the contents.", { names }),
      node &&
        t("Write an object as its type and its value, as in {node}.", { node: `\`${node}\`` }),
      calls.some(({ caller, index }) => caller && hasOpenOrder(cursor, index)) &&
        t(
          "Where the language leaves the order of a line's calls open, take them from left to right.",
        ),
      exits.includes("cache") && t("A call that is answered from the cache counts too."),
      exits.includes("yield") &&
        t(
          "A generator's call begins when it is first asked for a value. Write all that it yields.",
        ),
      exits.includes("raise") && t("If a call raises an exception, write its name."),
      texts.some((text) => text.includes("…")) && t("A long value may be cut short with …."),
    ].filter((sentence): sentence is string => Boolean(sentence));
  }

  table(): TablePart {
    const { wording, cursor } = this;
    const calls = this.calls.slice(0, MAX_ROWS);
    const [first] = calls;
    const params = (first && calleeOf(cursor, first.index)?.params) || [];
    const isByParam =
      !wording.hasSelves &&
      params.length > 0 &&
      params.length <= MAX_COLUMNS &&
      calls.every(
        (call) =>
          first &&
          wording.nameOf(call) === wording.nameOf(first) &&
          wording.args(call).length === params.length,
      );
    const heads = isByParam ? params.map((param) => `\`${param}\``) : [t("Call")];
    if (this.hasResults) heads.push(t("Returns"));
    if (wording.changed)
      heads.push(
        t("What {name} holds when the call ends", { name: `\`${wording.changed.name}\`` }),
      );
    const rows = calls.map((call) => {
      const isModel = call === this.model;
      const args = isByParam ? wording.args(call) : [wording.title(call)];
      const row: Blank[] = args.map((answer) => ({ answer, isGiven: isModel || call === first }));
      if (this.hasResults) row.push({ answer: this.resultOf(call), isGiven: isModel });
      if (wording.changed)
        row.push({ answer: wording.isOver(call) ? wording.after(call) : null, isGiven: false });
      return row;
    });
    const isAll = this.followed.isWhole && calls.length === this.calls.length;
    const sentences = [
      t("Write one row for each call, in the order in which the calls begin."),
      isAll
        ? ""
        : t("The run goes on, but the table stops at call {count}.", { count: calls.length }),
      rows.flat().some(({ answer }) => answer === null)
        ? t("A dash marks a call that has not ended by then.")
        : "",
    ];
    return { prompt: joinSentences(sentences), heads, rows };
  }

  /** The whole tree, or else one without its helpers, or its first levels, or its first calls. */
  tree(): TreePart | null {
    const { calls, wording } = this;
    const { isWhole } = this.followed;
    const whole = isWhole && this.treeOf(calls, "");
    if (whole) return whole;
    const isHelper = ({ caller, index }: SheetCall) =>
      caller !== null && !isRecursive(this.cursor.log, index);
    const helpers = calls.filter(isHelper);
    const rest = calls.filter((call) => !isHelper(call));
    const canSpare =
      rest.length > 2 && rest.every(({ caller }) => !caller || rest.includes(caller));
    const names = quoted(helpers.map((call) => wording.nameOf(call))).join(", ");
    const kept = canSpare ? rest : calls;
    const spared =
      kept.length < calls.length ? t("Leave out the calls of {names}.", { names }) : "";
    const depth = Math.max(...kept.map(({ level }) => level)) + 1;
    for (let levels = depth; isWhole && levels > 1; levels--) {
      const shown = kept.filter(({ level }) => level < levels);
      const cut = t("The tree has only its first {count} levels.", { count: levels });
      const part = this.treeOf(shown, `${spared} ${shown.length < kept.length ? cut : ""}`.trim());
      if (part) return part;
    }
    for (let count = Math.min(calls.length, MAX_ROWS); count > 1; count--) {
      const cut = t("The tree has only the first {count} calls.", { count });
      const part = this.treeOf(calls.slice(0, count), cut);
      if (part) return part;
    }
    return null;
  }

  private treeOf(shown: SheetCall[], cut: string): TreePart | null {
    const calls = shown.map((call, at) => ({
      caller: call.caller ? shown.indexOf(call.caller) : -1,
      level: call.level,
      title: this.wording.title(call),
      result: this.resultOf(call, true),
      isTitleGiven: at === 0 || call === this.model,
      isResultGiven: call === this.model,
    }));
    const layout = layOutTree(calls);
    if (!layout) return null;
    const sentences = [
      calls.some(({ result }) => result !== null)
        ? t("Write each call in its box, and under the dotted line what it returns.")
        : t("Write each call in its box."),
      layout.isSideways
        ? t("A call's own calls are to its right, the first at the top.")
        : t("A call's own calls are below it, the first on the left."),
      cut,
    ];
    return { prompt: joinSentences(sentences), layout, calls };
  }

  private resultOf(call: SheetCall, isBrief = false): string | null {
    return this.hasResults && this.wording.isOver(call) ? this.wording.result(call, isBrief) : null;
  }
}
