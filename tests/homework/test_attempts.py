import pytest
from sqlalchemy import event

from tests.support.homework import SUM_TO, attempt, refusal
from webapp.homework import limits


def cell(teacher, exercise="factorial"):
    return teacher.rows()["Ann"]["progress"][exercise]


def confirm(teacher, sent, passed, diagnosis=None):
    verdict = {"attempt": sent["id"], "passed": passed, "diagnosis": diagnosis}
    return teacher.about("Ann", "confirm", verdicts=[verdict])["progress"][sent["exercise"]]


def test_an_attempt_is_stored_once_and_cannot_be_changed_afterwards(teacher):
    ann, sent = teacher.student("Ann"), attempt(source="# 阶乘\r\n\tpass 😀")
    assert ann.hand_in(sent, sent)["stored"] == [sent["id"]] * 2
    assert ann.hand_in(sent | {"source": "other", "passed": True})["stored"] == [sent["id"]]
    assert teacher.student("Bo").hand_in(sent | {"source": "Bo's"})["stored"] == [sent["id"]]
    assert teacher.about("Ann", "attempts")["attempts"] == [sent | {"confirmation": None}]


def test_every_acknowledgement_follows_a_synced_write(teacher):
    ann, sent, commits = teacher.student("Ann"), attempt(), []
    engine = teacher.site.extensions["classroom"].school.database.engine

    def record(connection):
        driver = connection.connection.driver_connection
        commits.append((driver.in_transaction, driver.execute("PRAGMA synchronous").fetchone()[0]))

    event.listen(engine, "commit", record)
    ann.hand_in(sent)
    ann.hand_in(sent)
    event.remove(engine, "commit", record)
    assert commits == [(True, 2)] * 2


def test_a_pass_outlives_later_failures_and_only_the_teacher_confirms_it(teacher):
    ann, right, forged = teacher.student("Ann"), attempt(True), attempt(True)
    ann.hand_in(right | {"confirmation": {"passed": True}, "confirmed_passed": True}, forged)
    ann.hand_in(failure := attempt())
    assert cell(teacher) == {
        "status": "reported",
        "tries": 3,
        "attempt": forged["id"],
        "last": failure["id"],
        "diagnosis": "result-dropped",
    }
    after = confirm(teacher, forged, False, "not-recursive")
    assert (after["status"], after["attempt"]) == ("reported", right["id"])
    assert confirm(teacher, right, False, "error")["status"] == "refuted"
    assert confirm(teacher, right, True)["status"] == "confirmed"
    ann.hand_in(attempt(True))
    assert (cell(teacher)["status"], cell(teacher)["attempt"]) == ("confirmed", right["id"])


def test_the_last_attempt_is_the_one_made_last_whenever_it_arrives(teacher):
    ann = teacher.student("Ann")
    ann.hand_in(attempt(at=2000, diagnosis="error"))
    ann.hand_in(attempt(at=1000))
    assert cell(teacher)["diagnosis"] == "error"
    ann.hand_in(attempt(at=2**52), attempt(at=2**51, diagnosis="no-progress"))
    assert cell(teacher)["diagnosis"] == "no-progress"


def test_new_cases_undo_a_confirmation_and_a_new_statement_does_not(teacher):
    teacher.student("Ann").hand_in(sent := attempt(True, "own-sum"))
    confirm(teacher, sent, True)
    teacher.save([SUM_TO | {"statement": "Clearer."}])
    assert cell(teacher, "own-sum")["status"] == "confirmed"
    teacher.save([SUM_TO | {"cases": [{"input": "total(0)", "expected": ["0"]}]}])
    assert cell(teacher, "own-sum")["status"] == "reported"


def test_a_refused_attempt_holds_up_no_other(teacher):
    long, stray = attempt(source="x" * 20_001), attempt(exercise="fibonacci")
    odd = attempt(source="a\0b\ud800")
    receipt = teacher.student("Ann").hand_in(long, stray, odd)
    assert receipt["stored"] == [odd["id"]]
    assert [each["id"] for each in receipt["refused"]] == [long["id"], stray["id"]]
    assert "20,000" in receipt["refused"][0]["message"]
    assert teacher.about("Ann", "attempts")["attempts"][0]["source"] == "a\ufffdb\ufffd"


@pytest.mark.parametrize(
    ("limit", "most"), [("MAX_STUDENT_ATTEMPTS", 2), ("MAX_STUDENT_CHARACTERS", 2)]
)
def test_past_the_limit_there_is_room_for_a_first_pass_alone(teacher, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    ann = teacher.student("Ann")
    sent = [attempt(passed, source="x") for passed in (False, False, False, True, True)]
    assert ann.hand_in(*sent)["stored"] == [sent[i]["id"] for i in (0, 1, 3)]
    assert ann.hand_in(*sent)["stored"] == [sent[i]["id"] for i in (0, 1, 3)]
    assert cell(teacher)["status"] == "reported"


def test_one_student_s_flood_stops_only_that_student(teacher):
    ann, bo = teacher.student("Ann"), teacher.student("Bo")
    assert refusal(ann.hand_in(*(attempt() for _ in range(21)))) == "too-large"
    assert refusal(ann.hand_in(attempt(source="x" * 2**21))) == "too-large"
    assert any(refusal(ann.hand_in()) == "too-fast" for _ in range(200))
    assert bo.hand_in(attempt())["stored"]


@pytest.mark.parametrize(
    "wrong", [{"id": "x"}, {"at": "noon"}, {"at": -1}, {"passed": 1}, {"diagnosis": "=1+1"}]
)
def test_a_malformed_hand_in_is_refused_whole(teacher, wrong):
    ann = teacher.student("Ann")
    assert refusal(ann.hand_in(attempt(), attempt() | wrong))
    assert ann.work() == {}
