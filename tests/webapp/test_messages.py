"""The socket's messages, through Flask-SocketIO's test client."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.catalogue import prepare
from tests.support.app import make_app
from tests.support.grids import CLASSIC_MAZE, CLASSIC_MINES, open_room
from tests.support.running import all_events
from webapp.live.limits import Limits

MAZE = {"run": 1, "solver": "all-paths", "grid": CLASSIC_MAZE}


class Client:
    def __init__(self, app=None, **options):
        self.app = app or make_app()
        self.socket = self.app.extensions["socketio"].test_client(self.app, **options)

    def ask(self, name, *body):
        return self.socket.emit(name, *body, callback=True)

    def batches(self):
        return [message["args"][0] for message in self.socket.get_received()]

    def events(self):
        return [event for batch in self.batches() for event in batch["events"]]


def on_the_wire(solver, grid):
    return json.loads(json.dumps(all_events(prepare(solver, grid, {}))))


def test_a_run_is_made_as_it_is_pulled():
    client = Client()
    header = client.ask("start", MAZE)
    (live,) = client.app.extensions["runs"]
    assert (live.run.steps, client.batches()) == (0, [])
    assert header["listing"]["source"].startswith("def visit(")
    assert client.ask("pull", {"run": 1}) == {"next": 200, "finished": False}
    assert live.run.steps == 200
    assert client.ask("pull", {"run": 1, "count": 5000}) == {"next": 1108, "finished": True}
    batches = client.batches()
    assert [batch["from"] for batch in batches] == [0, 200, 400]
    assert [e for b in batches for e in b["events"]] == on_the_wire("all-paths", CLASSIC_MAZE)


def test_a_run_stops_at_the_step_limit_that_was_asked_for():
    client = Client()
    client.ask("start", MAZE | {"max_steps": 50})
    assert client.ask("pull", {"run": 1})["finished"]
    kind, _, status, _ = client.events()[-1]
    assert (kind, status) == ("end", "step-limit")


def test_the_kinds_are_named():
    client = Client()
    client.ask("start", {"run": "a", "solver": "reveal", "grid": CLASSIC_MINES, "click": "0,0"})
    client.ask("pull", {"run": "a", "count": 5000})
    kinds = [event[0] for event in client.events()]
    assert [kinds.count(kind) for kind in ("visit", "backtrack", "reveal")] == [177, 177, 37]


@pytest.mark.parametrize("first", [1, 777, 150_000])
def test_a_run_resumes_from_any_step(first):
    client = Client()
    client.ask("start", MAZE | {"grid": open_room(5), "from": first})
    while client.ask("pull", {"run": 1, "count": 50})["next"] < first + 50:
        pass
    expected = all_events(prepare("all-paths", open_room(5), {}), first + 50)[first:-1]
    assert client.events() == json.loads(json.dumps(expected))


@pytest.mark.parametrize(
    ("name", "body", "code", "cause"),
    [
        ("start", "go", "bad-message", "one JSON object"),
        ("start", {"run": 1}, "bad-message", "solver"),
        ("start", MAZE | {"run": [1]}, "bad-message", "run must be"),
        ("start", MAZE | {"grid": ["S.E"]}, "bad-message", '"grid" must be text'),
        ("start", MAZE | {"grid": "S?E"}, "bad-grid", "Row 0, column 1"),
        ("start", MAZE | {"solver": "__import__"}, "bad-solver", "__import__"),
        ("start", MAZE | {"source": "x"}, "bad-setting", "source"),
        ("start", MAZE | {"max_steps": 10**9}, "bad-number", "10000000"),
        ("start", {"run": 1, "solver": "reveal", "grid": "..", "shown": "?"}, "bad-grid", "1 by 2"),
        ("pull", {"run": 2}, "unknown-run", '"2"'),
        ("pull", {"run": 1, "count": True}, "bad-number", "count"),
        ("pull", {"run": 1, "cuont": 5}, "bad-message", "cuont"),
        ("listing", {"solver": "all-paths", "order": "R"}, "bad-order", '"R"'),
        ("pull", {"run": 1, "count": "5"}, "bad-number", 'from 1 to 20000, not "5"'),
        ("pull", {"run": 1, "count": 0}, "bad-number", 'from 1 to 20000, not "0"'),
        ("pull", {"run": True}, "bad-message", "run must be"),
        ("stop", {"run": "x" * 65}, "bad-message", "up to 64 characters"),
        ("stop", {"run": 1, "count": 5}, "bad-message", 'no field "count"'),
        ("stop", {"run": 1, "\ud800": 5}, "bad-message", "U+D800"),
        ("start", MAZE | {"from": 1.0}, "bad-number", "from must be"),
        ("start", MAZE | {"order": 5}, "bad-message", '"order" must be text, not "5"'),
        ("start", MAZE | {"grid": "S\ud800E"}, "bad-grid", "U+D800"),
        ("dance", {}, "bad-message", "dance"),
    ],
)
def test_a_bad_message_is_explained_and_loses_nothing(name, body, code, cause):
    client = Client()
    client.ask("start", MAZE)
    error = client.ask(name, body)["error"]
    assert error["code"] == code
    assert cause in error["message"]
    assert client.ask("pull", {"run": 1})["next"] == 200


VALUES = st.none() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5) | st.just([])
FIELDS = st.sampled_from(["run", "solver", "grid", "order", "start", "from", "count", "click"])


@given(st.sampled_from(["start", "pull", "stop", "listing"]), st.dictionaries(FIELDS, VALUES))
def test_any_fields_get_an_answer(name, fields):
    reply = Client().ask(name, MAZE | fields)
    assert "listing" in reply or reply["error"]["message"]


def test_errors_are_in_the_connections_language():
    error = Client(query_string="lang=zh").ask("start", MAZE | {"grid": ""})["error"]
    assert error["message"] == "网格是空的。"


def test_runs_belong_to_their_connection_and_are_bounded_there():
    first = Client()
    second = Client(first.app)
    replies = [first.ask("start", MAZE | {"run": run}) for run in range(5)]
    assert [reply.get("error", {}).get("code") for reply in replies][3:] == [None, "too-many-runs"]
    assert second.ask("pull", {"run": 1})["error"]["code"] == "unknown-run"
    first.ask("stop", {"run": 0})
    assert "listing" in first.ask("start", MAZE | {"run": 4})


def test_connections_are_bounded_and_a_place_comes_free():
    app = make_app(Limits(connections=2))
    clients = [Client(app) for _ in range(3)]
    assert [client.socket.is_connected() for client in clients] == [True, True, False]
    clients[0].socket.disconnect()
    assert Client(app).socket.is_connected()
