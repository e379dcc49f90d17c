/** Lets a question be answered on the board, the stack or the code, and marks the answers there. */

import { t } from "../../base/i18n";
import type { CellNote, Note } from "../../canvas/note";
import type { Action, Card, Option } from "../../panels/coach/card";
import type { Pointed } from "../../session/highlight";
import { NO_ANNOTATIONS, type Viewer } from "../../session/viewer";
import { answerAt, cellsOf, type Key, letterOf, lineOf, type Posed, toggled } from "./question";

export const PANEL_FOR: Partial<Record<Posed["picks"], string>> = { line: "code", call: "stack" };
const SWITCHES = ["asking-line", "asking-cell", "look-at-code", "look-at-stack"];

export class Answering {
  /** What has been given, or for a set of cells what is being put together. */
  value = "";
  private isOpen = false;

  constructor(
    private readonly viewer: Viewer,
    readonly question: Posed,
    private readonly submit: (value: string) => void,
  ) {
    // Nobody can predict a flood without knowing where the mines are.
    viewer.setSwitch("asking", true);
  }

  open(): void {
    if (this.isOpen) return;
    const { viewer, question } = this;
    this.close();
    this.isOpen = true;
    viewer.picker = (place) => this.pick(place);
    viewer.setSwitch("asking-line", question.picks === "line");
    viewer.setSwitch("asking-cell", question.picks.startsWith("cell"));
    const panel = PANEL_FOR[question.picks];
    if (panel || viewer.panel === "choices") viewer.show(panel ?? "stack");
    this.markOffers();
  }

  /** Takes no more answers, and clears its marks. */
  close(): void {
    const { viewer } = this;
    if (this.isOpen) viewer.news = null;
    this.isOpen = false;
    viewer.picker = null;
    viewer.annotations = NO_ANNOTATIONS;
    for (const name of SWITCHES) viewer.setSwitch(name, false);
  }

  stop(): void {
    this.close();
    this.viewer.setSwitch("asking", false);
  }

  asking(): Omit<Card, "title"> {
    const { question, value } = this;
    const hints = {
      cell: t("Click a cell, or choose:"),
      cells: t("Click the cells, or start from one of these:"),
      call: t("Click its frame or its cell, or choose:"),
      line: t("Click a line of the code, or choose:"),
      choice: "",
    };
    const options = this.options((each) => (each === value ? "chosen" : "offered"));
    const send: Action = { label: t("Answer"), look: "primary", press: () => this.submit(value) };
    const actions = question.picks === "cells" && value.length > "cells:".length ? [send] : [];
    const text = actions.length
      ? t("Not sent yet: press Answer when you are ready.")
      : hints[question.picks];
    return { lead: question.prompt, text, options, actions };
  }

  /** Marks the right answer and a wrong one, and points to the view that tells them apart. */
  reveal(key: Key): void {
    const { viewer, value } = this;
    this.close();
    const isRight = key.accepted.includes(value);
    const marks = key.accepted.map((each): [string, Note] => [each, { tone: "right", text: "✓" }]);
    if (!isRight) marks.unshift([value, { tone: "wrong", text: "✗" }]);
    this.mark(marks);
    const wanted = key.misconceptions[value]?.view;
    const view = wanted && [wanted, "stack"].find((name) => !viewer.switches.has(`hide-${name}`));
    if (!view) return;
    viewer.setSwitch(`look-at-${view}`, true);
    viewer.show(view);
  }

  feedback(key: Key): Omit<Card, "title"> {
    const { value } = this;
    const isRight = key.accepted.includes(value);
    const held = key.misconceptions[value];
    const options = this.options((each) => {
      if (key.accepted.includes(each)) return "right";
      return each === value ? "wrong" : "spent";
    });
    const named = held && t("A common mistake: “{belief}” {truth}", { ...held });
    const text = [key.explanation, named, ...this.legendOfMarks()].filter(Boolean).join(" ");
    if (!value) return { text, options, actions: [] };
    const lead = isRight ? t("Right.") : t("Not quite.");
    return { tone: isRight ? "right" : "wrong", lead, text, options, actions: [] };
  }

  options(toneOf: (value: string) => Option["tone"]): Option[] {
    return this.question.choices.map(({ value, label }, index) => ({
      letter: letterOf(index),
      label,
      tone: toneOf(value),
      press: () => this.isOpen && this.choose(value),
    }));
  }

  /** What the marks on a set of cells mean. Each sentence comes only with its mark. */
  private legendOfMarks(): string[] {
    if (this.question.picks !== "cells") return [];
    const tones = new Set(this.viewer.annotations.cells.map(({ tone }) => tone));
    const ringed = this.value
      ? t("Green rings are the cells that you missed.")
      : t("Green rings are the cells that open.");
    return [
      ...(tones.has("right") ? [ringed] : []),
      ...(tones.has("wrong")
        ? [t("A red ✗ is a cell that you chose, but that this call does not open.")]
        : []),
    ];
  }

  private pick(place: Pointed): void {
    const { question, viewer } = this;
    const { cursor } = viewer.player;
    const isToggle = question.picks === "cells" && "cell" in place;
    const value = isToggle
      ? toggled(this.value, place.cell, cursor)
      : answerAt(place, question, cursor);
    if (value) this.choose(value);
  }

  choose(value: string): void {
    this.value = value;
    this.markOffers();
    if (this.question.picks !== "cells") this.submit(value);
  }

  private markOffers(): void {
    const { choices, picks } = this.question;
    const offers = choices.map(({ value }, index): [string, Note] => [
      value,
      { tone: value === this.value ? "chosen" : "offered", text: letterOf(index) },
    ]);
    const isOffered = picks !== "cells" && choices.some(({ value }) => value === this.value);
    const own: [string, Note][] = isOffered ? [] : [[this.value, { tone: "chosen", text: "" }]];
    this.mark([...(picks === "cells" ? [] : offers), ...own]);
  }

  /** A later mark on a place takes an earlier one's. */
  private mark(marks: [value: string, note: Note][]): void {
    const { viewer } = this;
    const isSet = this.question.picks === "cells";
    const cells = new Map<string, CellNote>();
    for (const [value, { tone, text }] of marks) {
      for (const cell of cellsOf(value, viewer.player.cursor)) {
        const missed = isSet && tone === "right" && !this.holds(String(cell));
        const sign = !isSet || tone === "wrong" ? text : "";
        const tint = isSet && tone === "chosen" ? 0.6 : 0;
        if (!isSet || tone !== "right" || missed)
          cells.set(String(cell), { cell, tone, text: sign, tint });
        else cells.delete(String(cell));
      }
    }
    const lines = new Map(marks.map(([value, note]) => [lineOf(value), note]));
    viewer.annotations = { cells: [...cells.values()], lines };
    viewer.changed();
  }

  private holds(cell: string): boolean {
    return this.value.split(/[:;]/).includes(cell);
  }
}
