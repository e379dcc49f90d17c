import datetime
import random
import sys
import threading
import time

import pytest

from solvers.c.errors import CodeError
from solvers.playground.python.entry import mains_in
from solvers.tracing.listing import joined
from tests.support.python_programs import Played


def test_a_sibling_is_imported_in_any_letter_case_and_is_traced():
    played = Played(
        {
            "Maths.py": "def fact(n):\n    return n * fact(n - 1) if n else 1 // n",
            "play.py": "import maths\nfrom MATHS import fact\nprint(fact is maths.fact)\nfact(2)",
            "unused.py": "not python at all",
        },
        main="play.py",
    )
    assert (played.output, len(played.of_kind("visit"))) == ("True\n", 3)
    assert played.listing.position(played.events[-1][1]) == ("Maths.py", 2)
    assert "maths" not in sys.modules


def test_packages_work_and_a_sibling_shadows_the_library_only_for_the_run():
    played = Played(
        {
            "app/main.py": "from game.board import B\nimport queue, random\nprint(B(), queue.MINE, random.choice([1]))",
            "app/game/board.py": "from . import size\nfrom dataclasses import dataclass\n@dataclass\nclass B:\n    n: int = size.N",
            "app/game/size.py": "N = 9",
            "app/queue.py": "MINE = 1",
            "app/Random.py": "",
        }
    )
    assert played.output == "B(n=9) 1 1\n"
    assert hasattr(__import__("queue"), "Queue")


def test_a_broken_sibling_is_refused_with_its_line():
    with pytest.raises(CodeError) as caught:
        Played({"main.py": "import b\nprint()", "b.py": "\nx = = 1"}, main="main.py")
    assert caught.value.line == 4


@pytest.mark.parametrize(
    ("files", "mains"),
    [
        ({"a.py": "print()", "b.py": "import a\na.f()"}, ["b.py"]),
        ({"a.py": "print()", "main.py": "print()", "c.py": "def f(): pass"}, ["main.py", "a.py"]),
        ({"a.py": "def f(): pass", "b.py": "from a import f"}, ["b.py"]),
    ],
)
def test_the_main_file_is_one_that_acts_and_is_not_imported(files, mains):
    assert mains_in(joined(files, "python")) == mains


def test_data_files_are_read_by_bare_name_in_any_case():
    source = """\
import os, csv
from pathlib import Path
print(open("C:\\\\work\\\\MAZE.TXT", encoding="gbk").readlines())
print((Path(__file__).parent / "maze.txt").read_text().split(), Path("maze.txt").is_file())
print(os.path.exists("maze.txt"), os.path.exists("other.txt"), os.listdir("data"))
print(list(csv.reader(open("maze.txt", newline=""))))
open("other.txt")"""
    played = Played({"main.py": source, "data/maze.txt": "墙,1\n0\n"})
    assert played.output.splitlines() == [
        r"['墙,1\n', '0\n']",
        "['墙,1', '0'] True",
        "True False ['maze.txt']",
        "[['墙', '1'], ['0']]",
    ]
    assert played.detail["error"].startswith("FileNotFoundError")


def test_what_is_written_is_events_and_never_reaches_the_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = """\
import pickle
print("墙", 1, file=open("scores.txt", "a"))
input()
with open("scores.txt", "a") as file: file.write("2")
with open("scores.txt", "r+") as file: file.write("X")
print(open("scores.txt").read())
pickle.dump([1], open("save", "wb"))
print(pickle.load(open("save", "rb")))"""
    played = Played({"main.py": source, "scores.txt": "old "}).send("\n")
    assert played.of_kind("file")[:3] == [
        ("scores.txt", 0, "old 墙 1\n"),
        ("scores.txt", 8, "2"),
        ("scores.txt", 0, "Xld 墙 1\n2"),
    ]
    assert (played.output, list(tmp_path.iterdir())) == ("Xld 墙 1\n2\n[1]\n", [])


def test_a_file_counts_toward_the_limit_on_output():
    played = Played("file = open('a', 'w')\nwhile True: file.write('x' * 10**5)")
    assert played.status == "error"
    assert played.of_kind("file")[2][:2] == ("a", 65_536)


@pytest.mark.parametrize(
    ("source", "errors", "detail"),
    [
        ("sys.exit(3)", [], {"exit_code": 3}),
        ("sys.exit('lost')", [("lost\n",)], {"exit_code": 1}),
        ("print('a', 1, file=sys.stderr); exit()", [("a 1\n",)], {}),
        ("os._exit(2)", [], {"exit_code": 2}),
    ],
)
def test_error_output_and_the_exit_code_are_kept(source, errors, detail):
    played = Played(f"import os, sys\n{source}")
    assert (played.of_kind("stderr"), played.detail) == (errors, detail)


def test_a_console_that_is_set_up_for_windows_prints_as_any_other():
    source = """\
import io, os, sys
sys.stdout.reconfigure(encoding="gbk")
print("一")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="gb18030")
os.system("title Mines")
os.system("cls")
print("二")"""
    assert Played(source).output == "一\n\x1b[2J\x1b[H二\n"


def test_random_starts_from_the_seed():
    source = "import random\nprint(random.random())\nrandom.seed()\nprint(random.random())\nprint(random.Random().random())"
    numbers = [random.Random(seed).random() for seed in (5, 5, 6)]
    assert list(map(float, Played(source, seed=5).output.split())) == numbers


def test_the_clock_starts_at_the_seed_and_a_busy_wait_ends():
    source = """\
import time, datetime
start = time.time()
time.sleep(3600)
while time.time() - start < 3602: pass
now = datetime.datetime.now(datetime.timezone.utc)
print(int(start), now.strftime("%F %T"), time.gmtime().tm_hour, isinstance(now, datetime.date))
print(repr(datetime.date.today().replace(day=5)))"""
    real = time.time, datetime.datetime
    assert Played(source, seed=86_400).output.splitlines() == [
        "86400 1970-01-02 01:00:02 1 True",
        "datetime.date(1970, 1, 5)",
    ]
    assert (time.time, datetime.datetime) == real


def test_the_usual_packages_for_colours_need_no_installing():
    source = """\
from colorama import Fore, Style, init
from termcolor import cprint
init()
print(Fore.LIGHTRED_EX + "a" + Style.RESET_ALL)
cprint("b", "blue", "on_white")"""
    assert Played(source).output == "\x1b[91ma\x1b[0m\n\x1b[47m\x1b[34mb\x1b[0m\n"


def test_a_thread_that_is_only_for_its_stack_is_traced():
    source = "import threading\ndef f(): print(input())\nthreading.stack_size(2**26)\nthreading.Thread(target=f).start()"
    start, played = threading.Thread.start, Played(source).send("a\n")
    assert (played.output, len(played.of_kind("visit"))) == ("a\n", 1)
    assert threading.Thread.start is start
