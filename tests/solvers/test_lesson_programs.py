"""Version 2 of the lesson file: programs, typed questions, and Python or C."""

from pathlib import Path

import pytest

from solvers.errors import RefusalError
from solvers.lessons.lesson_file import read_lesson

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "lesson-v2.toml").read_text(encoding="utf-8")
C_SOURCE = SAMPLE[SAMPLE.index("source.c") : SAMPLE.index("input =")]


def read(old="", new=""):
    assert old in SAMPLE
    return read_lesson(SAMPLE.replace(old, new, 1).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_version_2_lesson_opens_in_python_and_in_c(encoding):
    versions = read_lesson(SAMPLE.replace("\n", "\r\n").encode(encoding)).versions
    example, own, typed, queue = versions["c"]
    assert (example.example, example.until.landmark) == ("factorial", "return")
    assert example.text[""].startswith("Line 5 is")
    assert example.done == {"en": "C returned 1.", "zh": "C 返回了 1。"}
    assert "{{1|2}, {3}}" in own.source
    assert (typed.source, typed.input) == (own.source, "472\n")
    assert typed.typed.choices[typed.typed.answer] == {"en": "13", "zh": "13"}
    assert queue.options["language"] == "c"
    assert 0 < queue.step < queue.until
    example, own, *_ = versions["python"]
    assert (example.text[""][:6], example.done) == ("Line 3", {"": "Python returned 1."})
    assert own.source.startswith("def total")


def test_a_program_in_one_language_is_shown_in_it_to_every_reader():
    pages = read(C_SOURCE).versions["c"]
    assert [page.code_language for page in pages] == ["c", "python", "python", "c"]


def test_a_lesson_may_keep_to_one_language_as_version_1_does():
    assert list(read("title", 'language = "c"\ntitle').versions) == ["c"]
    assert list(read_lesson((SAMPLES / "lesson-v1.toml").read_bytes()).versions) == ["python"]


def test_reading_a_lesson_runs_none_of_its_source(tmp_path):
    trace = tmp_path / "ran"
    read("def total", f"open({trace.as_posix()!r}, 'w')\ndef total")
    assert not trace.exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 2", "version = 1", "Page 1: program needs the file to begin with: version = 2"),
        ("Digits <b>", " ", "title must be given"),
        ("title", 'language = "java"\ntitle', '"java" is not known here. Choose from: python, c'),
        ('"factorial"', '"factorials"', 'Page 1: "factorials" is not known.*countdown'),
        ('"factorial"', '"factorial"\nsource.c = "x"', "Page 1: Give only one of: program, source"),
        ('"factorial"', '"factorial"\ninput = "4"', "Page 1: input is only for"),
        ('"factorial"', '"factorial"\ngrid = "S.E"', "Page 1: grid is for a page with a solver"),
        ('program = "factorial"', 'source = "f()"', "Page 1: Give the program as source.python"),
        ('program = "factorial"', 'source.c = " "', "Page 1: source must hold a program"),
        ('"return 1"', '"path 1"', "Page 1: A moment is .* or print 2"),
        ('until = "return 1"', 'until.python = "end"\nuntil.c = "x"', "Page 1, in C: A moment"),
        ('"value"', '"values"', 'Page 2: "values" is not known.*next-output'),
        ('"B"', "2", "Page 3: answer must be the right choice's letter, in quotes: A, B, C"),
        ('"B"', '"D"', "Page 3: answer must be"),
        (', "没有输出"', "", "Page 3: choices must have as many in each language"),
        ('[472, 13, "Nothing"]', '"472, 13"', "Page 3: choices must be a list"),
        ('"Nothing"', "[1]", "Page 3: choices must be a list"),
        ('until = "print 1"', 'ask = "value"', "Page 3: Give only one of: question, ask"),
        ('text = "A queue."', 'text = "x"\nhint = "y"', "Page 4: question must be given"),
        ('until = "pop 2"', 'ask = "value"', "Page 4: The solver breadth-first has no questions"),
        ('"pop 2"', '"pop 9"', "Page 4: The run does not come to"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_page(old, new, cause):
    with pytest.raises(RefusalError, match=cause):
        read(old, new)


def test_a_program_in_cpp_is_for_the_readers_of_c():
    versions = read("source.c", "source.cpp").versions
    own = versions["c"][1]
    assert (own.code_language, own.source) == ("cpp", read().versions["c"][1].source)
    assert versions["python"][1].code_language == "python"
