"""`recursion-lab check`, and what the worker is given to observe with."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from webapp.cli import main, observer
from webapp.playground import runtime

SAMPLE = Path(__file__).parent.parent / "samples" / "exercise-v1.json"
DROPS = "def factorial(n):  # 阶乘\r\n  if n == 0:\r\n    return 1\r\n  n * factorial(n - 1)\r\n"


@pytest.fixture
def check(tmp_path, capfd, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "0")

    def run(exercise, source, *flags, name="answer.py", encoding="utf-8"):
        (tmp_path / name).write_bytes(source.encode(encoding))
        status = main(["check", str(exercise), str(tmp_path / name), *flags])
        out, err = capfd.readouterr()
        return status, json.loads(out) if flags else out + err

    return run


def test_a_wrong_answer_gets_its_smallest_input_and_its_diagnosis(check):
    status, verdict = check("factorial", DROPS, "--json", encoding="gbk")
    assert "then returns nothing" in verdict.pop("text")
    assert (status, verdict) == (0, {
        "passed": False,
        "input": "factorial(1)",
        "expected": "1",
        "got": "None",
        "diagnosis": "result-dropped",
        "line": 4,
    })  # fmt: skip


def test_a_teachers_model_answer_passes_their_file(check):
    model = json.loads(SAMPLE.read_text(encoding="utf-8"))["model"]["source"]
    assert check(SAMPLE, f"import os\nos.write(1, b'noise')\n{model}") == (0, "Passed.\n")


def test_one_endless_step_still_gets_a_verdict(check, monkeypatch):
    monkeypatch.setattr(observer, "MAX_SECONDS", 0.2)
    status, verdict = check("factorial", "def factorial(n):\n    sum(range(10**15))", "--json")
    assert (status, verdict["diagnosis"], verdict["input"]) == (0, "error", "factorial(0)")
    assert "took more than" in verdict["text"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda _: "def f(): pass", "is not an exercise file"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "from a newer version"),
        (lambda text: text.replace('"value"', '"grid"'), "exercise.harness.result is not valid"),
        (lambda text: text.replace('"python": "def', '"c": "def'), "cannot be answered in Python"),
    ],
)
def test_an_exercise_file_that_cannot_be_used_is_refused(check, tmp_path, change, message):
    path = tmp_path / "own.exercise.json"
    path.write_text(change(SAMPLE.read_text(encoding="utf-8")), encoding="utf-8-sig")
    status, said = check(path, DROPS)
    assert status == 2
    assert message in said


def test_an_unknown_exercise_is_refused_with_the_known_ones(check):
    status, said = check("factorail", DROPS)
    assert status == 2
    assert "factorial" in said


def test_the_worker_gets_no_model_answer_and_a_plain_run_no_observer():
    plain, observing = (
        zipfile.ZipFile(io.BytesIO(runtime._packages(name))).namelist()
        for name in ("packages.zip", "observer.zip")
    )
    assert not [name for name in plain if "exercises" in name]
    modules = {name.removeprefix("solvers/exercises/").partition(".")[0] for name in observing}
    assert "observing" in modules
    assert not [name for name in modules if "/" in name or "exercise" in name or name == "judging"]
