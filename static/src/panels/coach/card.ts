/** What the coach, the strip above the board, says, and its buttons. */

export interface Action {
  label: string;
  press(): void;
  look?: "primary" | "quiet";
}

export interface Option {
  letter: string;
  label: string;
  tone: "offered" | "chosen" | "right" | "wrong" | "spent";
  /** For a class: how many chose it, and what share of all that is. */
  votes?: { text: string; share: number };
  press(): void;
}

export interface Card {
  title: string;
  text: string;
  tone?: "right" | "wrong";
  /** A verdict or a name, in bold before the text. */
  lead?: string;
  picture?: { src: string; alt: string };
  options?: Option[];
  /** Lines of code that go, and those that take their place. */
  change?: { removed: string[]; added: string[] };
  actions: Action[];
}

/** Something that the student is doing with the run. */
export interface Activity {
  readonly isDone: boolean;
  /** Called once a frame, before `card`, to follow the cursor. */
  update?(): void;
  card(): Omit<Card, "title">;
  stop(): void;
}
