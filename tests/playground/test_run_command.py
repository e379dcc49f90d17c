import gzip
import json
import os
import subprocess

import pytest

from tests.support.server import COMMAND, ROOT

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
    assert (head["version"], head["boards"][0]["name"]) == (2, "maze")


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
    assert "must end in .py or .c" in run("a.java", "")[2]


def test_damage_and_a_missing_main_each_name_their_flag(run):
    source = "#include <stdio.h>int f(int n){return n?n+f(n-1):0;}"
    assert "try --repair" in run("a.c", source)[2]
    assert (
        "f(n). Say which to call, and with what. Use --call." in run("a.c", source, "--repair")[2]
    )
    assert run("a.c", source, "--repair", "--call", "f(4)")[:2] == (0, "10\n")


def test_a_program_that_swallows_its_stop_still_ends(run):
    source = "while True:\n    try:\n        while True: pass\n    except: pass"
    status, out, _ = run("a.py", source, "--json", "--max-steps", "9000")
    assert (status, json.loads(out)["status"]) == (0, "step-limit")
