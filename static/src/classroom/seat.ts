/** What a student's browser keeps of a class. docs/classroom.md has the format. */

import { randomId } from "./state";

interface Kept {
  /** Whoever holds it is this student. */
  token: string;
  /** The student's own board, with the task or the run that it began from. */
  draft?: { of: number | string; grid: string };
}

export class Seat {
  private kept: Kept;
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

  draftFor(origin: number | string): string | null {
    return this.kept.draft?.of === origin ? this.kept.draft.grid : null;
  }

  keep(draft = this.kept.draft): void {
    this.kept = { ...this.kept, draft };
    try {
      this.storage?.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      // The seat then lasts as long as the page.
    }
  }

  forget(): void {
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
