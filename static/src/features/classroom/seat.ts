/** What a student's browser keeps of a class. docs/classroom.md has the format. */

import { randomId } from "../../base/random-id";
import type { Setting } from "./state";

interface Draft {
  /** The task or the run that the board began from. */
  of: number | string;
  grid: string;
}

/** Where a student was in a run of their own, when they left the page. */
export interface Moment {
  /** The key of the run's setup. */
  of: string;
  step: number;
  view: string[];
}

interface Kept {
  /** Whoever holds it is this student. */
  token: string;
  /** The student's own board. */
  draft?: Draft;
  /** Their board for the last task, which may be reopened after they have made another. */
  task?: Draft;
  moment?: Moment;
  /** What that board is run with, until the student is called back. */
  free?: Omit<Setting, "grid">;
  /** The last board that the student changed, which outlasts being called back. */
  last?: Setting;
}

export class Seat {
  private kept: Kept;
  private isForgotten = false;
  private readonly key: string;

  constructor(
    private readonly storage: Pick<Storage, "getItem" | "setItem" | "removeItem"> | null,
    code: string,
  ) {
    this.key = `recursion-lab-seat.1.${code}`;
    this.kept = this.read() ?? { token: randomId() };
  }

  get token(): string {
    return this.kept.token;
  }

  get lastBoard(): Setting | null {
    return this.kept.last ?? null;
  }

  draftFor(origin: number | string): string | null {
    return [this.kept.draft, this.kept.task].find((each) => each?.of === origin)?.grid ?? null;
  }

  get moment(): Moment | null {
    return this.kept.moment ?? null;
  }

  /** A free student's own board, though the teacher may have turned to another since. */
  get ownSetting(): (Setting & { id: number | string }) | null {
    const { draft, free } = this.kept;
    return draft && free ? { ...free, id: draft.of, grid: draft.grid } : null;
  }

  keep(changes: Omit<Kept, "token"> = {}): void {
    this.kept = { ...this.kept, ...changes };
    try {
      if (!this.isForgotten) this.storage?.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      // The seat then lasts as long as the page.
    }
  }

  forget(): void {
    this.isForgotten = true;
    this.storage?.removeItem(this.key);
  }

  private read(): Kept | null {
    try {
      const kept = JSON.parse(this.storage?.getItem(this.key) ?? "null");
      return typeof kept?.token === "string" ? kept : null;
    } catch {
      return null;
    }
  }
}
