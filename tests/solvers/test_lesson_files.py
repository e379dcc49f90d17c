from pathlib import Path

import pytest

from solvers.errors import RefusalError
from solvers.lessons.lesson_file import read_lesson
from solvers.questions.answers import LineAnswer

SAMPLE = (Path(__file__).parents[1] / "samples" / "lesson-v1.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_version_1_lesson_opens_however_it_was_saved(encoding, newline):
    lesson = read_lesson(SAMPLE.replace("\n", newline).encode(encoding))
    watch, ask, task, hunt = lesson.pages
    assert lesson.summary["zh"] == "老师自己的课程。"
    assert (watch.grid, watch.until) == ("#S..#/#.###/#..E#", 18)
    assert (ask.question.answer.value, ask.show) == (LineAnswer(6), ("board", "stack"))
    assert (task.example, hunt.options) == (
        "#S..#/#.#.#/#..E#",
        {"click": "0,0", "bug": "count-precedence"},
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 3", "must begin with: version = 2"),
        ('"And now?"', "“And now?”", r"not valid TOML.*line 21"),
        ("until =", "untill =", 'Page 1: "untill" is not known'),
        ('"return 1"', '"return 99"', "Page 1: The run does not come to"),
        ('"return 1"', '"later"', "A moment is start, end"),
        ('"resume-line"', '"opens"', "Page 2: The run has no opens question"),
        ("#.###\n", "#.##\n", "Page 1: Row 1 is 4 wide"),
        ("paths = 2", "paths = 3", "Page 3: The example does not pass"),
        ('bug = "count-precedence"', "", "Page 4: A hunt needs a bug"),
        ('click = "0,0"', "click = 0", "click must be given, as text in quotes"),
        ('solver = "first-path"', "", "solver must be given"),
        ("summary.zh", "summary.cn", '"cn" is not known here. Choose from: en, zh'),
        ('until = "return 1"', "", "Page 1: done is shown after an activity"),
        ('"return 1"', '"start"', "Page 1: until must come after"),
        ("title =", "titel =", '"titel" is not known here. Choose from: version, title'),
        ('title = "Forks <b>"', "", "title must be given"),
        ('"老师自己的课程。"', "5", "zh must be given"),
        ('text = "And now?"', "text = {}", "Page 2: text must be given"),
        ('["array"]', '"arrays"', 'Page 1: "arrays" is not known'),
        ('order = "DRUL"', "order = 1", "Page 2: order must be given"),
        ('order = "DRUL"', 'click = "0,0"', 'Page 2: "click" is not known'),
        (SAMPLE[SAMPLE.index("[[page]]") :], "page = []", "from 1 to 50 pages"),
        ('at = "before', 'hunt = true\nat = "before', "Give only one of"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_page(old, new, cause):
    with pytest.raises(RefusalError, match=cause):
        read_lesson(SAMPLE.replace(old, new, 1).encode())


def test_a_regional_language_is_read_and_a_rival_keeps_what_it_does_not_name():
    text = SAMPLE.replace("summary.zh", "summary.zh-CN").replace(', order = "DRUL"', "")
    lesson = read_lesson(text.replace('"RDLU"', '"RDUL"').encode())
    assert lesson.summary["zh"] == "老师自己的课程。"
    assert lesson.pages[1].compare == {"solver": "all-paths", "order": "RDUL", "bug": ""}
