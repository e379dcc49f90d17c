import gzip
import json
import os
import signal
import subprocess
import sys
import zlib

import pytest

from tests.support.grids import CLASSIC_MINES, open_room
from tests.support.server import COMMAND, ROOT, Server, Wire
from webapp.cli import main


@pytest.fixture
def solve(tmp_path, capsys):
    def run(grid, *flags):
        file = tmp_path / "迷宫 one.txt"
        file.write_text(grid.replace("/", "\n"), encoding="utf-8")
        return main(["solve", str(file), *flags]), *capsys.readouterr()

    return run


def spawn(*arguments, stdin=b"", **env):
    return subprocess.run(
        [*COMMAND, *arguments], input=stdin, capture_output=True, env=os.environ | env, check=False
    )


def test_it_draws_each_path(solve):
    status, out, err = solve("S.#/..E", "--solver", "all-paths")
    assert (status, err) == (0, "")
    assert "Path 1, length 4:\nS ↓ ██\n  → E\n\nPath 2" in out
    assert out.endswith("Paths found: 2.\nCalls: 9. Greatest depth: 4.\n")


def test_it_says_when_there_is_no_path(solve):
    status, out, _ = solve("S.#E/..#.", "--solver", "first-path")
    assert (status, "There is no path" in out) == (0, True)


def test_it_draws_the_board_and_names_its_guess(solve):
    _, out, err = solve(CLASSIC_MINES, "--solver", "reveal")
    assert out.startswith("0 0 0 1 ? ? ? ?\n")
    assert "0,0" in err
    assert "--click" in err


def test_json(solve):
    _, out, _ = solve("../..", "--solver", "first-path", "--json", "--start", "0,0", "--exit=1,0")
    path = [[0, 0], [0, 1], [1, 1], [1, 0]]
    assert json.loads(out) == {"status": "done", "calls": 4, "max_depth": 4, "paths": [path]}
    _, out, _ = solve(".*", "--solver", "reveal", "--json", "--click", "0,1")
    assert json.loads(out) == {"status": "done", "calls": 1, "max_depth": 1, "board": ["?*"]}


def test_a_limit_keeps_the_paths_so_far_and_says_what_to_try(solve):
    status, out, err = solve(open_room(5), "--solver", "all-paths", "--json", "--max-steps", "900")
    result = json.loads(out)
    assert (status, result["status"]) == (0, "step-limit")
    assert result["paths"]
    assert f"900 steps, when the calls had grown to {result['calls']}" in err
    assert "depth-first" in err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--solver bfs", '"bfs"'),
        ("--solver all-paths --order RRDL", '"RRDL"'),
        ("--solver all-paths --start 5", '"5"'),
        ("--solver all-paths --start -1,0", "-1,0 is off the grid"),
        ("--solver all-paths --exit 0,1", "0,1 is inside a wall"),
        ("--solver all-paths --click 0,0", '"click"'),
        ("--solver all-paths --wall @", 'no symbol "@"'),
        ("--solver all-paths --board 2", "from 1 to 1"),
        ("--solver all-paths --max-steps 0", "--max-steps"),
        ("--solver all-paths --max-steps lots", '"lots"'),
        ("--solver all-paths --colour", "--colour"),
        ("--solver reveal --start 0,0", "for mazes only"),
        ("", "--solver"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(solve, flags, cause):
    status, out, err = solve("S#E", *flags.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_a_missing_file_is_named(capsys):
    assert main(["solve", "nowhere.txt", "--solver", "reveal"]) == 2
    assert "no file nowhere.txt" in capsys.readouterr().err


@pytest.mark.parametrize(("encoding", "heading"), [("cp1252", "Path 1"), ("gbk", "第 1 条路径")])
def test_a_windows_code_page_gets_what_it_can_print(encoding, heading):
    flags = ("solve", "-", "--solver", "first-path")
    done = spawn(*flags, stdin=b"S.#\r\n..E", PYTHONIOENCODING=encoding, LANGUAGE="zh_CN")
    lines = done.stdout.decode(encoding).splitlines()
    assert lines[0].startswith(heading)
    assert lines[1:3] == ["S v ##", "  > E"]


def test_a_taken_port_gets_a_plain_message(server):
    done = spawn("--no-browser", "--port", str(server.port))
    assert done.returncode == 2
    (line,) = done.stderr.decode().splitlines()
    assert f"Port {server.port} is already in use" in line


@pytest.mark.skipif(os.name == "nt", reason="uses a POSIX signal and shell")
def test_it_opens_the_browser_and_stops_quietly_in_mid_run(tmp_path):
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    env = os.environ | {"BROWSER": f"sh -c 'echo %s > {opened}'"}
    command = [*COMMAND, "--port", "0", "--data-dir", str(tmp_path)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=env, **pipes) as process:
        try:
            greeting = process.stdout.readline()
            address = opened.read_text().strip()
            wire = Wire(int(address.rstrip("/").rpartition(":")[2]))
            wire.ask("start", {"run": 1, "solver": "all-paths", "grid": open_room(9)})
            for _ in range(8):
                wire.send("pull", {"run": 1, "count": 20_000})
            wire.reply()
        finally:
            process.send_signal(signal.SIGINT)
        with wire:
            assert process.communicate(timeout=60)[1] == ""
    assert address.startswith("http://127.0.0.1:")
    assert address in greeting


@pytest.mark.skipif(os.name == "nt", reason="there the server is a child, which kill would leave")
def test_run_py_serves_the_site():
    with Server((sys.executable, str(ROOT / "run.py"))) as running:
        assert json.loads(running.get("/healthz")) == {"status": "ok"}


def test_run_py_names_a_missing_prerequisite(tmp_path):
    (tmp_path / "run.py").write_bytes((ROOT / "run.py").read_bytes())
    command = [sys.executable, str(tmp_path / "run.py")]
    done = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, check=False)
    (line,) = done.stderr.decode().splitlines()
    assert (done.returncode, "Node.js 20" in line) == (1, True)


def test_a_trace_holds_the_run_as_the_format_says(solve, tmp_path):
    out = tmp_path / "run.rltrace"
    flags = ("--solver", "first-path", "--exit", "1,1", "--order", "drul", "--trace", str(out))
    assert solve("S.#/..E", *flags)[0] == 0
    *lines, last = gzip.decompress(out.read_bytes()).splitlines(keepends=True)
    head, *batches = map(json.loads, lines)
    events = [event for batch in batches for event in batch]
    assert (head["version"], head["grid"], head["settings"]) == (1, "S.#/.E.", {"order": "DRUL"})
    assert events[-1] == ["end", 0, "done", {}]
    assert json.loads(last) == {"steps": len(events), "crc32": zlib.crc32(b"".join(lines))}


@pytest.mark.parametrize("name", ["迷宫 one.txt", ".", "nowhere/run.rltrace"])
def test_a_trace_that_cannot_be_written_spoils_nothing(solve, tmp_path, name):
    status, out, err = solve("S.E", "--solver", "first-path", "--trace", str(tmp_path / name))
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["S.E"]


def test_convert_prints_the_grid_and_each_guess_with_its_flag():
    done = spawn("convert", "-", "--kind", "maze", "--to", "python", stdin=b"1,0,1\n1,0,1")
    assert "[2, 0, 2]," in done.stdout.decode()
    flags = [line.split()[-1] for line in done.stderr.decode().splitlines()]
    assert flags == ["--wall.", "--start.", "--exit."]


def test_a_bug_is_run_and_an_overflow_names_the_calls_that_repeat(solve):
    status, out, err = solve(
        "S../##E", "--solver", "all-paths", "--order", "LRUD", "--bug", "no-mark", "--json"
    )
    assert (status, json.loads(out)["status"]) == (0, "depth-limit")
    assert "These calls repeat: visit(0, 1) -> visit(0, 0) -> visit(0, 1)" in err
    _, out, _ = solve("S.E", "--solver", "first-path", "--bug", "ignored-result")
    assert "Yet the first call returned False" in out
