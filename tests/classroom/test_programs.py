"""A class on the teacher's program, seen on the wire."""

import json

import pytest

from tests.support.class_programs import (
    SUM_DIGITS,
    message,
    python_run,
    question_at,
    trace_of,
    verbatim,
)
from tests.support.classroom import Room, Visitor, call, events_in, values_of

RUN = python_run()
EVENTS = json.loads(json.dumps(RUN.events))


def pulled(student, room, first=0):
    return events_in(student.ask("pull", run=room.run, packed=1, **{"from": first}))


def test_nothing_tells_a_later_step_or_the_answer_until_the_run_does(room):
    ann = room.student("Ann")
    room.upload(trace_of(RUN), editable=1)
    room.step(3)
    poll = room.pose(question_at(5))
    room.teacher.ask("set", name="free", on=1)
    room.step(len(EVENTS))
    late = room.student("Bo")
    for student in (ann, late):
        assert pulled(student, room) == EVENTS[:5]
        assert pulled(student, room, 5) == pulled(student, room, 20) == []
        assert student.ask("boards", run=room.run) == {"boards": []}
    assert ann.ask("answer", poll=poll["id"], value=values_of(poll)[0]) == {}
    assert room.advance(poll, "shown")["results"]["count"] == 1
    ann.hears("state", lambda state: state["poll"] and state["poll"]["results"])
    heard = "".join(ann.heard + late.heard + room.teacher.heard)
    secrets = ("22022", "the-right-one", "explanation", "unwinds", "shown_at", "kept back", '"end"')
    assert [secret for secret in secrets if secret in heard] == []
    assert [value["type"] for value in values_of(poll)] == ["named", "named"]
    assert Visitor(room.url).fetch(f"/class/{room.code}/trace")[0] == 403

    key = room.advance(poll, "revealed")["key"]["en"]
    assert key["accepted"] == values_of(poll)[1:]
    assert room.table()[1][3:] == ["A: 4", "0", "It unwinds."]
    room.advance(poll, "away")
    assert pulled(ann, room) == EVENTS


def test_an_extension_keeps_the_run_and_its_question_through_a_restart(own_server):
    with Room(own_server.url) as room:
        room.upload(trace_of(RUN, 8), unfinished=1)
        first = room.run
        room.step(20)
        assert pulled(room.student("Ann"), room) == EVENTS[:8]
        poll = room.pose(question_at(8))
        room.upload(trace_of(RUN, 15), unfinished=1, extends=first)
        assert room.run == first
        own_server.kill()
        own_server.start()
        assert room.connect_teacher()["state"]["poll"] == poll
        room.advance(poll, "away")
        room.step(20)
        bo = room.student("Bo")
        assert pulled(bo, room) == EVENTS[:15]
        room.upload(trace_of(RUN), extends=first)
        assert (room.run, pulled(bo, room)) == (first, EVENTS[:20])


def test_an_upload_that_does_not_go_on_from_the_run_is_another_run(room):
    room.upload(trace_of(RUN, 8), unfinished=1)
    first = room.run
    room.upload(trace_of(python_run(SUM_DIGITS.replace("4729", "4728"))), extends=first)
    assert room.run != first
    late = room.visitor.post(f"/class/{room.code}/trace?extends={first}", trace_of(RUN))
    assert late["error"]["code"] == "stale"


def test_a_frame_that_was_tapped_is_named_as_the_program_spells_it(room):
    run = python_run("def walk(word, seen):\n    pass\n\nwalk('ab', [1])\n")
    index = run.events.index(run.calls[0])
    room.upload(trace_of(run))
    poll = room.pose(question_at(index + 1, picks="call"))
    ann = room.student("Ann")
    assert ann.refusal("answer", poll=poll["id"], value=call(index + 1)) == "bad-answer"
    assert ann.ask("answer", poll=poll["id"], value=call(index)) == {}
    assert room.table()[1][3] == "walk('ab', …)"


def test_sent_text_is_translated_and_is_never_a_format_string(room):
    tricks = ["{0.__class__} {x!r:>9999} %(a)s %s {", "=1+{text}\0\u202e", ""]
    labels = [message(tricks[0], x="X"), verbatim(tricks[1]), message(tricks[2])]
    choices = [
        {"value": {"type": "value", "text": f"\0{n}"}, "label": label}
        for n, label in enumerate(labels)
    ]
    key = question_at(0)["key"] | {"accepted": []}
    poll = room.pose(question_at(0, kind="typed", choices=choices, key=key))
    assert [poll["posed"][language]["prompt"] for language in ("en", "zh")] == ["Line 4", "第 4 行"]
    shown = [choice["label"] for choice in poll["posed"]["zh"]["choices"]]
    assert shown == [tricks[0], "=1+{text}", ""]
    assert not poll["has_answer"]
    room.student("Ann").ask("answer", poll=poll["id"], value=values_of(poll)[1])
    assert room.table()[1] == ["Ann", "0", "0", "B: =1+{text}", "", ""]


def nested(depth, text):
    return message(text, a=nested(depth - 1, text) if depth else "a")


def numbered(count):
    return [{"value": {"type": "line", "line": n}, "label": verbatim("")} for n in range(count)]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"choices": numbered(1)}, "from 2 to 6 choices"),
        ({"choices": numbered(7)}, "from 2 to 6 choices"),
        ({"choices": numbered(2)}, "cannot read"),
        ({"prompt": verbatim("x" * 1001)}, "up to 1,000 characters"),
        ({"prompt": nested(4, "{a}" * 300)}, "up to 1,000 characters"),
        ({"prompt": nested(7, "{a}")}, "cannot read"),
        ({"prompt": message("{a}", a=[1])}, "cannot read"),
        ({"kind": "<b>"}, "cannot read"),
        ({"step": 3}, "moved on"),
    ],
)
def test_a_bad_question_is_refused_with_its_reason(room, changes, reason):
    reply = room.teacher.ask("pose", run=room.run, question=question_at(0, **changes))
    assert reason in reply["error"]["message"]
    assert room.teacher.ask("teach")["state"]["poll"] is None


def test_only_the_teacher_finds_the_present_class(room):
    assert json.loads(Visitor(room.url).fetch("/class/present")[1])["code"] is None
    room.pose(question_at(0))
    present = json.loads(room.visitor.fetch("/class/present")[1])
    assert (present["code"], present["asking"]) == (room.code, 1)
