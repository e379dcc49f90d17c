from tests.support.homework import Student, attempt, refusal


def tries(teacher):
    rows = teacher.rows().items()
    return {name: sum(each["tries"] for each in row["progress"].values()) for name, row in rows}


def labels(reply):
    return [each["label"] for each in reply["candidates"]]


def test_the_same_a_newer_or_an_older_file_doubles_nothing(teacher):
    sent = [attempt(at=1), attempt(at=2), attempt(True, at=3)]
    files = (sent[:2], sent[:2], sent, sent[:1])
    assert [teacher.import_work("Ann", "device-1", file)["added"] for file in files] == [2, 0, 1, 0]
    assert teacher.import_work("ANN", "device-2", [*sent, attempt()])["added"] == 1
    assert tries(teacher) == {"Ann": 4}


def test_a_file_of_what_was_also_handed_in_doubles_nothing(teacher):
    teacher.set_roster(("Ann", "007"))
    teacher.student("7").hand_in(sent := attempt())
    assert teacher.import_work("Ann 007", "device-1", [sent, attempt()])["added"] == 1
    assert tries(teacher) == {"Ann 007": 2}


def test_two_students_with_one_name_are_never_merged_unasked(teacher):
    first, second, third = ([attempt()] for _ in range(3))
    teacher.import_work("Li Wei", "device-1", first)
    asked = teacher.import_work("li wei", "device-2", second)
    assert (asked["reason"], tries(teacher)) == ("same-name", {"Li Wei": 1})
    for _ in range(2):
        teacher.import_work("li wei", "device-2", second, "new")
    assert teacher.import_work("li wei", "device-2", [*second, attempt()])["added"] == 1

    asked = teacher.import_work("Li Wei", "device-3", third)
    assert labels(asked) == ["Li Wei", "li wei (2)"]
    teacher.import_work("Li Wei", "device-3", third, asked["candidates"][0]["id"])
    assert tries(teacher) == {"Li Wei": 2, "li wei (2)": 2}


def test_the_same_work_under_another_name_is_asked_about(teacher):
    teacher.import_work("Ann", "device-1", sent := [attempt(True)])
    asked = teacher.import_work("Bo", "device-1", sent)
    assert (asked["reason"], labels(asked), tries(teacher)) == ("same-work", ["Ann"], {"Ann": 1})


def test_files_find_their_places_on_a_roster(teacher):
    teacher.set_roster(("王小明", "00123"), ("Li Wei", "00201"), ("Li Wei", "00202"))
    assert teacher.import_work("１２３", "device-1", [attempt()])["student"]["name"] == "王小明"
    assert labels(teacher.import_work("Li Wei", "device-2", [])) == ["Li Wei 00201", "Li Wei 00202"]
    asked = teacher.import_work("Lee Wei", "device-3", [attempt()])
    assert (asked["reason"], labels(asked)[-1]) == ("not-on-roster", "王小明 00123")


def test_a_file_opens_no_other_assignment_and_lets_nobody_in(teacher):
    device = "d" * 32
    teacher.import_work("Ann", device, [attempt()])
    assert refusal(Student(teacher.site, teacher.code, device).hand_in()) == "not-joined"
    teacher.save(id="assignment-2")
    assert refusal(teacher.import_work("Ann", device, [attempt()])) == "other-assignment"
