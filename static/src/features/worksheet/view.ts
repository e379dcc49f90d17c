/** The worksheet of the run on show. It covers the page, which stays as it is underneath. */

import { make } from "../../base/dom";
import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { puzzleOf } from "../../puzzles/puzzle";
import type { Viewer } from "../../session/viewer";
import type { Cursor } from "../../trace/cursor";
import { LAST_STEP } from "../../trace/events";
import { NONE } from "../../trace/log";
import { hasFinishedCall, startingFunctions } from "./calls";
import { type PartName, paperOf, partTitles } from "./paper";
import { type Sheet, sheetOf } from "./sheet";

/** A program that is still running after this long gets a sheet of its first calls. */
const MAX_WAIT_MS = 3000;

let isOpen = false;

/** `run` starts the program, on a page where it may not have run yet. */
export async function openWorksheet(viewer: Viewer, run?: () => void): Promise<void> {
  if (isOpen) return;
  isOpen = true;
  try {
    const view = new SheetView(viewer, await finishedRun(viewer, run));
    await view.show();
  } catch (error) {
    if (!(error instanceof RefusalError)) throw error;
    if (error.message) viewer.ui.showError(error.message);
  } finally {
    isOpen = false;
  }
}

async function finishedRun(viewer: Viewer, run?: () => void): Promise<Cursor> {
  const { player } = viewer;
  if (player.cursor.log.length === 0) {
    if (!run) throw new RefusalError(t("Open a trace first."));
    run();
  }
  if (puzzleOf(viewer.display)) {
    throw new RefusalError(t("A puzzle's worksheet is in its lab, under Practise."));
  }
  const { log } = player.cursor;
  while (!log.ending && !log.isWaiting) {
    await player.fetch(LAST_STEP, AbortSignal.timeout(MAX_WAIT_MS));
    // A program that cannot run, or is edited meanwhile, loses its log. The page says why.
    if (player.cursor.log !== log) throw new RefusalError("");
    if (log.length > 0) break;
  }
  if (log.isWaiting && !hasFinishedCall(player.cursor)) {
    throw new RefusalError(t("The program waits for input. Type it, then choose Worksheet again."));
  }
  return player.cursor;
}

function button(label: string, className: string, press: () => void): HTMLElement {
  const element = make("button", className, label);
  element.addEventListener("click", press);
  return element;
}

class SheetView {
  private readonly dialog = document.createElement("dialog");
  private readonly paper = make("article", "paper");
  private readonly boxes = new Map<PartName, HTMLInputElement>();
  private readonly sides = [t("Worksheet"), t("Answer key")].map((label, side) =>
    button(label, "", () => {
      this.isKey = side === 1;
      this.draw();
    }),
  );
  private readonly starts: number[];
  private sheet: Sheet;
  private isKey = false;

  constructor(
    private readonly viewer: Viewer,
    private readonly cursor: Cursor,
  ) {
    this.starts = startingFunctions(cursor);
    this.sheet = sheetOf(cursor, viewer.draft, this.starts[0] ?? NONE);
  }

  /** Resolves once it is closed. It has an entry in the history, so that Back closes it too. */
  async show(): Promise<void> {
    const { dialog } = this;
    const tools = make(
      "div",
      "sheet-tools",
      ...this.sides,
      button(t("Print"), "primary", () => print()),
      button(t("Close"), "", () => dialog.close()),
    );
    const choices = make("div", "sheet-choices", ...this.partSwitches(), this.startChooser());
    dialog.className = "program-sheet";
    dialog.setAttribute("aria-label", t("Worksheet"));
    dialog.append(make("div", "worksheet", tools, choices, this.paper));
    this.viewer.player.pause();
    this.draw();
    document.body.append(dialog);
    document.body.classList.add("has-sheet");
    dialog.showModal();
    history.pushState(history.state, "");
    const back = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    await Promise.race([back, closed]);
    if (dialog.open) dialog.close();
    else history.back();
    dialog.remove();
    document.body.classList.remove("has-sheet");
    document.querySelector<HTMLElement>(".run-menu summary")?.focus();
    await back;
  }

  private partSwitches(): HTMLElement[] {
    return (Object.entries(partTitles()) as [PartName, string][]).map(([part, title]) => {
      const box = Object.assign(document.createElement("input"), { type: "checkbox" });
      const { output } = this.sheet;
      // With nothing printed, the question is a trick that the teacher must ask for.
      box.checked =
        part !== "output" || !output || output.lines.length > 0 || hasFailed(this.cursor);
      box.addEventListener("change", () => this.draw());
      this.boxes.set(part, box);
      return make("label", "switch", box, title);
    });
  }

  private startChooser(): HTMLElement | string {
    if (this.starts.length < 2) return "";
    const select = document.createElement("select");
    const { functions } = this.cursor.listing;
    select.append(...this.starts.map((start) => new Option(functions[start]?.name, String(start))));
    select.addEventListener("change", () => {
      try {
        this.sheet = sheetOf(this.cursor, this.viewer.draft, Number(select.value));
        this.draw();
      } catch (error) {
        if (!(error instanceof RefusalError)) throw error;
        this.paper.replaceChildren(make("p", "", error.message));
      }
    });
    return make("label", "switch", t("Start from"), select);
  }

  private draw(): void {
    const { sheet, isKey } = this;
    for (const [side, element] of this.sides.entries())
      element.setAttribute("aria-pressed", String(isKey === (side === 1)));
    for (const [part, box] of this.boxes)
      box.parentElement?.toggleAttribute("hidden", !sheet[part]);
    const parts = [...this.boxes].flatMap(([part, box]) =>
      box.checked && sheet[part] ? part : [],
    );
    this.paper.replaceChildren(...paperOf(sheet, parts, isKey));
  }
}

const hasFailed = ({ log }: Cursor): boolean => log.ending?.status === "error";
