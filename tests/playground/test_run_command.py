import gzip
import json
import os
import subprocess

import pytest

from solvers.errors import RefusalError
from tests.support.projects import FOLDER, MINES, OTHER_MAIN, windows_zip, zip_bomb
from tests.support.server import COMMAND, ROOT
from webapp.cli.program_files import open_program

MAZE = (ROOT / "tests/c/programs/maze.c").read_text(encoding="utf-8")


@pytest.fixture
def run(tmp_path):
    def ran(name, source, *flags, typed=b"", encoding="utf-8"):
        (tmp_path / name).write_bytes(source.encode(encoding))
        command = [*COMMAND, "run", str(tmp_path / name), *flags]
        env = os.environ | {"PYTHONIOENCODING": "utf-8"}
        done = subprocess.run(
            command, input=typed, capture_output=True, check=False, env=env, timeout=120
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return ran


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_a_textbook_program_runs_unchanged_and_saves_its_trace(run, encoding, tmp_path):
    trace = tmp_path / "run.rltrace"
    status, out, err = run(
        "迷宫.c", MAZE.replace("\n", "\r\n"), "--json", "--trace", trace, encoding=encoding
    )
    payload = json.loads(out)
    assert (status, err, payload["status"], payload["calls"], payload["max_depth"]) == (
        0,
        "",
        "done",
        112,
        27,
    )
    assert payload["output"].endswith("共 4 条\n")
    head = json.loads(gzip.decompress(trace.read_bytes()).split(b"\n")[0])
    assert (head["version"], head["boards"][0]["name"]) == (3, "maze")


def test_input_comes_from_standard_input_and_deep_recursion_may_be_asked_for(run):
    source = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and 1 + f(n - 1)\nprint(f(int(input())))"
    assert run("deep.py", source, typed=b"50000\n") == (
        0,
        "50000\n",
        "recursion-lab: Calls: 50001. Greatest depth: 50001.\n",
    )


def test_a_fault_in_the_run_is_status_0_and_one_in_the_code_is_2(run):
    status, out, err = run("a.c", "int main() {\nint a[2];\na[2] = 0; }", "--json")
    assert (status, json.loads(out)["status"], "Line 3: The index 2" in err) == (0, "error", True)
    assert run("a.py", "x = 1\nif x") == (
        2,
        "",
        "recursion-lab: Line 2: This is not valid Python: expected ':'\n",
    )
    assert "must end in .py, .c or .cpp" in run("a.java", "")[2]


def test_damage_and_a_missing_main_each_name_their_flag(run):
    source = "#include <stdio.h>int f(int n){return n?n+f(n-1):0;}"
    assert "try --repair" in run("a.c", source)[2]
    assert (
        "f(5). Say which to call, and with what. Use --call." in run("a.c", source, "--repair")[2]
    )
    assert run("a.c", source, "--repair", "--call", "f(4)")[:2] == (0, "10\n")


def test_a_program_that_swallows_its_stop_still_ends(run):
    source = "while True:\n    try:\n        while True: pass\n    except: pass"
    status, out, _ = run("a.py", source, "--json", "--max-steps", "9000")
    assert (status, json.loads(out)["status"]) == (0, "step-limit")


def command(*words, typed=""):
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}
    ran = [*COMMAND, "run", *words]
    return subprocess.run(
        ran, input=typed, capture_output=True, check=False, env=env, encoding="utf-8", timeout=120
    )


def test_a_zip_runs_once_its_main_is_chosen_and_its_trace_holds_every_file(tmp_path):
    archive = windows_zip(tmp_path / "a.zip", MINES | {"练习.c": OTHER_MAIN})
    assert "test.c, 练习.c. Say which. Use --main." in command(archive).stderr
    trace = tmp_path / "run.rltrace"
    done = command(archive, "--main", "TEST.c", "--seed", "7", "--trace", trace, typed="0 0\n")
    assert done.stdout == "翻开 4\n"
    assert "Left out, as neither code nor data: .vs, x64, 扫雷.sln" in done.stderr
    program = json.loads(gzip.decompress(trace.read_bytes()).split(b"\n")[0])["program"]
    assert {each["name"]: each["text"] for each in program["files"]}.items() >= MINES.items()
    assert (program["main"], program["seed"], program["input"]) == ("test.c", 7, "0 0\n")


def test_headers_are_found_beside_the_files_that_include_them():
    named = [str(FOLDER / name) for name in ("game.c", "test.c")]
    assert list(open_program(named, None).project.files) == ["game.c", "test.c", "game.h"]


def test_a_fault_in_a_folder_is_placed_in_its_file(tmp_path):
    (tmp_path / "main.py").write_text("import sys, b\nprint('oh', file=sys.stderr)\nb.f()")
    (tmp_path / "b.py").write_text("def f():\n    1 / 0")
    done = command(tmp_path, "--json")
    payload = json.loads(done.stdout)
    assert (payload["file"], payload["line"], payload["stderr"]) == ("b.py", 2, "oh\n")
    assert "b.py, line 2: " in done.stderr


def test_a_lone_python_file_still_uses_the_disk_around_it(run, tmp_path):
    (tmp_path / "sibling.py").write_text(f"NAME = {str(tmp_path / 'data.txt')!r}")
    (tmp_path / "data.txt").write_text("read")
    source = "from sibling import NAME\nprint(open(NAME).read())\nwith open(NAME, 'a') as f: f.write('!')"
    assert run("a.py", source)[:2] == (0, "read\n")
    assert (tmp_path / "data.txt").read_text() == "read!"


def test_a_cpp_file_runs_whether_it_is_cpp_or_plain_c(run):
    assert run("a.cpp", "#include <iostream>\nint main() { std::cout << 5; }")[1].strip() == "5"
    assert json.loads(run("a.cpp", "int main() { return 3; }", "--json")[1])["exit_code"] == 3


@pytest.mark.parametrize(("stated_size", "reason"), [(None, "up to 50 files"), (9, "is damaged")])
def test_a_zip_bomb_is_refused(tmp_path, stated_size, reason):
    with pytest.raises(RefusalError, match=reason):
        open_program([str(zip_bomb(tmp_path / "a.zip", stated_size))], None)
