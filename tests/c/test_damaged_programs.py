"""Whatever the input, the result is a run or a message with a line, never a traceback."""

import random
import re
from pathlib import Path

import pytest

from solvers.c.errors import CodeError
from solvers.i18n import LocalizedStr
from solvers.playground.programs import NoEntryError
from tests.support.playground import run_own

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.c"))
TOKEN = re.compile(r"""^#.*|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|[\w.]+|[-+<>=!&|]+|\S""", re.MULTILINE)
TYPES = "int char double void long unsigned float static".split()
NUMBERS = "0 1 -1 99 100000 2.5 NULL 4294967296 \"\" 'a'".split()
SIGNS = "+ - * / % & = == < , && << ->".split()


def damaged(source, dice):
    """With a token or two changed, mostly to one that still parses."""
    for _ in range(dice.randint(1, 2)):
        tokens = [each for each in TOKEN.finditer(source) if each[0][0] not in "#(){}[];"]
        at = dice.randrange(len(tokens))
        old = tokens[at][0]
        near = [each[0] for each in tokens[max(0, at - 60) : at + 60] if each[0].isidentifier()]
        if old in TYPES:
            choices = [*TYPES, f"{old} *"]
        elif old in SIGNS:
            choices = [*SIGNS, ""]
        else:
            cast = f"({dice.choice(TYPES[:4])} *){old}"
            choices = [
                *dice.choices(near or NUMBERS, k=8),
                dice.choice(NUMBERS),
                cast,
                f"&{old}",
                f"*{old}",
            ]
        source = source[: tokens[at].start()] + dice.choice(choices) + source[tokens[at].end() :]
    return source


def check(source, keep_going):
    try:
        ran = run_own(source, environment={"keep_going": keep_going}, max_steps=5000)
    except NoEntryError:
        return
    except CodeError as error:
        line = error.line
    else:
        if ran.status != "error":
            return
        assert isinstance(ran.error, LocalizedStr), ran.error
        line = ran.line
    assert line > 0


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.name)
def test_a_damaged_program_runs_or_is_explained_at_a_line(path):
    dice = random.Random(0)
    for turn in range(8):
        check(damaged(path.read_text(encoding="utf-8"), dice), keep_going=turn % 2)
