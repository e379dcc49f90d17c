import pytest

from tests.support.homework import Student, attempt, refusal

ROSTER = [("王小明", "00123"), ("José Núñez", "S-17"), ("Li Wei", "00201"), ("Li Wei", "00202")]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *((typed, "00123") for typed in ("００１２３", " 00 123", "123", "王\u3000小明\u200b")),
        *((typed, "00123") for typed in ("00123王小明", "王小明 00123")),
        *((typed, "S-17") for typed in ("s-17", "S17", "JOSÉ  NÚÑEZ", "Nunez, Jose")),
        ("li wei 00202", "00202"),
    ],
)
def test_a_student_on_the_roster_is_found_however_the_name_is_typed(teacher, typed, number):
    teacher.set_roster(*ROSTER)
    assert teacher.student(typed).membership["student"]["number"] == number


def test_a_roster_lets_in_nobody_else_and_asks_namesakes_for_their_numbers(teacher):
    teacher.set_roster(*ROSTER)
    assert refusal(teacher.student().join("王小")) == "not-on-roster"
    assert refusal(teacher.student().join("Li Wei")) == "same-name"
    teacher.student("00201")
    assert refusal(teacher.student().join("Li Wei")) == "same-name"
    assert [row["joined"] for row in teacher.rows().values()] == [False, False, True, False]


def test_a_taken_name_gives_nothing_away_but_a_repeated_join_is_the_same_student(teacher):
    first = teacher.student("Ann Lee")
    first.hand_in(attempt(True))
    second = teacher.student()
    assert second.join(" ａｎｎ  LEE").keys() == {"error"}
    assert refusal(second.hand_in(attempt())) == "not-joined"
    assert second.join("Ann Lee 007")["work"] == {}
    assert first.join("Ann Lee")["work"]["factorial"]["tries"] == 1
    assert list(teacher.rows()) == ["Ann Lee", "Ann Lee 007"]


@pytest.mark.parametrize("typed", ["", " \u200b\0", "x" * 61, "\ud800"])
def test_a_name_that_is_empty_or_too_long_is_refused(teacher, typed):
    assert refusal(teacher.student().join(typed)) == "bad-name"


def test_a_personal_code_takes_the_work_to_another_device(teacher):
    home = teacher.student("００７")
    home.hand_in(attempt(True, source="first"), attempt(source="second", language="c"))
    code = teacher.about("007", "personal-code")["personalCode"]
    assert code == home.membership["personalCode"]
    school = teacher.student()
    work = school.resume(f" {code[:4]}-{code[4:]}".lower())["work"]["factorial"]
    assert (work["status"], work["source"], work["language"]) == ("reported", "second", "c")
    school.hand_in(attempt())
    assert home.work()["factorial"]["tries"] == 3

    teacher.save(id="assignment-2")
    assert refusal(teacher.student().resume(code)) == "bad-personal-code"
    assert refusal(Student(teacher.site, teacher.code, home.token).hand_in()) == "not-joined"


def test_a_class_behind_one_address_meets_no_limit_but_a_guesser_does(teacher):
    students = [teacher.student(f"Student {number}") for number in range(40)]
    for student in students:
        assert refusal(teacher.student().resume("AAAAAAAA")) == "bad-personal-code"
        assert not refusal(teacher.student().resume(student.membership["personalCode"]))
    target = teacher.student("Target").membership["personalCode"]
    guesses = [refusal(teacher.student().resume(f"{number:08}")) for number in range(70)]
    assert guesses[-1] == "too-fast"
    # Else the guesser would know a right guess by its being let through.
    assert refusal(teacher.student().resume(target)) == "too-fast"
    assert all(student.hand_in(attempt())["stored"] for student in students)


def test_removing_a_student_frees_the_name_and_shuts_out_the_old_devices(teacher):
    teacher.set_roster(*ROSTER)
    impostor = teacher.student("王小明")
    impostor.hand_in(attempt())
    teacher.about("王小明 00123", "remove")
    assert refusal(impostor.hand_in(attempt())) == "not-joined"
    assert refusal(impostor.resume(impostor.membership["personalCode"])) == "bad-personal-code"
    assert teacher.student("00123").work() == {}


def test_a_new_roster_keeps_everyone_s_work(teacher):
    for name in ("ann", "00123", "Li Wei", "Visitor"):
        teacher.student(name).hand_in(attempt())
    teacher.set_roster(*ROSTER, ("Ann", "00300"))
    teacher.set_roster(("Ann", "00300"), *ROSTER[2:], ("王晓明", "00123"))
    shown = {name: (row["onRoster"], bool(row["progress"])) for name, row in teacher.rows().items()}
    assert list(shown.items()) == [
        ("Ann 00300", (True, True)),
        ("Li Wei 00201", (True, False)),
        ("Li Wei 00202", (True, False)),
        ("王晓明 00123", (True, True)),
        ("Li Wei", (False, True)),
        ("Visitor", (False, True)),
    ]
    assert refusal(teacher.student().join("Li Wei")) == "same-name"
    assert refusal(teacher.set_roster(("Ann", "1"), ("Bo", "１"))) == "bad-roster"
    assert teacher.set_roster()["onRoster"] == 0
    assert teacher.student("Anyone").work() == {}
