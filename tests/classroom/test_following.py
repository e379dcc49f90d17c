import json
import socket
import zlib
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from solvers.catalogue import prepare
from solvers.tracing.tracer import Run
from tests.support.classroom import Room, events_in
from tests.support.grids import CLASSIC_MAZE, open_room
from tests.support.running import all_events
from webapp.classroom.feed import CHUNK_EVENTS, Feed
from webapp.classroom.packing import PackedEvents

SAMPLES = Path(__file__).parents[1] / "samples"
LONG = prepare("all-paths", open_room(4), {})
LONG_EVENTS = json.loads(json.dumps(all_events(LONG)))


def pull_all(student, run):
    events = []
    while fresh := events_in(
        reply := student.ask("pull", run=run, packed=1, **{"from": len(events)})
    ):
        events = events[: reply["from"]] + fresh
    return events


@given(st.integers(0, 14_000), st.integers(0, 14_000), st.booleans())
def test_a_pull_makes_headway_and_never_passes_the_step(first, step, packed):
    feed = Feed(LONG.header(), Run(LONG).batches(CHUNK_EVENTS))
    last = feed.extend_to(step)
    reply = feed.pulled(first, last, packed)
    events, start = events_in(reply), reply["from"]
    assert events == LONG_EVENTS[start : start + len(events)]
    assert start <= first < start + len(events) <= last if first < last else not events


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 2)
    | st.just(1.0)
    | st.just(2**70)
    | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
KINDS = st.sampled_from(["visit", "call", "look", "write", "reveal", "line", "output"])


@given(st.lists(st.tuples(KINDS, st.lists(VALUES, max_size=6)), min_size=1), st.integers(0, 5))
def test_packing_keeps_any_events_and_tells_true_from_1(shapes, first):
    batch = [(kind, *fields) for kind, fields in shapes]
    packed = PackedEvents.joined([PackedEvents.of(batch, (3, 4)).part(first, len(batch))])
    assert json.dumps(events_in({"packed": packed.for_sending()})) == json.dumps(batch[first:])


def test_a_message_of_events_that_never_repeat_stays_bounded():
    batches = [[("output", 1, f"{chunk} {n:100}") for n in range(1000)] for chunk in range(60)]
    feed = Feed({"boards": []}, iter(batches))
    events = events_in(feed.pulled(0, feed.extend_to(60_000), packed=True))
    assert events == [list(event) for event in batches[0] + batches[1]]


def test_a_step_brings_its_events_and_a_late_student_pulls_up_to_it(room):
    early = room.student("Ann")
    room.step(11)
    expected = json.loads(json.dumps(all_events(prepare("all-paths", CLASSIC_MAZE, {}))))
    assert early.hears("step")["events"] == expected[:11]
    room.show(open_room(4))
    room.step(2345)
    assert events_in(early.hears("step")) == LONG_EVENTS[:2345]
    late = room.student("Bo")
    assert late.welcome["state"]["step"] == 2345
    assert pull_all(late, room.run) == LONG_EVENTS[:2345]


def test_a_program_is_followed_with_its_boards_and_legend(room):
    ann = room.student("Ann")
    assert room.teacher.refusal("legend", run=room.run, settings={}) == "stale"
    file = (SAMPLES / "code-v2.rltrace").read_bytes()
    run = room.visitor.post(f"/class/{room.code}/trace", file)["run"]
    room.teacher.ask("legend", run=run, settings={"look.0.2": "mine", "input": "typed"})
    state = ann.hears("state", lambda state: state["run"]["settings"])
    assert state["run"]["settings"] == {"look.0.2": "mine"}
    assert [board["name"] for board in ann.ask("boards", run=run)["boards"]] == ["maze"]
    assert ann.ask("pull", run=run)["events"] == []
    assert ann.refusal("boards", run=room.run) == "stale"
    assert room.teacher.refusal("ask", kind="telling") == "bad-trace"


def test_a_trace_is_followed_without_its_bookmarks_and_a_damaged_one_is_refused(room):
    file, path = (SAMPLES / "maze-v1.rltrace").read_bytes(), f"/class/{room.code}/trace"
    for bad in (file[:-20], b"{}", zlib.compress(b"0" * 10**7, wbits=31)):
        assert room.visitor.post(path, bad)["error"]["code"] == "bad-trace"
    room.run = room.visitor.post(path, file)["run"]
    room.step(40)
    student = room.student("Ann")
    assert len(pull_all(student, room.run)) == 40
    assert "bookmarks" not in "".join(student.heard)
    assert '"record":[4]' in "".join(student.heard)
    assert room.ask()["phase"] == "open"
    assert room.visitor.fetch(path) == (200, file)


def test_a_stalled_phone_is_cut_off_and_delays_nobody(own_server):
    with Room(own_server.url) as room:
        tiny = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)]
        room.student("Stalled", sockopt=tiny)
        awake = room.student("Awake")
        # Each change of run is 66 KB, so the phone's buffers soon fill.
        grid, most_unsent = open_room(256), 0
        for run in map(str, range(400)):
            reply = room.teacher.ask(
                "show", run=run, request={"solver": "depth-first", "grid": grid}, settings={}
            )
            assert reply == {}
            awake.hears("state", lambda state, run=run: state["run"]["id"] == run)
            held = own_server.held()
            most_unsent = max(most_unsent, held["unsent"])
            if held["sockets"] == 2:
                break
        assert held["sockets"] == 2
        assert 100 < most_unsent <= 201
