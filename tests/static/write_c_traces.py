"""Prints traces of C programs with probes, and what gcc's programs print at those probes."""

import json
import os
import random
import shutil
import tempfile
from pathlib import Path

from solvers.tracing.listing import describe
from tests.support.playground import run_own, under_gcc

PROBED = Path(__file__).parents[1] / "c" / "probed"
GLOBALS = """\
struct Box { int n, items[3]; int *at; } box = {1, {2, 3, 4}, &box.n};
int g = 5, table[4], *far = &g;
"""


class Function:
    """A random recursive function, with blocks that shadow, jumps, and all kinds of store."""

    def __init__(self, seed):
        self.dice, self.labels = random.Random(seed), 0

    def place(self, names):
        fixed = "g *p *far *box.at table[1] a[0] a[2] box.items[1] copy.n copy.items[2]".split()
        return self.dice.choice([*fixed, *(name for name in names if name in "xyz")])

    def probes(self, names):
        shown = [f"PROBE({self.place(names)});" for _ in range(3)]
        shown += [f"PROBE({name});" for name in sorted(names) if name in "xyzi"]
        return (
            f'LOCALS("{" ".join(sorted(names))}"); {" ".join(shown)} SAME(p, far); SAME(p, &a[1]);'
        )

    def block(self, names, depth, exits):
        dice, name = self.dice, self.dice.choice("xyz")
        lines = [f"int {name} = {dice.randint(0, 99)};"]
        names = names | {name}
        for _ in range(dice.randint(2, 4)):
            lines += [self.statement(names, depth, exits), self.probes(names)]
        return "{\n" + "\n".join(lines) + "\n}"

    def statement(self, names, depth, exits):
        dice, a, b = self.dice, self.place(names), self.place(names)
        lasting = dice.choice(["&g", "&table[1]", "&box.items[1]", "&box.n"])
        match dice.randrange(10 if depth else 6):
            case 0:
                return f"{a} = ({b} + {dice.randint(1, 9)}) % 100;"
            case 1:
                return f"({a})++;"
            case 2:
                return f"{dice.choice(['far', 'box.at', 'p'])} = {lasting};"
            case 3:
                return dice.choice(["copy = box;", "memcpy(a, table, sizeof a);", "p = a + 1;"])
            case 4:
                return f"if (n && fuel-- > 0) f(n - 1, &{a}, {b}, copy);"
            case 5:
                return f"if ({a} % 2) {dice.choice(exits)};"
            case 6:
                body = self.block(names | {"i"}, depth - 1, [*exits, "break", "continue"])
                return f"for (int i = 0; i < 2; i++) {body}"
            case 7:
                self.labels += 1
                label = f"past{self.labels}"
                return f"{self.block(names, depth - 1, [*exits, f'goto {label}'])} {label}:;"
            case 8:
                arms = [self.block(names, depth - 1, [*exits, "break"]) for _ in range(2)]
                return f"switch ({a} % 2) {{ case 0: {arms[0]} default: {arms[1]} }}"
        return self.block(names, depth - 1, exits)

    def program(self):
        names = {"n", "p", "x", "copy", "a"}
        body = self.block(names, 2, ["return"]) + self.block(names, 2, ["return"])
        return (
            f"{GLOBALS}int fuel = 6;\n"
            f"void f(int n, int *p, int x, struct Box copy) {{ int a[3] = {{7, 8}};\n{body} }}\n"
            'int main(void) { int z = 3; f(2, &z, 4, box); LOCALS("z"); PROBE(z); }'
        )


def traced(code, folder):
    source = (PROBED / "probes.h").read_text() + code
    ran = run_own(source)
    assert ran.status == "done", (ran.error, ran.line, source)
    header = {"listing": describe(ran.listing), "boards": ran.boards}
    return {
        "header": header,
        "events": ran.events,
        "probes": under_gcc(source, folder).splitlines(),
    }


def traces():
    codes = {path.name: path.read_text() for path in sorted(PROBED.glob("*.c"))}
    codes |= {f"random {seed}": Function(seed).program() for seed in range(8)}
    with tempfile.TemporaryDirectory() as folder:
        return {name: traced(code, Path(folder)) for name, code in codes.items()}


print(json.dumps(traces() if shutil.which("gcc") or os.environ.get("CI") else {}))
