import pytest

from tests.support.classroom import Room, call, cell, cells, counted, line, values_of
from tests.support.grids import CLASSIC_MINES
from tests.support.server import Server


def test_while_a_question_is_open_nothing_carries_its_answer_or_a_step_ahead(room):
    student = room.student("Ann")
    poll = room.ask()
    step = poll["posed"]["en"]["step"]
    room.step(step + 50)
    assert student.hears("step")["step"] == step
    assert student.ask("pull", run=room.run, **{"from": step})["events"] == []
    assert student.ask("answer", poll=poll["id"], value=values_of(poll)[0]) == {}
    late = room.student("Bo")
    shown = room.advance(poll, "shown")
    assert (poll["results"], shown["results"]["count"]) == (None, 1)
    student.hears("state", lambda state: state["poll"]["results"])
    for packet in student.heard + late.heard + room.teacher.heard:
        assert not any(word in packet for word in ("accepted", "explanation", "misconception"))
    assert room.advance(poll, "revealed")["key"]["zh"]["accepted"][0] in values_of(poll)
    room.step(step + 50)
    assert student.hears("step")["step"] == step + 50


def test_each_student_counts_once_and_a_second_round_stands_beside_the_first(room):
    ann, bo = room.student("Ann"), room.student("Bo")
    poll = room.ask()
    first, second, *_ = values_of(poll)
    for student, value in ((ann, second), (ann, first), (ann, first), (bo, first)):
        assert student.ask("answer", poll=poll["id"], value=value) == {}
    assert bo.refusal("answer", poll=poll["id"], value="=1+1") == "bad-answer"
    room.teacher.hears("stats", lambda stats: stats["answered"] == 2)
    assert room.advance(poll, "shown")["results"]["votes"] == [counted(first, 2)]
    assert bo.refusal("answer", poll=poll["id"], value=second) == "closed"
    assert bo.ask("answer", poll=poll["id"], value=first) == {}

    again = room.advance(poll, "again")
    assert bo.ask("answer", poll=again["id"], value=second) == {}
    results = room.advance(again, "shown")["results"]
    assert (results["votes"], results["earlier"]["votes"]) == (
        [counted(second, 1)],
        [counted(first, 2)],
    )


def test_a_right_answer_off_the_letters_has_its_own_bar_which_does_not_give_it_away(room):
    room.step(62)
    poll = room.ask("resume-line")
    room.advance(poll, "shown")
    accepted = room.advance(poll, "revealed")["key"]["en"]["accepted"]
    right = accepted[1]
    poll = room.ask("resume-line")
    assert right not in values_of(poll)
    for number, value in enumerate([right, line(90), line(90), line(91), line(91)]):
        assert room.student(f"S{number}").ask("answer", poll=poll["id"], value=value) == {}
    shown, revealed = (room.advance(poll, to)["results"]["extras"] for to in ("shown", "revealed"))
    assert [bar["label"]["en"] for bar in shown] == ["Line 90", "Line 91"]
    assert [bar["value"] for bar in revealed] == [line(90), line(91), right]


def test_tapped_answers_are_in_words_even_after_the_class_has_turned_to_another_run(room):
    ann = room.student("Ann")
    room.step(62)
    for kind, value in (
        ("return-to", call(5)),
        ("variables", cell(5, 2)),
        ("resume-line", line(1)),
    ):
        poll = room.ask(kind)
        assert ann.ask("answer", poll=poll["id"], value=value) == {}
    poll = room.ask("return-to")
    for not_a_call in (call(1), call(62), call(99999999), call("x")):
        assert ann.refusal("answer", poll=poll["id"], value=not_a_call) == "bad-answer"
    room.show(CLASSIC_MINES, "reveal")
    poll = room.ask("opens")
    assert ann.ask("answer", poll=poll["id"], value=cells((0, 0), (5, 5))) == {}
    assert room.table()[1][3::3] == [
        "visit(1, 2)",
        "Cell (5, 2)",
        "Line 1",
        "",
        "2 cells: (0, 0) (5, 5)",
    ]


def test_a_question_asked_again_counts_once(room):
    ann, poll = room.student("Ann"), room.ask()
    right = next(c["value"] for c in poll["posed"]["en"]["choices"] if c["label"] == "visit(4, 7)")
    for _ in range(2):
        assert ann.ask("answer", poll=poll["id"], value=right) == {}
        poll = room.advance(poll, "again")
    row = room.table()[1]
    assert (row[1], row[4], row[7]) == ("1", "1", "1")


def test_an_ended_class_takes_no_order_and_is_reopened_in_mid_vote(room):
    poll = room.ask()
    room.visitor.submit(f"/class/{room.code}/end")
    request = {"solver": "reveal", "grid": "."}
    orders = {
        "ask": {"kind": "telling"},
        "advance": {"poll": poll["id"], "to": "shown"},
        "set-task": {"bounds": {"calls": 1}, "text": "", "request": request},
        "show": {"run": "other", "request": request, "settings": {}},
        "step": {"run": room.run, "step": 1, "switches": ""},
        "set": {"name": "free", "on": 1},
    }
    assert {room.teacher.refusal(name, **fields) for name, fields in orders.items()} == {"ended"}
    assert room.visitor.post(f"/class/{room.code}/lan?open=1")["error"]["code"] == "ended"
    assert room.teacher.ask("teach")["state"]["poll"] is None
    room.visitor.submit(f"/class/{room.code}/reopen")
    assert room.teacher.ask("teach")["state"]["poll"] == poll


def test_sets_of_cells_gather_as_heat(room):
    room.show(CLASSIC_MINES, "reveal")
    assert "opens" in room.teacher.ask("available_kinds")["available_kinds"]
    poll = room.ask("opens")
    for name, other in (("Ann", (0, 1)), ("Bo", (5, 5))):
        assert room.student(name).ask("answer", poll=poll["id"], value=cells(other, (0, 0))) == {}
    heat = room.advance(poll, "shown")["results"]["heat"]
    counts = {tuple(each["value"]["cell"]): each["count"] for each in heat}
    assert counts == {(0, 0): 2, (0, 1): 1, (5, 5): 1}


def test_a_killed_server_loses_no_acknowledged_answer_and_doubles_none():
    with Server() as server, Room(server.url) as room:
        students = [room.student(f"Student {number}") for number in range(30)]
        poll = room.ask()
        vote = {"poll": poll["id"], "value": values_of(poll)[0]}
        for student in students:
            student.send("answer", **vote)
        assert [student.reply() for student in students[:15]] == [{}] * 15
        server.kill()
        server.start()
        back = [room.student("", student.token) for student in students]
        assert [student.welcome["answer"] for student in back[:15]] == [vote] * 15
        assert [student.ask("answer", **vote) for student in back] == [{}] * 30
        assert room.connect_teacher()["stats"]["answered"] == 30
        assert room.advance(poll, "shown")["results"]["votes"] == [counted(vote["value"], 30)]


def test_boards_are_checked_and_come_without_names_unless_asked(room):
    request = {"solver": "all-paths", "grid": "S../##./##E"}
    assert room.teacher.ask("set-task", bounds={"paths": 2}, text="<b>", request=request) == {}
    ann, bo = room.student("Ann"), room.student("Bo")
    state = ann.welcome["state"]
    task = state["task"]["id"]
    assert (state["free"], state["task"]["goal"]["en"]) == (True, "Paths found: exactly 2.")
    assert ann.hand_in(task, "S../.#./..E")["passed"]
    assert not ann.hand_in(task, request["grid"])["passed"]
    assert "1 (wanted: exactly 2)" in bo.hand_in(task, request["grid"])["verdict"]["en"]
    assert bo.refusal("hand-in", task=task, grid="S./.E") == "bad-grid"
    listed = [room.teacher.ask("hand-ins", named=named)["hand_ins"] for named in (0, 1)]
    assert [(each["nickname"], each["passed"]) for each in listed[0] + listed[1]] == [
        (None, True),
        (None, False),
        ("Ann", True),
        ("Bo", False),
    ]
    assert room.table()[1] == ["Ann", "0", "1", "1", "S../.#./..E"]
    room.teacher.ask("advance-task", task=task, to="ended")
    assert bo.refusal("hand-in", task=task, grid="S../.#./..E") == "closed"


@pytest.mark.parametrize("sign", ["=", "+", "-", "@", "＝", "\t=", "\u200b="])
def test_a_nickname_is_never_a_formula(room, sign):
    room.student(f'{sign}SUM(1,"2")')
    assert room.table()[1][0] == f'\'{sign[-1]}SUM(1,"2")'


def test_results_name_each_answer_and_its_misconception_in_chinese_too(room):
    student = room.student("小明")
    room.student("小明")
    poll = room.ask()
    student.ask("answer", poll=poll["id"], value=call(0))
    heads, first, second = room.table("zh")
    assert heads[:4] == [
        "昵称",
        "答对题数",
        "通过任务数",
        "第1题第1轮 visit(5, 7) 返回后，哪次调用继续执行？",
    ]
    assert [first[0], first[3][3:], *first[4:]] == [
        "小明",
        "visit(1, 1)",
        "0",
        "一次返回就会结束所有调用。",
    ]
    assert second == ["小明 (2)", "0", "0", "", "", ""]
