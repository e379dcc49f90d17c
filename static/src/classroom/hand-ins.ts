/** The boards that students have handed in. One click puts one on the projector. */

import { find, make, setHidden } from "../dom";
import { drawPreview } from "../exports/preview";
import type { Puzzle } from "../puzzles/puzzle";
import { t } from "../words";
import { type Setting, setupIn } from "./state";
import type { Teacher } from "./teacher";

interface HandIn {
  grid: string;
  passed: boolean;
  verdict: string;
  nickname: string | null;
}

const PREVIEW_PIXELS = 192;
const MOST_SHOWN = 300;

export class HandIns {
  private readonly dialog = find<HTMLDialogElement>("#hand-ins");
  private readonly named = find<HTMLInputElement>("[type=checkbox]", this.dialog);
  private listedFor: object | null = null;

  constructor(
    private readonly teacher: Teacher,
    private readonly puzzles: readonly Puzzle[],
    private readonly project: (setting: Setting, caption: string) => void,
  ) {
    this.named.addEventListener("change", () => void this.list());
  }

  draw(): void {
    const { desk } = this.teacher;
    if (this.dialog.open && desk !== this.listedFor) void this.list();
    this.listedFor = desk;
  }

  async open(): Promise<void> {
    this.named.checked = false;
    await this.list();
    this.dialog.showModal();
  }

  private async list(): Promise<void> {
    const { teacher, dialog } = this;
    const reply = await teacher.order<{ hand_ins: HandIn[] }>("hand-ins", {
      named: Number(this.named.checked),
    });
    const { task } = teacher.state;
    const puzzle = this.puzzles.find(({ name }) => name === task?.puzzle);
    if (!reply || !task || !puzzle) return;
    const tiles = reply.hand_ins
      .slice(0, MOST_SHOWN)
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
  }
}
