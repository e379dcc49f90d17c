"""What the heading of a roster's column says that it holds."""

import re
from enum import Enum, auto

from webapp.homework import names


class Holds(Enum):
    NAME = auto()
    GIVEN_NAME = auto()
    FAMILY_NAME = auto()
    NUMBER = auto()
    SOME_NUMBER = auto()
    """A student number, unless it merely counts the rows or a surer column is beside it."""
    SERIAL = auto()


_HEADINGS = {
    Holds.NAME: "姓名 学生姓名 名字 学生 學生 學生姓名 中文姓名 真实姓名 学员姓名 "
    "name names fullname student students studentname studentsname nameofstudent pupil pupilname "
    "displayname",
    Holds.GIVEN_NAME: "名 firstname first givenname givennames forename",
    Holds.FAMILY_NAME: "姓 姓氏 lastname last surname familyname",
    Holds.NUMBER: "学号 學號 学生学号 学生编号 学工号 学号工号 studentnumber studentno studentnum "
    "studentid studentidnumber sid idnumber sisuserid matricno matriculationnumber rollno "
    "rollnumber registrationnumber regno",
    Holds.SOME_NUMBER: "学籍号 考号 准考证号 工号 编号 座号 座位号 账号 id no number userid",
    Holds.SERIAL: "序号 序號 序 sn sno srno serial serialno index",
}
_BY_HEADING = {word: holds for holds, words in _HEADINGS.items() for word in words.split()}


def holds(heading: str) -> Holds | None:
    """Such as "姓 名", "*学号(必填)" or "姓名/Name"."""
    plain = re.sub(r"\(.*?\)", "", names.key(heading))
    bare = re.sub(r"[\W_]", "", plain)
    if plain == "#":
        return Holds.SERIAL
    if plain == "student#":
        return Holds.NUMBER
    if bare in _BY_HEADING:
        return _BY_HEADING[bare]
    halves = [_BY_HEADING.get(half) for half in re.findall(r"[a-z]+|[^a-z]+", bare)]
    return halves[0] if len(halves) == 2 and all(halves) else None
