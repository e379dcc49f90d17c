"""Each example's recorded run, as the bundle has it, against CPython and gcc."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from solvers.examples.example import PROGRAMS, SUFFIXES
from solvers.examples.index import BOARD_PROGRAMS, EXAMPLES, GALLERY
from solvers.tracing.trace_file import read_batches, read_head
from tests.support.playground import under_gcc
from webapp import paths

MAX_COLUMNS = 47
FRACTAL = "sierpinski"  # drawn by a turtle in Python, and in characters in C
STRICT = ("-Wall", "-Werror", "-fsanitize=undefined", "-fno-sanitize-recover")

each_in_gallery = pytest.mark.parametrize("name", GALLERY)


def recording(name, language):
    file = (paths.BUNDLE / "examples" / EXAMPLES[name].trace_name(language)).read_bytes()
    head, events = read_head(file), [event for batch in read_batches(file) for event in batch]
    assert head["program"]["files"][0]["text"] == EXAMPLES[name].source(language), "build again"
    assert events[-1][2] == "done"
    functions = [function["name"] for function in head["listing"]["functions"]]
    visits = [event for event in events if event[0] == "visit"]
    return SimpleNamespace(
        output="".join(event[2] for event in events if event[0] == "output"),
        called=[functions[event[2]] for event in visits],
        numbers=[[each for each in event[3] if type(each) is int] for event in visits],
        nesting=[event[0] for event in events if event[0] in ("visit", "backtrack")],
    )


def calls_under_cpython(source):
    called = []

    def note(frame, event, _):
        code = frame.f_code
        if event == "call" and code.co_filename == "example" and f"def {code.co_name}(" in source:
            called.append(code.co_name)

    code = compile(source, "example", "exec")
    sys.setprofile(note)
    try:
        exec(code, {"__name__": "__main__"})
    finally:
        sys.setprofile(None)
    return called


@each_in_gallery
def test_the_python_run_is_cpythons(name, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "turtle", Mock())
    recorded = recording(name, "python")
    assert calls_under_cpython(GALLERY[name].source("python")) == recorded.called
    assert capsys.readouterr().out == recorded.output


@each_in_gallery
def test_the_c_run_prints_what_it_does_under_gcc(name, tmp_path):
    assert recording(name, "c").output == under_gcc(GALLERY[name].source("c"), tmp_path, "", STRICT)


@each_in_gallery
def test_both_languages_make_the_same_calls_and_print_the_same(name):
    python, c = recording(name, "python"), recording(name, "c")
    assert (python.called, python.nesting) == (c.called, c.nesting)
    if name != FRACTAL:
        assert (python.numbers, python.output) == (c.numbers, c.output)


def test_every_line_fits_the_code_pane():
    lines = [
        line
        for each in GALLERY.values()
        for language in SUFFIXES
        for line in each.source(language).splitlines()
    ]
    assert [line for line in lines if len(line) > MAX_COLUMNS] == []


def test_the_index_names_every_program():
    named = {each.file_name(language) for each in EXAMPLES.values() for language in SUFFIXES}
    found = {path.name for path in PROGRAMS.iterdir() if path.suffix in SUFFIXES.values()}
    assert found == named | set(BOARD_PROGRAMS)
