/** A terminal's screen: text, colours and a cursor, as a program's escape codes leave them. */

export interface Style {
  /** 0 to 15 are the named colours, and any other is `#rrggbb`. */
  colour?: number | string;
  background?: number | string;
  bold?: boolean;
  inverse?: boolean;
  /** What the user typed, and what went to standard error. */
  stream?: "input" | "stderr";
}

export interface Span {
  text: string;
  style: Style;
}

/** A wide character is followed by an empty cell. */
interface Row {
  cells: string[];
  styles: Style[];
}

const PLAIN: Style = {};
/** A longer line wraps. */
const MAX_COLUMNS = 1000;
/** Rows scroll off the top once there are more of them, or of their cells, than this. */
const MAX_ROWS = 500;
const MAX_CELLS = 10_000;
const TAB_STOP = 8;
const MAX_CODE_LENGTH = 40;

const ESCAPE = "\x1b";
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: they are what a terminal reads
const PIECES = /\x1b[[]([\d;?]*)([A-Za-z])|\x1b[^[]|[\x00-\x1f]|[^\x00-\x1f]+/g;
const UNFINISHED = /\x1b([[][\d;?]*)?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: they are what a terminal reads
const WIDE = /[ᄀ-ᅟ⺀-꓏가-힣豈-﫿︰-﹏＀-｠￠-￦\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/u;

const emptyRow = (): Row => ({ cells: [], styles: [] });

export class Terminal {
  /** Whether rows have scrolled off the top. */
  hasScrolled = false;
  private rows = [emptyRow()];
  private row = 0;
  private col = 0;
  private saved: [row: number, col: number] = [0, 0];
  private style = PLAIN;
  private cellCount = 0;
  /** An escape code that the last write ended inside. */
  private unfinished = "";

  copy(): Terminal {
    const rows = this.rows.map(({ cells, styles }) => ({ cells: [...cells], styles: [...styles] }));
    return Object.assign(new Terminal(), this, { rows });
  }

  write(written: string, stream?: Style["stream"]): void {
    const text = this.unfinished + written;
    this.unfinished = UNFINISHED.exec(text.slice(-MAX_CODE_LENGTH))?.[0] ?? "";
    const whole = text.slice(0, text.length - this.unfinished.length);
    for (const [piece = "", numbers, command] of whole.matchAll(PIECES)) {
      if (command) this.obey(command, numbers ?? "");
      else if (piece < " ") this.control(piece);
      else this.print(piece, stream ? { ...this.style, stream } : this.style);
    }
  }

  /** The last `count` rows, each as stretches of one style. */
  lines(count = MAX_ROWS): Span[][] {
    let end = this.rows.length;
    while (end > this.row + 1 && this.rows[end - 1]?.cells.length === 0) end--;
    return this.rows.slice(Math.max(0, end - count), end).map(({ cells, styles }) => {
      const spans: Span[] = [];
      for (const [col, text] of cells.entries()) {
        const [last, style = PLAIN] = [spans.at(-1), styles[col]];
        if (last?.style === style) last.text += text;
        else spans.push({ text, style });
      }
      return spans;
    });
  }

  private get present(): Row {
    return this.rows[this.row] as Row;
  }

  private print(text: string, style: Style): void {
    for (const character of text) {
      if (this.col >= MAX_COLUMNS) this.moveTo(this.row + 1, 0);
      this.put(character, style);
      if (character > "\u10ff" && WIDE.test(character)) this.put("", style);
    }
  }

  private put(text: string, style: Style): void {
    const { cells, styles } = this.present;
    this.cellCount += Math.max(0, this.col + 1 - cells.length);
    while (cells.length < this.col) {
      cells.push(" ");
      styles.push(PLAIN);
    }
    // Half of a wide character cannot stay.
    if (text && cells[this.col] === "") cells[this.col - 1] = " ";
    if (cells[this.col + 1] === "") cells[this.col + 1] = " ";
    cells[this.col] = text;
    styles[this.col++] = style;
  }

  private control(code: string): void {
    const { row, col } = this;
    if (code === "\n") this.moveTo(row + 1, 0);
    else if (code === "\r") this.col = 0;
    else if (code === "\b") this.moveTo(row, col - 1);
    else if (code === "\t") this.moveTo(row, col + TAB_STOP - (col % TAB_STOP));
    else if (code === `${ESCAPE}c`) Object.assign(this, new Terminal());
    else if (code === `${ESCAPE}7`) this.obey("s", "");
    else if (code === `${ESCAPE}8`) this.obey("u", "");
  }

  private obey(command: string, parameters: string): void {
    // Those with a `?` show or hide the cursor, and the like.
    if (parameters.includes("?")) return;
    const numbers = parameters.split(";").map(Number);
    const [first = 0, second = 0] = numbers;
    const [{ row, col }, count] = [this, first || 1];
    const places: Record<string, [number, number]> = {
      A: [row - count, col],
      B: [row + count, col],
      C: [row, col + count],
      D: [row, col - count],
      E: [row + count, 0],
      F: [row - count, 0],
      G: [row, count - 1],
      H: [count - 1, second - 1],
      f: [count - 1, second - 1],
      u: this.saved,
    };
    const place = places[command];
    if (place) this.moveTo(...place);
    else if (command === "s") this.saved = [row, col];
    else if (command === "m") this.style = restyled(this.style, numbers);
    else if (command === "K") this.eraseInRow(first);
    else if (command === "J") this.eraseInScreen(first);
  }

  private moveTo(row: number, col: number): void {
    const { rows } = this;
    this.row = Math.max(0, Math.min(row, rows.length + MAX_ROWS));
    this.col = Math.max(0, Math.min(col, MAX_COLUMNS));
    while (rows.length <= this.row) rows.push(emptyRow());
    while (this.row > 0 && (rows.length > MAX_ROWS || this.cellCount > MAX_CELLS)) {
      this.cellCount -= rows.shift()?.cells.length ?? 0;
      this.row--;
      this.hasScrolled = true;
    }
  }

  /** `part` is 0 from the cursor on, 1 up to it, and otherwise all. */
  private eraseInRow(part: number): void {
    const { cells, styles } = this.present;
    if (part === 1) {
      cells.fill(" ", 0, this.col + 1);
      styles.fill(PLAIN, 0, this.col + 1);
      return;
    }
    const kept = part === 0 ? Math.min(this.col, cells.length) : 0;
    this.cellCount -= cells.length - kept;
    cells.length = styles.length = kept;
  }

  private eraseInScreen(part: number): void {
    this.eraseInRow(part);
    if (part !== 1) this.rows.length = this.row + 1;
    if (part !== 0) {
      for (let row = 0; row < this.row; row++) this.rows[row] = emptyRow();
      this.hasScrolled = false;
    }
    this.cellCount = this.rows.reduce((sum, { cells }) => sum + cells.length, 0);
  }
}

function restyled(before: Style, codes: number[]): Style {
  let style = { ...before };
  while (codes.length > 0) {
    const code = codes.shift() ?? 0;
    const [tens, unit] = [Math.floor(code / 10), code % 10];
    const part = tens === 3 || tens === 9 ? "colour" : "background";
    if (code === 0) style = {};
    else if (code === 1 || code === 22) style.bold = code === 1;
    else if (code === 7 || code === 27) style.inverse = code === 7;
    else if (code === 38 || code === 48) style[part] = extendedColour(codes);
    else if (tens === 3 || tens === 4) style[part] = unit === 9 ? undefined : unit;
    else if (tens === 9 || tens === 10) style[part] = 8 + (unit % 8);
  }
  return style;
}

/** Takes `5;N`, one of xterm's 256 colours, or `2;R;G;B` off the codes. */
function extendedColour(codes: number[]): number | string {
  const hex = (levels: number[]) =>
    `#${levels.map((level) => Math.min(level, 255).toString(16).padStart(2, "0")).join("")}`;
  if (codes.shift() === 2) return hex(codes.splice(0, 3));
  const index = codes.shift() ?? 0;
  if (index < 16) return index;
  if (index >= 232) return hex(Array(3).fill(8 + 10 * (index - 232)));
  const steps = [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6);
  return hex(steps.map((step) => step && 55 + 40 * step));
}
