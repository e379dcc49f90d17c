"""Questions deep in a long run."""

import random

import gevent
import pytest
from gevent.lock import BoundedSemaphore

from solvers.questions import selection
from solvers.questions.kinds import GENERAL_KINDS
from tests.support.app import make_app
from tests.support.grids import empty_field, open_room
from webapp.common import run_cache, running

FIELD = empty_field(45)[:-300] + empty_field(45)[-300:].replace("....", "...*")
RUNS = {
    "maze": {"solver": "all-paths", "grid": open_room(6)},
    "flood": {"solver": "reveal", "grid": FIELD, "click": "0,0"},
    "another click": {"solver": "reveal", "grid": FIELD, "click": "9,9"},
}


def seen(cursor):
    place = cursor.step, repr(cursor.stack), repr(cursor.boards)
    return place, selection.find_question(cursor, GENERAL_KINDS, cursor.step)


@pytest.mark.parametrize("name", RUNS)
def test_a_shared_run_gives_what_a_run_of_ones_own_does(name, monkeypatch):
    monkeypatch.setattr(run_cache, "_CHECKPOINT_STEPS", 4000)
    steps = [12_000, 90_000, *random.Random(1).sample(range(10_000, 50_000), 3)]

    def shared(step):
        with run_cache.walking_from(RUNS[name], step) as cursor:
            return seen(cursor)

    for step, asked in [(step, gevent.spawn(shared, step)) for step in steps]:
        found = asked.get()
        with running.walking(running.program_of(RUNS[name])) as cursor:
            cursor.go_to(step)
            assert found == seen(cursor)


def test_a_room_on_one_run_has_it_traced_once(monkeypatch):
    app, runs, real = make_app(), [], run_cache.Run
    monkeypatch.setattr(run_cache, "Run", lambda *given: runs.append(given) or real(*given))
    body = {"solver": "all-paths", "grid": open_room(7), "asked": ""}
    replies = [
        gevent.spawn(app.test_client().post, "/teach/question", json=body | {"step": 40_000 + n})
        for n in range(60)
    ]
    assert all(reply.get().json["question"]["step"] >= 40_000 for reply in replies)
    assert len(runs) == 1


def test_a_request_that_gets_no_turn_is_told_to_ask_again(monkeypatch):
    monkeypatch.setattr(run_cache, "_TURNS", BoundedSemaphore(0))
    monkeypatch.setattr(run_cache, "_MAX_WAIT_SECONDS", 0)
    body = RUNS["maze"] | {"step": 40_000, "asked": ""}
    assert (
        make_app().test_client().post("/teach/question", json=body).json["error"]["code"] == "busy"
    )
