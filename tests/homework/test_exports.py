import csv
import io
import zipfile

import gevent

from tests.support.homework import SUM_TO, attempt
from webapp.homework.roster.reading import read_roster


def test_the_csv_keeps_numbers_whole_and_text_as_text(teacher):
    teacher.save([SUM_TO | {"title": "=SUM(A1)"}])
    roster = [("王小明", "00123"), ('=1+1,"x"', "00124"), ("＠Bo", "")]
    teacher.set_roster(*roster)
    teacher.student("123").hand_in(attempt(True, "own-sum"), attempt(False, "own-sum"))
    content = teacher.download("results.csv")
    heads, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert heads[4:] == ["'=SUM(A1)", "'=SUM(A1): tries", "'=SUM(A1): diagnosis"]
    assert rows[0] == ["王小明", "00123", "0", "1", "passed (reported)", "2", "result-dropped"]
    assert [row[0] for row in rows[1:]] == ['\'=1+1,"x"', "'＠Bo"]
    assert read_roster(content).students[:2] == roster[:2]
    assert read_roster(teacher.download("results.csv?lang=zh")).students[:2] == roster[:2]


def test_the_zip_has_the_attempt_that_counts_under_names_that_every_system_takes(teacher):
    folders = {
        "王小明": "王小明",
        "../../x": "_.._x",
        "．．／y": "_y",
        "C:\\a": "C__a",
        "c/?a": "c__a (2)",
        "CON": "_CON",
        "nul.txt": "_nul.txt",
        "..": "_",
        "-rf.": "_-rf",
        "龘" * 60: "龘" * 40,
    }
    teacher.save(["factorial", SUM_TO | {"title": "aux"}])
    for name in folders:
        last = teacher.student(name)
        last.hand_in(attempt(True, source=f"# {name}\n"), attempt())
    last.hand_in(attempt(exercise="own-sum", language="c", source="int n;"))
    teacher.student("Handed in nothing")
    archive = zipfile.ZipFile(io.BytesIO(teacher.download("code.zip")))
    expected = {f"{folder}/factorial.py": f"# {name}\n" for name, folder in folders.items()}
    expected["龘" * 40 + "/_aux.c"] = "int n;"
    assert {name: archive.read(name).decode() for name in archive.namelist()} == expected


def test_a_hand_in_does_not_wait_for_a_large_table(teacher):
    teacher.set_roster(*((f"Student {number}", "") for number in range(300)))
    last = teacher.student("Student 299")
    table = gevent.spawn(teacher.rows)
    gevent.spawn(last.hand_in, attempt()).get()
    assert table.get()["Student 299"]["progress"]["factorial"]["tries"] == 1
