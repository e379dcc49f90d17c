/** What the library's dialogs share. */

import { find, onFileChosen, setHidden, setText } from "../../base/dom";
import { RefusalError } from "../../base/errors";
import { t } from "../../base/i18n";
import { LIT } from "../../canvas/palette";
import type { Lab } from "../../session/lab";
import { cellOf, EMPTY, type Grid } from "../../setup/grid";
import { drawPreview } from "./preview";

/** A cell whose symbol has no meaning yet. */
const STRAY = "?";
const MAX_RINGS = 200;
const PREVIEW_PIXELS = 576;

export interface Site {
  path: string;
  language: string;
  roles: string[];
}

export abstract class LibraryDialog {
  protected readonly element: HTMLDialogElement;
  private asked = 0;

  constructor(
    id: string,
    protected readonly lab: Lab,
    protected readonly site: Site,
  ) {
    this.element = find(`#${id}`);
  }

  open(): void {
    this.lab.player.pause();
    this.complain("");
    if (!this.element.open) this.element.showModal();
  }

  protected part<Found extends Element = HTMLElement>(selector: string): Found {
    return find<Found>(selector, this.element);
  }

  protected onClick(selector: string, action: () => void): void {
    this.part(selector).addEventListener("click", () => this.attempt(action));
  }

  protected onFile(take: (file: File) => void): void {
    const picker = this.part<HTMLInputElement>("[type=file]");
    this.onClick(".pick", () => picker.click());
    onFileChosen(picker, take);
  }

  protected complain(text: string): void {
    setText(this.part(".share-error"), text);
  }

  protected attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      this.complain(error.message);
    }
  }

  /** Null if a later question has taken this one's place. An error is shown here. */
  protected async ask<Reply>(
    job: string,
    query: string[][],
    body: Blob | string = "",
  ): Promise<Partial<Reply> | null> {
    const asking = ++this.asked;
    const params = new URLSearchParams([
      ...query,
      ["kind", this.lab.puzzle.name],
      ["lang", this.site.language],
    ]);
    const options = {
      method: "POST",
      body,
      headers: { "Content-Type": "application/octet-stream" },
    };
    this.element.ariaBusy = "true";
    const reply = await fetch(`${this.site.path}grids/${job}?${params}`, options)
      .then((response) => response.json())
      .catch(() => ({
        error: { message: t("The server does not answer. Check that it is running.") },
      }));
    if (asking !== this.asked) return null;
    this.element.ariaBusy = "false";
    this.complain(reply.error?.message ?? "");
    return reply;
  }

  /** Takes the place of the user's grid. Undo brings that back. */
  protected use(grid: Grid): void {
    // While the server was asked, the dialog may have been cancelled, or accepted a second time.
    if (!this.element.open) return;
    this.lab.edit(({ solver, options }) => ({
      grid,
      solver,
      options: this.lab.puzzle.listingOptions({ grid, solver, options }),
    }));
    this.element.close();
  }

  protected preview(grid: Grid | null): void {
    const canvas = this.part<HTMLCanvasElement>(".preview canvas");
    setHidden(canvas, !grid);
    if (grid) this.paint(canvas, grid, PREVIEW_PIXELS);
  }

  /** As the board will show it, with any mines on show. */
  protected paint(canvas: HTMLCanvasElement, grid: Grid, pixels: number): void {
    const { puzzle, setup: present } = this.lab;
    const setup = {
      ...present,
      grid: { ...grid, cells: grid.cells.replaceAll(STRAY, EMPTY) },
      options: {},
    };
    const pen = drawPreview(canvas, puzzle, setup, pixels);
    if (!pen) return;
    for (const { index } of [...grid.cells.matchAll(/[?]/g)].slice(0, MAX_RINGS)) {
      pen.text(cellOf(grid, index), STRAY, { size: 0.7, colour: LIT });
      pen.ring(cellOf(grid, index), 1, 0.1, LIT);
    }
  }
}

export function gridOf(rows: string[] | undefined): Grid | null {
  return rows?.[0] ? { rows: rows.length, cols: rows[0].length, cells: rows.join("") } : null;
}
