/** How the user is looking at a run: one state, which only these functions change. */

import { STAGE_SWITCHES, type Switches, type SwitchName } from "../setup/view";
import type { Cursor } from "../trace/cursor";
import type { Cell } from "../trace/events";
import { presentLine } from "../trace/frames";
import { positionOf } from "../trace/positions";
import type { Pointed } from "./highlight";

export const INSPECT = "inspect";

/** "choices" is a tab only on a narrow screen, and a lesson's page may show "none". */
export type Panel = "stack" | "code" | "tree" | "moments" | "choices" | "none";
export type MomentsList = "paths" | "bookmarks" | "cell";

/** Long work, such as saving a run. */
export interface Operation {
  title: string;
  /** How much is done, from 0 to 1. */
  share: number;
  cancel(): void;
}

export interface UiState {
  switches: Switches;
  /** The tool that the user chose. A hold may put another in hand. */
  tool: string;
  panel: Panel;
  list: MomentsList;
  presenting: boolean;
  /** Whether the run has no board, so that the tree takes its place. */
  boardless: boolean;
  /** Why the last thing that the user asked for did not happen. */
  errorText: string | null;
  /** Something worth knowing, which lapses when the cursor leaves `step`. */
  info: { text: string; step: number; undo?: () => void } | null;
  operation: Operation | null;
  /** The run whose advice the user has closed. */
  adviceClosedFor: Cursor | null;
  /** The step whose bookmark's note the user has closed. */
  noteClosedAt: number | null;
  /** The bookmark whose note should take the focus. Each request is another object. */
  noteToWrite: { step: number } | null;
  /** The cell that the keyboard is on, while the board has the focus. */
  cellFocus: Cell | null;
  /** The line that the keyboard is on, or 0 while the code lacks the focus. */
  lineFocus: number;
  /** Which of a program's files the code panel shows. It follows the run at each step. */
  file: string | null;
  pointed: Pointed | null;
  inspected: Cell | null;
}

const AT_FIRST: UiState = {
  switches: {},
  tool: INSPECT,
  panel: "stack",
  list: "bookmarks",
  presenting: false,
  boardless: false,
  errorText: null,
  info: null,
  operation: null,
  adviceClosedFor: null,
  noteClosedAt: null,
  noteToWrite: null,
  cellFocus: null,
  lineFocus: 0,
  file: null,
  pointed: null,
  inspected: null,
};

export class Ui {
  private present = AT_FIRST;
  private followed: { cursor: Cursor; step: number } | null = null;

  constructor(
    private readonly cursor: () => Cursor,
    private readonly changed: () => void,
  ) {}

  get state(): Readonly<UiState> {
    return this.present;
  }

  /** `name` may also be one that the puzzle declares. */
  setSwitch(name: SwitchName | (string & {}), on: boolean): void {
    const switches = { ...this.present.switches, [name]: on };
    // An empty projector would show nothing to click on.
    if (!STAGE_SWITCHES.every((each) => switches[each])) this.set({ switches });
  }

  toggleSwitch(name: SwitchName | (string & {})): void {
    const switches: Switches<string> = this.present.switches;
    this.setSwitch(name, !switches[name]);
  }

  /** Of the switches in `names`, turns on those in `on` and turns off the rest. */
  setSwitches(names: readonly string[], on: readonly string[]): void {
    for (const name of names) this.setSwitch(name, on.includes(name));
  }

  chooseTool(tool: string): void {
    this.set({ tool });
    this.clearMessage();
  }

  showPanel(panel: Panel): void {
    this.set({ panel });
  }

  showFile(file: string): void {
    this.set({ file });
  }

  /** Leaves the tab of choices, which on a phone hides the run. */
  leaveChoices(panel: Panel): void {
    if (this.present.panel === "choices") this.showPanel(panel);
  }

  /** Chooses the list without bringing the Moments panel to the front. */
  chooseList(list: MomentsList): void {
    this.set({ list });
  }

  showList(list: MomentsList): void {
    this.set({ panel: "moments", list });
  }

  setPresenting(presenting: boolean): void {
    this.set({ presenting });
    if (presenting) this.leaveChoices("stack");
  }

  setBoardless(boardless: boolean): void {
    this.set({ boardless });
  }

  showError(errorText: string): void {
    this.set({ errorText, info: null });
  }

  /** `undo` takes back what the text reports. */
  showInfo(text: string, undo?: () => void): void {
    this.set({ errorText: null, info: { text, step: this.cursor().step, undo } });
  }

  clearInfo(): void {
    this.set({ info: null });
  }

  clearMessage(): void {
    this.set({ errorText: null, info: null });
  }

  /** Clears the message if it is still this one. */
  retract(text: string | null): void {
    const { errorText, info } = this.present;
    if (text !== null && (errorText === text || info?.text === text)) this.clearMessage();
  }

  showOperation(operation: Operation | null): void {
    this.set({ operation });
  }

  closeAdvice(): void {
    this.set({ adviceClosedFor: this.cursor() });
  }

  closeNote(): void {
    this.set({ noteClosedAt: this.cursor().step });
  }

  writeNote(): void {
    this.set({ noteToWrite: { step: this.cursor().step } });
    this.showList("bookmarks");
  }

  /** Drops what belonged to a step that the cursor has left. */
  followCursor(): void {
    this.followFile();
    const { info, noteClosedAt } = this.present;
    const { step } = this.cursor();
    if (info && info.step !== step) this.clearInfo();
    if (noteClosedAt !== step) this.set({ noteClosedAt: null });
  }

  focusCell(cell: Cell | null): void {
    this.set({ cellFocus: cell, pointed: cell && { cell } });
  }

  focusLine(lineFocus: number): void {
    this.set({ lineFocus });
  }

  point(pointed: Pointed | null): void {
    if (JSON.stringify(pointed) !== JSON.stringify(this.present.pointed)) this.set({ pointed });
  }

  inspect(inspected: Cell): void {
    this.set({ inspected });
    this.showList("cell");
  }

  /** Forgets the cells and calls that were chosen, which another board or program lacks. */
  forgetPlaces(): void {
    this.set({ inspected: null, pointed: null });
  }

  private followFile(): void {
    const cursor = this.cursor();
    const { step, listing } = cursor;
    if (!listing.files || (this.followed?.cursor === cursor && this.followed.step === step)) return;
    this.followed = { cursor, step };
    const { file } = positionOf(listing, presentLine(cursor));
    if (file && file !== this.present.file) this.showFile(file);
  }

  private set(changes: Partial<UiState>): void {
    const names = Object.keys(changes) as (keyof UiState)[];
    if (names.every((name) => changes[name] === this.present[name])) return;
    this.present = { ...this.present, ...changes };
    this.changed();
  }
}
