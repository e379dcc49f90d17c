import sys

import pytest

from tests.support.python_programs import Played

GAME = """\
import random, time
from datetime import datetime

class Game:
    def __init__(self):
        self.mines = [[int(random.random() < 0.1) for _ in range(6)] for _ in range(6)]
        self.shown = [["#"] * 6 for _ in range(6)]

    def reveal(self, r, c, reach):
        if 0 <= r < 6 and 0 <= c < 6 and reach and self.shown[r][c] == "#":
            self.shown[r][c] = str(self.mines[r][c])
            self.reveal(r + 1, c, reach - 1)
            self.reveal(r, c + 1, reach - 1)

def moves():
    while True:
        try:
            r, c = map(int, input("Row and column: ").split())
        except EOFError:
            return
        except:
            print("Two numbers, please.")
        else:
            yield r, c

def main():
    game, start = Game(), time.time()
    for r, c in moves():
        game.reveal(r, c, 3)
        time.sleep(1)
        print(*map("".join, game.shown), time.time() - start, datetime.now(), random.random())

main()
"""
MOVES = ["0 0\n", "oops\n", "3 3\n", "0 4\n", ""]


def test_a_game_played_line_by_line_is_the_game_typed_in_advance():
    played, typed = Played(GAME, seed=7).send(*MOVES), Played(GAME, MOVES, seed=7)
    assert played.status == "done"
    assert played.events == typed.events
    assert played.of_kind("input") == [(line,) for line in MOVES]
    assert len(played.of_kind("write")) > 10


def test_a_wait_shows_the_prompt_and_the_boards():
    played = Played(GAME)
    assert (played.output, played.job.is_over) == ("Row and column: ", False)
    assert (played.job.prompt.line, played.job.prompt.separator) == (18, " ")
    assert [board["name"] for board in played.job.boards.declared] == ["mines", "shown"]


def test_the_old_part_of_a_replay_is_not_traced():
    source = "import sys\nsys.seen.append(sys.gettrace())\ninput()\nsys.seen.append(sys.gettrace())"
    sys.seen = []
    Played(source).send("\n")
    assert [tracer is not None for tracer in vars(sys).pop("seen")] == [True, False, True]


@pytest.mark.parametrize(
    "loop",
    [
        "try: n = int(input()); break\n    except: print('again')",
        "try: n = int(input()); break\n    except BaseException: pass",
        "n = 0\n    try: n = int(input())\n    finally:\n        if not n: continue\n    break",
        "with suppress(BaseException): n = int(input()); break",
    ],
)
def test_a_loop_that_catches_everything_still_waits(loop):
    played = Played(f"from contextlib import suppress\nwhile True:\n    {loop}\nprint(n)")
    assert played.output == ""
    assert played.send("x\n", "4\n").output.endswith("4\n")


def test_a_loop_that_asks_again_after_the_end_of_the_input_is_stopped():
    played = Played("while True:\n    try: input()\n    except: pass", [""])
    assert "none left" in played.detail["error"]


@pytest.mark.parametrize(
    "start",
    [
        "print(os.urandom(8))",
        "g = [list(os.urandom(4)) for _ in range(4)]\nfor i in range(4): g[i][i] = 0",
        "sys.runs = getattr(sys, 'runs', 0) + 1\nif sys.runs > 1: del sys.runs; sys.exit()",
    ],
)
def test_a_replay_that_differs_says_so(start):
    played = Played(f"import os, sys\n{start}\nr, c = input().split()").send("1 1\n")
    assert "did something else" in played.detail["error"]


def test_a_finalizer_of_an_earlier_replay_is_not_heard():
    source = "import gc\nclass A:\n    def __del__(self): print('gone')\na = A()\na.me = a\ndel A\nfor _ in 'ab':\n    input()\n    gc.collect()"
    played = Played(source).send("\n", "\n")
    assert (played.status, played.output) == ("done", "")


@pytest.mark.parametrize(
    ("reading", "printed"),
    [
        ("sys.stdin.read().split()", "['1', '2', '墙']"),
        ("[line for line in sys.stdin]", r"['1 2\n', '墙\n']"),
        ("sys.stdin.read(1), input(), sys.stdin.readlines()", r"1  2 ['墙\n']"),
        ("sys.stdin.buffer.readline(), sys.stdin.buffer.read().decode()", "b'1 2\\n' 墙\n"),
        ("*open(0)", "1 2\n 墙\n"),
        ("io.TextIOWrapper(sys.stdin.buffer, encoding='gbk').read().split()[2]", "墙"),
        ("msvcrt.getch(), msvcrt.getwch(), msvcrt.getch(), input()", "b'1'   b'2' 墙"),
    ],
)
def test_the_input_is_read_in_its_usual_forms(reading, printed):
    played = Played(f"import io, sys, msvcrt\nprint({reading})")
    for line in ("1 2\n", "墙\n", ""):
        if played.job.prompt:
            played.send(line)
    assert played.output == f"{printed}\n"


@pytest.mark.parametrize(
    ("source", "separators"),
    [
        ("r, c = map(int, input().split(','))", [","]),
        ("move = input('Where?')\nx, y = move.split()", [" "]),
        ("import re\nparts = re.split(',(\\\\s)*', input('Input as row,col: '))", [","]),
        ("row = int(input())\ncol = int(input())", ["\n", None]),
        ("def ask(text): return int(input(text))\na = ask('行：')\nb = ask('列：')", ["\n", None]),
        ("rows = int(input('Rows: '))\ncols = int(input('Columns: '))", [None, None]),
        ("n = int(input('Choose: '))", [None]),
        ("words = input().split()", [None]),
    ],
)
def test_a_prompt_says_whether_it_wants_a_cell(source, separators):
    played, seen = Played(source), []
    while played.job.prompt:
        seen.append(played.job.prompt.separator)
        played.send("1\n")
    assert seen == separators


@pytest.mark.parametrize(
    ("source", "base"),
    [
        ("r = int(input('Row')) - 1\nc = int(input('Column')) - 1", 1),
        ("r, c = [int(v) - 1 for v in input().split()]", 1),
        ("parts = input('row col').split()\nr = int(parts[0]) - 1", 1),
        ("r, c = map(int, input().split())\nr, c = r - 1, c - 1\nm[r][c] = 1", 1),
        ("def dig(i, j): m[i - 1][j - 1] = 1\nr, c = map(int, input().split())\ndig(r, c)", 1),
        ("def dig(i, j): m[i][j] = m[i - 1][j]\nr, c = map(int, input().split())\ndig(r, c)", 0),
        ("r, c = map(int, input().split())\nif r <= len(m) - 1: m[r][c] = 1", 0),
    ],
)
def test_a_prompt_says_whether_1_is_taken_off_its_numbers(source, base):
    assert Played(source).job.prompt.base == base


def test_the_last_step_before_a_wait_is_on_the_line_that_reads():
    played = Played("def show():\n    print('#')\nkeys = [show(), input()]")
    assert played.events[-1][:2] == ("line", 3)


def test_getch_asks_for_a_key_and_gives_an_arrow_as_windows_does():
    played = Played("from msvcrt import getch\nprint(getch(), getch(), getch())\ninput()")
    assert played.job.prompt.wants_key
    assert played.send("↑\n", "w\n").output == "b'\\xe0' b'H' b'w'\n"
    assert not played.job.prompt.wants_key
