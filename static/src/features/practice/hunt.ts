/** A bug whose name is kept back: watch it, pick the guilty line, and see the fix run. */

import { t } from "../../base/i18n";
import type { Note } from "../../canvas/note";
import type { Action, Activity, Card } from "../../panels/coach/card";
import type { Annotations } from "../../session/holds";
import type { Lab } from "../../session/lab";
import { withoutBug } from "../../setup/bugs";
import { EMPTY } from "../../setup/grid";
import { sourceLine } from "../../trace/frames";

/** As solvers/lessons/hunts.py describes it. */
export interface BugStory {
  title: string;
  /** What is seen on this grid. */
  symptom: string;
  grid: string;
  cause: string;
  guilty: number[];
  removed: string[];
  added: string[];
}

const MISSES_BEFORE_ANSWER = 2;
const MAX_SLOW_GRID_CELLS = 20;

export function markedLines(lines: number[], note: Note): Annotations {
  return { cells: [], lines: Object.fromEntries(lines.map((line) => [line, note])) };
}

/** A bug shows only at its run's end, so that must come within seconds. */
export function quicken({ player, setup, puzzle }: Lab): void {
  const isLarge = setup.grid.cells.split(EMPTY).length > MAX_SLOW_GRID_CELLS;
  player.setSpeed(Math.max(player.speed, puzzle.speed + (isLarge ? 3 : 2)));
}

export class Hunt implements Activity {
  isDone = false;
  private isFound = false;
  private wasShown = false;
  private readonly misses: number[] = [];

  constructor(
    private readonly lab: Lab,
    private readonly story: BugStory,
    private readonly brief: string,
  ) {
    this.hold();
    quicken(lab);
  }

  card(): Omit<Card, "title"> {
    const { story, misses } = this;
    const [guilty = 1] = story.guilty;
    if (this.isFound) {
      const fix: Action = { label: t("Run the fix"), look: "primary", press: () => this.runFix() };
      const found = this.wasShown
        ? t("Line {line} is to blame.", { line: guilty })
        : t("Found it.");
      const lead = this.isDone ? t("Mended.") : found;
      const { removed, added } = story;
      return {
        tone: "right",
        lead,
        text: story.cause,
        change: { removed, added },
        actions: this.isDone ? [] : [fix],
      };
    }
    const line = misses.at(-1);
    if (line === undefined) return { text: this.brief, actions: [] };
    const lines = this.lab.player.cursor.listing.source.split("\n").length;
    const first = Math.max(1, Math.min(guilty - (guilty % 3), lines - 3));
    const hint = t("Look at lines {first} to {last}.", { first, last: first + 3 });
    const press = () => {
      this.wasShown = true;
      this.accuse(guilty);
    };
    return {
      tone: "wrong",
      lead: t("Line {line} is innocent.", { line }),
      text: `${hint} ${this.brief}`,
      actions: misses.length < MISSES_BEFORE_ANSWER ? [] : [{ label: t("Show the line"), press }],
    };
  }

  stop(): void {
    this.lab.holds.release(this);
  }

  private hold(): void {
    const { lab, story, misses, isFound } = this;
    lab.holds.take(this, {
      picker: isFound ? null : (place) => "line" in place && this.accuse(place.line),
      annotations: isFound
        ? markedLines(story.guilty, { tone: "right", text: "✓" })
        : markedLines(misses, { tone: "wrong", text: "✗" }),
    });
  }

  private accuse(line: number): void {
    const { lab, story, misses } = this;
    if (!sourceLine(lab.player.cursor, line) || line === misses.at(-1)) return;
    this.isFound = story.guilty.includes(line);
    if (!this.isFound) misses.push(line);
    this.hold();
    lab.changed();
  }

  private runFix(): void {
    this.stop();
    this.isDone = true;
    this.lab.begin(withoutBug(this.lab.setup));
    this.lab.player.play();
  }
}
