/** Shows a file's grid as it was read, with a legend that can be changed, until it is accepted. */

import { make, setAttribute, setHidden, setText } from "../../base/dom";
import type { ServerError } from "../../base/errors";
import { t } from "../../base/i18n";
import type { Lab } from "../../session/lab";
import type { Grid } from "../../setup/grid";
import { gridOf, LibraryDialog, type Site } from "./dialog";

const MAX_BYTES = 20 * 1024 * 1024;
const TYPING_PAUSE_MS = 350;
const OTHER_END: Record<string, string> = { start: "exit", exit: "start" };

interface Reply {
  boards: string[];
  board: number;
  rows: string[];
  legend: [symbol: string, role: string | null][];
  /** The name of each symbol that is a colour. Such a symbol is its CSS code. */
  colours: Record<string, string>;
  notes: string[];
  error: ServerError | null;
}

export class ImportDialog extends LibraryDialog {
  private readonly text = this.part<HTMLTextAreaElement>("textarea");
  private readonly which = this.part<HTMLSelectElement>(".which select");
  private source: Blob | null = null;
  private board: number | null = null;
  private chosen = new Map<string, string>();
  private areEndsSwapped = false;
  /** Whether the reading on show has them so. It lags while the server is asked. */
  private showsEndsSwapped = false;
  private legend = new Map<string, string | null>();
  private grid: Grid | null = null;
  /** Accepting waits for this, so that it never takes an earlier reading than the one asked for. */
  private reading: Promise<void> = Promise.resolve();
  private typing: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab, site: Site) {
    super("import", lab, site);
    this.onFile((file) => this.take(file));
    this.text.addEventListener("input", () => {
      clearTimeout(this.typing);
      this.show(null);
      this.typing = setTimeout(() => this.take(this.text.value), TYPING_PAUSE_MS);
    });
    this.which.addEventListener("change", () => {
      this.forgetChoices();
      this.board = Number(this.which.value);
      this.reread();
    });
    this.onClick(".swap", () => {
      const [solid = ""] = site.roles;
      const other: Record<string, string> = { [solid]: "open", open: solid };
      const hasDigits = this.legend.has("0") && this.legend.has("1");
      for (const [symbol, role] of this.legend) {
        const stays = hasDigits && symbol !== "0" && symbol !== "1";
        if (role) this.choose(symbol, stays ? role : (other[role] ?? role));
      }
      this.reread();
    });
    this.onClick(".swap-ends", () => {
      this.areEndsSwapped = !this.areEndsSwapped;
      this.reread();
    });
    this.onClick(".accept", () => void this.accept());
  }

  override open(): void {
    super.open();
    if (this.source) this.reread();
    else this.show(null);
  }

  take(source: Blob | string): void {
    this.text.value = typeof source === "string" ? source : "";
    setText(this.part(".file-name"), source instanceof File ? source.name : "");
    this.source = null;
    this.forgetChoices();
    this.open();
    const file = new Blob([source]);
    if (file.size > MAX_BYTES) {
      this.complain(
        t("The file is larger than the limit of {limit} MiB.", { limit: MAX_BYTES >> 20 }),
      );
    } else if (source !== "") {
      this.source = file;
      this.reread();
    }
  }

  private async accept(): Promise<void> {
    await this.reading;
    if (this.grid) this.use(this.grid);
  }

  private forgetChoices(): void {
    [this.board, this.chosen, this.areEndsSwapped] = [null, new Map(), false];
  }

  /** `role` is as the legend shows it. The server swaps the ends after it has given the roles. */
  private choose(symbol: string, role: string): void {
    this.chosen.set(symbol, this.showsEndsSwapped ? (OTHER_END[role] ?? role) : role);
  }

  private reread(): void {
    const query = [...this.chosen].flatMap(([symbol, role]) => [
      ["symbol", symbol],
      ["role", role],
    ]);
    if (this.board) query.push(["board", String(this.board)]);
    const { areEndsSwapped } = this;
    if (areEndsSwapped) query.push(["swap", "1"]);
    this.grid = null;
    this.reading = this.ask<Reply>("import", query, this.source ?? "").then((reply) => {
      if (!reply) return;
      this.showsEndsSwapped = areEndsSwapped;
      this.show(reply);
    });
  }

  private show(reply: Partial<Reply> | null): void {
    const { rows, error, notes = [], legend = [], colours = {}, boards = [], board } = reply ?? {};
    const grid = gridOf(rows);
    this.grid = error ? null : grid;
    this.legend = new Map(legend);
    this.preview(grid);
    setAttribute(this.part(".accept"), "aria-disabled", !this.grid);
    const size = grid
      ? [t("{rows} rows and {cols} columns.", { rows: grid.rows, cols: grid.cols })]
      : [];
    this.part(".guesses").replaceChildren(
      ...[...size, ...notes].map((note) => make("li", "", note)),
    );
    const names = new Map(Object.entries(colours));
    const focused = [...this.element.querySelectorAll(".meanings select")].indexOf(
      document.activeElement as Element,
    );
    this.part(".meanings").replaceChildren(
      ...legend.map(([symbol, role]) => this.meaning(symbol, role, names.get(symbol))),
    );
    this.element.querySelectorAll<HTMLElement>(".meanings select")[focused]?.focus();
    this.showSwaps(names.size > 0);
    setHidden(this.part(".which"), boards.length < 2);
    this.which.replaceChildren(
      ...boards.map((name, at) => new Option(`${at + 1} ${name}`, String(at + 1))),
    );
    this.which.value = String(board);
  }

  private showSwaps(hasColours: boolean): void {
    const [swap, swapEnds] = [this.part(".swap"), this.part(".swap-ends")];
    const [zero, one] = [this.legend.get("0"), this.legend.get("1")];
    const grounds = [this.site.roles[0], "open"];
    const hasDigits = grounds.every((role) => role === zero || role === one);
    const hasBoth = grounds.every((role) => [...this.legend.values()].includes(role ?? ""));
    setHidden(swap, !hasDigits && !(hasColours && hasBoth));
    setText(swap, hasDigits ? t("Swap 0 and 1") : t("Swap dark and light"));
    setHidden(swapEnds, !this.grid?.cells.includes("S"));
    setAttribute(swapEnds, "aria-pressed", this.showsEndsSwapped);
  }

  private meaning(symbol: string, role: string | null, colourName?: string): HTMLElement {
    const names: Record<string, string> = {
      wall: t("Wall"),
      open: t("Open cell"),
      start: t("Start"),
      exit: t("Exit"),
      both: t("Start and exit"),
      mine: t("Mine"),
      blocked: t("Blocked"),
    };
    const select = document.createElement("select");
    select.required = true;
    if (!role) select.append(new Option("?", ""));
    select.append(...this.site.roles.map((each) => new Option(names[each] ?? each, each)));
    select.value = role ?? "";
    select.addEventListener("change", () => {
      // The other symbols keep what is on show, but for an end, which only one can be.
      const isEnd = ["start", "exit", "both"].includes(select.value);
      for (const [other, shown] of this.legend) {
        if (shown) this.choose(other, isEnd && shown === select.value ? "open" : shown);
      }
      this.choose(symbol, select.value);
      this.reread();
    });
    if (!colourName) {
      return make("label", "", make("code", "", symbol === " " ? t("blank") : symbol), select);
    }
    const swatch = make("span", "colour-sample");
    swatch.style.background = symbol;
    swatch.title = colourName;
    select.setAttribute("aria-label", colourName);
    return make("label", "", swatch, select);
  }
}
