"""Rosters as teachers paste them, and as spreadsheets and school systems save them."""

import io
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import RefusalError
from tests.support.homework import refusal
from webapp.homework.roster.reading import read_roster

CHINESE = [("王小明", "00123"), ("张三", "00124"), ("李四", "00131")]
ENGLISH = [("Ann Lee", "00123"), ("Bo Chen", "00124"), ("Cy O'Hara", "00131")]


def read(content):
    return read_roster(content.encode() if isinstance(content, str) else content).students


def notes(content):
    return " ".join(note.localize() for note in read_roster(content.encode()).notes)


def lines(pattern, people):
    return "".join(
        pattern.format(name=name, number=number, serial=serial, words=name.split()) + "\n"
        for serial, (name, number) in enumerate(people, 1)
    )


def workbook(*rows, formats=(), first_sheet=None):
    book = openpyxl.Workbook()
    sheet = book.active
    if first_sheet:
        sheet.append([first_sheet])
        sheet = book.create_sheet("Roster")
    for row in rows:
        sheet.append(row)
    for col, number_format in dict(formats).items():
        for cell in sheet[col]:
            cell.number_format = number_format
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_school_s_list_however_excel_saved_it(encoding, delimiter):
    text = "2024级一班名单,,,\n任课教师：陈老师,,,\n,,,\n序号,学 号,姓名,性别\n"
    text += lines("{serial},{number},{name},男", CHINESE) + ",,,\n合计,3,,\n"
    assert read(text.replace(",", delimiter).replace("\n", "\r\n").encode(encoding)) == CHINESE


@pytest.mark.parametrize(
    ("head", "pattern"),
    [
        ("", "{number}\t{name}"),
        ("", "{name}，{number}"),
        ("", "{serial},{name},{number},男,一班"),
        ("", "{number} {name} 男 一班"),
        ("", "{number}{name}"),
        ("", "{name}（{number}）"),
        ("", "{serial}、{name} {number}"),
        ("", "{name}：{number}"),
        ("计算机一班\n", "{number},{name}"),
        ("学号  姓名  性别\n", "{number}  {name}\u3000女"),
        ("*姓名（必填）,学号/Student ID\n", '{name},"=""{number}"""'),
        ("姓名,学号\n", '{name},"\t{number}"'),
        ("姓名,学号\n", "{name},'{number}"),
        ("编号,姓名,手机,学号\n", "{serial},{name},1380000000{serial},{number}"),
        ("提交时间,姓名,学号\n", "2024/9/1 10:0{serial}:00,{name},{number}"),
        ("sep=;\n姓名;学号\n", "{name};{number}"),
        ("| 姓名 | 学号 |\n|---|---|\n", "| {name} | {number} |"),
    ],
)
def test_chinese_lists(head, pattern):
    assert read(head + lines(pattern, CHINESE)) == CHINESE


@pytest.mark.parametrize(
    ("head", "pattern"),
    [
        ("", "{name} {number}"),
        ("", "{number} - {name}"),
        ("", "{serial}. {name} ({number})"),
        ("", "{name},{number},s{serial}@school.test"),
        ("", "{words[0]},{words[1]},{number}"),
        ("No.,Student ID,Student name\n", "{serial},{number},{name}"),
        ("ID,Name\n", "{number},{name}"),
        ("Last name,First name,ID number\n", "{words[1]},{words[0]},{number}"),
        ("Name;Surname;Student no.\n", "{words[0]};{words[1]};{number}"),
        ("Student,ID,SIS User ID\n    Points Possible,,\n", "{name},7{serial}9,{number}"),
        ("Student number,Who\n", "{number},{name}"),
    ],
)
def test_english_lists(head, pattern):
    assert read(head + lines(pattern, ENGLISH)) == ENGLISH


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann Lee\n\n Bo  Chen \n", ["Ann Lee", "Bo Chen"]),
        ("1. Ann Lee\n2. Bo Chen", ["Ann Lee", "Bo Chen"]),
        ("No.,Name\n1,Ann\n2,Bo", ["Ann", "Bo"]),
        ("1\t张三\n2\t李四", ["张三", "李四"]),
        ("Name\nLee, Ann\nChen, Bo", ["Lee, Ann", "Chen, Bo"]),
        ("Ann Lee, Bo Chen, Cy", ["Ann Lee", "Bo Chen", "Cy"]),
        ("张三、李四\n王五、赵六", ["张三", "李四", "王五", "赵六"]),
        ("张三 李四 王小明", ["张三", "李四", "王小明"]),
        ("张\u3000三\n李 四\n王小明", ["张三", "李四", "王小明"]),
        ("姓,名\n王,小明\n张,三", ["王小明", "张三"]),
        ("张三,一班\n李四,二班", ["张三", "李四"]),
        ("Ann\nAnn 2\nBo\nCy", ["Ann", "Ann 2", "Bo", "Cy"]),
    ],
)
def test_names_alone(text, expected):
    assert read(text) == [(name, "") for name in expected]


@pytest.mark.parametrize("head", ["", "学号\n"])
def test_numbers_alone(head):
    assert read(head + "００１\n002\nS-17\n") == [("", "001"), ("", "002"), ("", "S-17")]


def test_two_lists_side_by_side_and_headings_on_each_page():
    text = "学号,姓名,学号,姓名\n01,甲一,03,丙三\n第 1 页\n学号,姓名,学号,姓名\n02,乙二,,\n"
    assert read(text) == [("甲一", "01"), ("乙二", "02"), ("丙三", "03")]


def test_a_workbook_s_numbers_are_read_as_they_are_shown():
    rows = [["点名册"], [], ["序号", "学号", "姓名"]]
    rows += [[i, int(number), name] for i, (name, number) in enumerate(CHINESE, 1)]
    assert read(workbook(*rows, formats={"B": "00000"}, first_sheet="填表说明")) == CHINESE
    # A narrow column shows 2.02E+11, but a workbook has kept the digits.
    whole = workbook(["Ann", 202400000017], ["Bo", 202400000018.0], formats={"B": "0.00E+00"})
    assert read(whole) == [("Ann", "202400000017"), ("Bo", "202400000018")]


@pytest.mark.parametrize("spelled", ["2024000017.0", '"2,024,000,017"', "2.024000017E+09"])
def test_a_number_that_has_all_its_digits_is_read(spelled):
    assert read(f"Name,ID\nAnn,{spelled}\n") == [("Ann", "2024000017")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("姓名,学号\n张三,2024000017\n李四,2.02E+09", "row 3 has become 2.02E+09"),
        ("张三;2,02E+09\n李四;2,02E+09\n王五;2,02E+09", "row 1 has become 2,02E+09"),
        ("2.02E+09 Ann Lee\n2.02E+09 Bo", "row 1 has become 2.02E+09"),
        (workbook(["Name", "ID"], ["Ann", 110101200501011000]), "row 2 has become 1.1"),
        (workbook(["Name", "ID"], ["Ann", date(2024, 1, 7)]), "row 2 has become a date"),
        ("Name,ID\nAnn,#N/A", "Row 2 holds the error"),
        ("??,001\n???,002", "name in row 1 has become"),
        ("Name,ID\nAnn,007\nBo,007", "the same student number, 007"),
        ('Name,ID\n"Ann,001\nBo,002\nCy,003', "mark in row 2 is never closed"),
        ("Name\n" + "x" * 61, "Row 2 has a name or a number of more than 60"),
        ("".join(f"Ann,{i:05}\n" for i in range(1001)), "at most 1,000"),
        ("姓名,学号\n", "No names"),
        (b"", "No names"),
        (b"\xd0\xcf\x11\xe0 an .xls", "Save it as .xlsx or CSV"),
        (b"<html><table>as an .xls", "Save it as .xlsx or CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Save it as .xlsx or CSV"),
        (workbook(["Ann"])[:900], "damaged"),
    ],
    # A workbook's bytes hold the time, and each test process must come to the same names.
    ids=lambda value: ascii(value[:24]) if isinstance(value, str) else "bytes",
)
def test_damage_is_named_and_never_read_as_a_student(content, cause):
    with pytest.raises(RefusalError) as caught:
        read(content)
    assert cause in caught.value.message.localize()


def test_whatever_is_changed_or_left_out_is_said():
    text = "Name,ID\nAnn,01\nAnn,01\nLi Wei,\nli wei,\nTotal: 4,\n"
    assert read(text) == [("Ann", "01"), ("Li Wei", ""), ("li wei (2)", "")]
    for said in ("more than once", "li wei (2)", "No student number", "Total: 4"):
        assert said in notes(text)
    assert "guessed" in notes("Ann Lee,001,3B\nBo Chen,002,3B")
    assert "Who" in notes("ID,Who\n01,Ann\n02,Bo")
    assert read("学号,性别\n01,男\n02,女") == [("", "01"), ("", "02")]
    assert notes("Name,ID\nAnn,01\n") == ""


@given(
    st.lists(st.sampled_from([*'\n\n,;\t" 1:、', "姓名", "ID", "名", "Ann", "张三", "007", "2E+9"]))
)
def test_any_text_is_read_or_refused(pieces):
    try:
        students = read("".join(pieces))
    except RefusalError:
        return
    assert len(set(students)) == len(students)
    assert all(any(student) for student in students)


def test_the_route_reads_a_workbook_and_answers_in_the_teacher_s_language(teacher):
    file = workbook(["学号", "姓名"], ["007", "张三"], first_sheet="说明")
    reply = teacher.send("read-roster?lang=zh", file)
    assert reply["students"] == [{"name": "张三", "number": "007"}]
    assert "只读取了" in reply["notes"][0]
    assert refusal(teacher.send("read-roster", b"a" * (2**21 + 1))) == "too-large"
