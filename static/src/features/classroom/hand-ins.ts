/** The boards that students have handed in. One click puts one on the projector. */

import { find, make, onEach, setHidden } from "../../base/dom";
import { t } from "../../base/i18n";
import type { Puzzle } from "../../puzzles/puzzle";
import { drawPreview } from "../grids/preview";
import { type Setting, setupIn } from "./state";
import type { Teacher } from "./teacher";

interface HandIn {
  grid: string;
  passed: boolean;
  verdict: string;
  nickname: string | null;
}

interface Listed {
  hand_ins: HandIn[];
  task: Setting;
  /** Of each of the class's tasks. */
  goals: string[];
}

const PREVIEW_PIXELS = 192;
const MAX_SHOWN_BOARDS = 300;

export class HandIns {
  private readonly dialog = find<HTMLDialogElement>("#hand-ins");
  private readonly named = find<HTMLInputElement>("[type=checkbox]", this.dialog);
  private readonly picker = find<HTMLSelectElement>("select", this.dialog);
  private drawn = "";
  private listedFor: object | null = null;

  constructor(
    private readonly teacher: Teacher,
    private readonly puzzles: readonly Puzzle[],
    private readonly project: (setting: Setting, caption: string) => void,
  ) {
    this.dialog.addEventListener("change", () => void this.list());
    onEach("[data-shows-boards]", "click", () => void this.open());
  }

  /** Lists the boards again when their numbers change. */
  update(): void {
    const { stats } = this.teacher;
    if (this.dialog.open && stats !== this.listedFor) void this.list();
    this.listedFor = stats;
  }

  async open(): Promise<void> {
    this.named.checked = false;
    this.picker.replaceChildren();
    if (!(await this.list())) return;
    this.teacher.errors.clear();
    find<HTMLDialogElement>("#task").close();
    if (!this.dialog.open) this.dialog.showModal();
  }

  private listTasks(goals: string[]): void {
    if (this.picker.length === goals.length) return;
    const chosen = this.picker.length ? this.picker.selectedIndex : goals.length - 1;
    const names = goals.map(
      (goal, index) => `${t("Task {number}", { number: index + 1 })} · ${goal}`,
    );
    this.picker.replaceChildren(...names.map((name) => make("option", "", name)));
    this.picker.selectedIndex = chosen;
    setHidden(this.picker, goals.length < 2);
  }

  /** Returns whether the server answered. */
  private async list(): Promise<boolean> {
    const { teacher, dialog } = this;
    const reply = await teacher.read<Listed>("hand-ins", {
      named: Number(this.named.checked),
      number: this.picker.selectedIndex + 1,
    });
    const puzzle = this.puzzles.find(({ name }) => name === reply?.task.puzzle);
    if (!reply || !puzzle) return false;
    const { task, goals } = reply;
    this.listTasks(goals);
    // Drawing the same tiles again would take the focus, and a click that has begun, from one.
    if (JSON.stringify(reply) === this.drawn) return true;
    this.drawn = JSON.stringify(reply);
    const tiles = reply.hand_ins
      .slice(0, MAX_SHOWN_BOARDS)
      .map(({ grid, passed, verdict, nickname }, index) => {
        const setting = { ...task, grid };
        const canvas = make("canvas", "") as HTMLCanvasElement;
        drawPreview(canvas, puzzle, setupIn(setting, puzzle), PREVIEW_PIXELS);
        const name = nickname ?? t("Board {number}", { number: index + 1 });
        const tile = make(
          "button",
          passed ? "passed" : "",
          canvas,
          make("bdi", "", `${passed ? "✓" : "✗"} ${name}`),
        );
        tile.title = verdict;
        tile.addEventListener("click", () => {
          dialog.close();
          this.project(setting, `${name} · ${verdict}`);
        });
        return tile;
      });
    find(".tiles", dialog).replaceChildren(...tiles);
    setHidden(find(".nobody", dialog), tiles.length > 0);
    return true;
  }
}
