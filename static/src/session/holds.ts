/** What a question, a lesson or a class imposes on the page. Each takes its own hold. */

import type { CellNote, Note } from "../canvas/note";
import type { Pointed } from "./highlight";
import type { Panel } from "./ui";

/** What a question or a hunt puts on the board and in the code. */
export interface Annotations {
  cells: CellNote[];
  lines: Readonly<Record<number, Note>>;
}

export interface Terms {
  /** The cursor goes no further than this step. */
  limit: number;
  /** Whether nothing may tell of the steps after the cursor's, since a question is about them. */
  hidesAhead: boolean;
  /** Whether the board is only to be looked at. */
  locked: boolean;
  /** Whether the user is building a board for a task. */
  building: boolean;
  /** Whether a teacher moves the cursor. */
  following: boolean;
  /** Whether the board shows what the game would hide, as a question about it needs. */
  revealing: boolean;
  /** What kind of place the open question asks for. */
  asking: "cell" | "line" | null;
  /** While it is set, a click on a cell, a frame or a line is an answer. */
  picker: ((place: Pointed) => void) | null;
  annotations: Annotations;
  /** The panel that feedback points to. */
  lookAt: Panel | null;
  hiddenPanels: readonly Panel[];
}

const FREE: Terms = {
  limit: Number.POSITIVE_INFINITY,
  hidesAhead: false,
  locked: false,
  building: false,
  following: false,
  revealing: false,
  asking: null,
  picker: null,
  annotations: { cells: [], lines: {} },
  lookAt: null,
  hiddenPanels: [],
};

/** The stricter of the two. Where only one can apply, it is the later hold's. */
function combined(earlier: Terms, hold: Partial<Terms>): Terms {
  const later = { ...FREE, ...hold };
  return {
    limit: Math.min(earlier.limit, later.limit),
    hidesAhead: earlier.hidesAhead || later.hidesAhead,
    locked: earlier.locked || later.locked,
    building: earlier.building || later.building,
    following: earlier.following || later.following,
    revealing: earlier.revealing || later.revealing,
    asking: later.asking ?? earlier.asking,
    picker: later.picker ?? earlier.picker,
    annotations: {
      cells: [...earlier.annotations.cells, ...later.annotations.cells],
      lines: { ...earlier.annotations.lines, ...later.annotations.lines },
    },
    lookAt: later.lookAt ?? earlier.lookAt,
    hiddenPanels: [...earlier.hiddenPanels, ...later.hiddenPanels],
  };
}

export class Holds {
  private readonly byOwner = new Map<object, Partial<Terms>>();
  private combined = FREE;

  constructor(private readonly changed: () => void) {}

  /** What all the holds come to. */
  get terms(): Readonly<Terms> {
    return this.combined;
  }

  /** Takes a hold, or replaces the terms of the owner's own. It may be called in every frame. */
  take(owner: object, terms: Partial<Terms>): void {
    this.byOwner.set(owner, terms);
    this.combine();
  }

  release(owner: object): void {
    this.byOwner.delete(owner);
    this.combine();
  }

  private combine(): void {
    const before = this.combined;
    this.combined = [...this.byOwner.values()].reduce<Terms>(combined, FREE);
    // A picker has no JSON, but a null one has, so its coming and going count too.
    if (JSON.stringify(before) !== JSON.stringify(this.combined)) this.changed();
  }
}
