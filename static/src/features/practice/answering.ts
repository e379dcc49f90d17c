/** Lets a question be answered on the board, the stack or the code, and marks the answers there. */

import { t } from "../../base/i18n";
import type { CellNote, Note } from "../../canvas/note";
import type { Action, Card, Option } from "../../panels/coach/card";
import type { Pointed } from "../../session/highlight";
import type { Annotations, Terms } from "../../session/holds";
import type { Panel } from "../../session/ui";
import type { Viewer } from "../../session/viewer";
import { sameCell } from "../../setup/grid";
import type { Misconception } from "../questions/question";
import {
  type Answer,
  answerAt,
  byLine,
  cellsOf,
  entryFor,
  isAmong,
  sameAnswer,
  toggled,
} from "./answer";
import { type Key, letterOf, type Posed } from "./question";

export const PANEL_FOR: Partial<Record<Posed["picks"], Panel>> = { line: "code", call: "stack" };

type Mark = [value: Answer, note: Note];

export class Answering {
  /** What has been given, or for a set of cells what is being put together. */
  value: Answer | null = null;
  /** A wrong first try, after which the question stays open. */
  missed: Answer | null = null;
  private isOpen = false;
  /** Set once the answer is revealed. */
  private key: Key | null = null;

  constructor(
    private readonly viewer: Viewer,
    readonly question: Posed,
    private readonly submit: (value: Answer) => void,
  ) {}

  /** What the question asks of the page, for its owner's hold. */
  get terms(): Partial<Terms> {
    const { key, question } = this;
    // Nobody can predict a flood without knowing where the mines are.
    const always = { revealing: true };
    if (key) return { ...always, annotations: this.verdicts(key), lookAt: this.refutedBy(key) };
    if (!this.isOpen) return always;
    const { picks } = question;
    return {
      ...always,
      asking: picks === "line" ? "line" : picks.startsWith("cell") ? "cell" : null,
      picker: (place) => this.pick(place),
      annotations: this.choiceMarks(),
    };
  }

  open(): void {
    if (this.isOpen) return;
    const { ui, terms, player } = this.viewer;
    [this.isOpen, this.key] = [true, null];
    // A program's question is worked out from its code, which on a phone shares a place with the stack.
    // A typed question may be about any panel, so the one that its author put in front stays.
    const isOnCode = !player.cursor.listing.roles && this.question.kind !== "typed";
    const needsCode = isOnCode && !terms.hiddenPanels.includes("code");
    const panel = PANEL_FOR[this.question.picks] ?? (needsCode ? "code" : null);
    if (panel) ui.showPanel(panel);
    else ui.leaveChoices("stack");
  }

  /** Takes no more answers. */
  close(): void {
    // It may say that the run waits for an answer.
    if (this.isOpen) this.viewer.ui.clearInfo();
    this.isOpen = false;
  }

  asking(): Omit<Card, "title"> {
    const { question, value } = this;
    const hints = {
      cell: t("Click a cell, or choose:"),
      cells: t("Click the cells, or start from one of these:"),
      call: this.viewer.player.cursor.rows
        ? t("Click its frame or its cell, or choose:")
        : t("Click its frame, or choose:"),
      line: t("Click a line of the code, or choose:"),
      choice: "",
    };
    const options = this.options((each) => {
      if (sameAnswer(each, this.missed)) return "wrong";
      return sameAnswer(each, value) ? "chosen" : "offered";
    });
    const isReady = value?.type === "cells" && value.cells.length > 0;
    const actions: Action[] = isReady
      ? [{ label: t("Answer"), look: "primary", press: () => this.submit(value) }]
      : [];
    const text = actions.length
      ? t("Not sent yet: press Answer when you are ready.")
      : hints[question.picks];
    return { lead: question.prompt, text, options, actions };
  }

  /** Marks the answer that was given as wrong, and takes another. A set of cells stays, to be mended. */
  tryAgain(): void {
    this.missed = this.value;
    if (this.question.picks !== "cells") this.value = null;
  }

  /** Marks the right answer and a wrong one, and shows the panel that tells them apart. */
  reveal(key: Key): void {
    this.close();
    this.key = key;
    const panel = this.refutedBy(key);
    if (panel) this.viewer.ui.showPanel(panel);
  }

  feedback(key: Key): Omit<Card, "title"> {
    const { value } = this;
    const isRight = isAmong(key.accepted, value);
    const held = this.misconceptionIn(key);
    const options = this.options((each) => {
      if (isAmong(key.accepted, each)) return "right";
      return isAmong(this.tries, each) ? "wrong" : "spent";
    });
    const named =
      held && t("A common mistake: “{belief}” {truth}", { belief: held.belief, truth: held.truth });
    const text = [key.explanation, named, ...this.legendOfMarks(key)].filter(Boolean).join(" ");
    if (!value) return { text, options, actions: [] };
    const lead = isRight ? t("Right.") : t("Not quite.");
    return { tone: isRight ? "right" : "wrong", lead, text, options, actions: [] };
  }

  options(toneOf: (value: Answer) => Option["tone"]): Option[] {
    return this.question.choices.map(({ value, label }, index) => ({
      letter: letterOf(index),
      label,
      tone: toneOf(value),
      press: () => this.isOpen && this.choose(value),
    }));
  }

  /** What the marks on a set of cells mean. Each sentence comes only with its mark. */
  private legendOfMarks(key: Key): string[] {
    if (this.question.picks !== "cells") return [];
    const tones = new Set(this.verdicts(key).cells.map(({ tone }) => tone));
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
      ? toggled(this.value, place.cell)
      : answerAt(place, question.picks, cursor);
    if (value && this.isOpen) this.choose(value);
  }

  choose(value: Answer): void {
    if (this.question.picks !== "cells" && sameAnswer(value, this.missed)) return;
    this.value = value;
    this.viewer.changed();
    if (this.question.picks !== "cells") this.submit(value);
  }

  /** The latest first. */
  private get tries(): Answer[] {
    return [this.value, this.missed].filter((each) => each !== null);
  }

  private misconceptionIn({ misconceptions }: Key): Misconception | undefined {
    return this.tries.map((each) => entryFor(misconceptions, each)).find(Boolean);
  }

  /** The panel that shows a wrong answer's misconception to be wrong, of those on the page. */
  private refutedBy(key: Key): Panel | null {
    const wanted = this.misconceptionIn(key)?.view;
    const panels: Panel[] = wanted ? [wanted, "stack"] : [];
    return panels.find((panel) => !this.viewer.terms.hiddenPanels.includes(panel)) ?? null;
  }

  private choiceMarks(): Annotations {
    const { choices, picks } = this.question;
    const lettered = choices.map(
      ({ value }, index): Mark => [
        value,
        { tone: sameAnswer(value, this.value) ? "chosen" : "offered", text: letterOf(index) },
      ],
    );
    const isLettered = picks !== "cells" && entryFor(choices, this.value);
    const own: Mark[] =
      isLettered || !this.value ? [] : [[this.value, { tone: "chosen", text: "" }]];
    const missed: Mark[] = this.missed ? [[this.missed, { tone: "wrong", text: "✗" }]] : [];
    return this.annotationsOf([...(picks === "cells" ? [] : [...lettered, ...missed]), ...own]);
  }

  private verdicts({ accepted }: Key): Annotations {
    const marks = accepted.map((each): Mark => [each, { tone: "right", text: "✓" }]);
    if (this.value && !isAmong(accepted, this.value))
      marks.unshift([this.value, { tone: "wrong", text: "✗" }]);
    return this.annotationsOf(marks);
  }

  /** A later mark on a place takes an earlier one's. */
  private annotationsOf(marks: Mark[]): Annotations {
    const { viewer } = this;
    const isSet = this.question.picks === "cells";
    const given = cellsOf(this.value, viewer.player.cursor);
    const cells = new Map<string, CellNote>();
    for (const [value, { tone, text }] of marks) {
      for (const cell of cellsOf(value, viewer.player.cursor)) {
        const missed = isSet && tone === "right" && !given.some((each) => sameCell(each, cell));
        const sign = !isSet || tone === "wrong" ? text : "";
        const tint = isSet && tone === "chosen" ? 0.6 : 0;
        if (!isSet || tone !== "right" || missed)
          cells.set(String(cell), { cell, tone, text: sign, tint });
        else cells.delete(String(cell));
      }
    }
    return { cells: [...cells.values()], lines: byLine(marks) };
  }
}
