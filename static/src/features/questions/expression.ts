/** Arithmetic on a run's own values, to work out where a wrong belief leads. No program's code is run. */

/** An operand that a belief leaves out: `5 + LEFT_OUT` is 5. */
export const LEFT_OUT = Symbol("left out");
export type Operand = number | string | typeof LEFT_OUT | readonly Operand[];
type Lookup = (name: string) => Operand | undefined;

export const TOKEN = /[A-Za-z_$][\w$]*|\d+|'[^'\\]*'|"[^"\\]*"|[*]{2}|[/]{2}|\S/g;
const MAX_TOKENS = 80;
const PRECEDENCE = new Map(Object.entries({ "+": 1, "-": 1, "*": 2, "/": 2, "//": 2, "%": 2 }));

class Unreadable extends Error {}

/** Null unless it is made of whole numbers, strings, items of lists, `+ - * / // %`, `min`, `max` and `len`. */
export function evaluate(text: string, lookup: Lookup, isC: boolean): number | string | null {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) return null;
  try {
    const value = new Reader(tokens, lookup, isC).whole();
    return typeof value === "string" || typeof value === "number" ? value : null;
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

/** The arguments of `f(a, g(b, c))`, as they are written. */
export function argumentsIn(call: string): string[] {
  const parts = [""];
  let depth = 0;
  const inside = call.slice(call.indexOf("(") + 1, call.lastIndexOf(")"));
  for (const piece of inside.match(/'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[\s\S]/g) ?? []) {
    depth += Number("([{".includes(piece)) - Number(")]}".includes(piece));
    if (piece === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function fail(): never {
  throw new Unreadable();
}

const wholeNumber = (value: Operand | undefined): number =>
  Number.isSafeInteger(value) ? (value as number) + 0 : fail();

class Reader {
  constructor(
    private readonly tokens: string[],
    private readonly lookup: Lookup,
    private readonly isC: boolean,
  ) {}

  whole(): Operand {
    const value = this.operation();
    return this.tokens.length ? fail() : value;
  }

  private operation(lowest = 1): Operand {
    let left = this.item();
    for (;;) {
      const [sign = ""] = this.tokens;
      const precedence = PRECEDENCE.get(sign) ?? 0;
      if (precedence < lowest) return left;
      this.tokens.shift();
      left = this.apply(sign, left, this.operation(precedence + 1));
    }
  }

  private apply(sign: string, left: Operand, right: Operand): Operand {
    if (left === LEFT_OUT) return "+*".includes(sign) ? right : fail();
    if (right === LEFT_OUT) return left;
    if (sign === "+" && !this.isC && typeof left === "string" && typeof right === "string")
      return left + right;
    const [a, b] = [wholeNumber(left), wholeNumber(right)];
    const quotient = this.isC ? Math.trunc(a / b) : Math.floor(a / b);
    const division = { [this.isC ? "/" : "//"]: quotient, "%": a - b * quotient };
    const results: Record<string, number> = { "+": a + b, "-": a - b, "*": a * b, ...division };
    return wholeNumber(results[sign]);
  }

  private item(): Operand {
    let value = this.atom();
    while (this.skip("[")) {
      const place = wholeNumber(this.closedBy("]"));
      const isIndexed = typeof value === "string" || typeof value === "object";
      value = (isIndexed ? (value as readonly Operand[]).at(place) : null) ?? fail();
    }
    return value;
  }

  private atom(): Operand {
    const token = this.tokens.shift() ?? fail();
    if (token === "-") return wholeNumber(-wholeNumber(this.item()));
    if (token === "(") return this.closedBy(")");
    if (/^\d/.test(token)) return wholeNumber(Number(token));
    if (/^['"]./.test(token)) return token.slice(1, -1);
    if (!this.skip("(")) return this.lookup(token) ?? fail();
    const first = this.operation();
    if (token === "len" && this.skip(")"))
      return typeof first === "string" || typeof first === "object" ? first.length : fail();
    if ((token !== "min" && token !== "max") || !this.skip(",")) fail();
    const operands: Operand[] = [first, this.closedBy(")")];
    const both = operands.filter((each) => each !== LEFT_OUT);
    return both.length ? Math[token](...both.map(wholeNumber)) : LEFT_OUT;
  }

  private closedBy(bracket: string): Operand {
    const value = this.operation();
    return this.skip(bracket) ? value : fail();
  }

  private skip(token: string): boolean {
    return this.tokens[0] === token && this.tokens.shift() === token;
  }
}
