import tracemalloc

import pytest

from solvers.catalogue import prepare
from solvers.errors import RefusalError
from solvers.tracing.tracer import MAX_STEPS
from tests.support.grids import CLASSIC_MAZE, empty_field, open_room
from webapp.live.limits import Limits
from webapp.live.runs import Runs

SMALL = prepare("all-paths", CLASSIC_MAZE, {})
DEEP = prepare("reveal", empty_field(100), {})


def start(runs, connection, program=SMALL):
    runs.start(connection, 1, program, MAX_STEPS, 0)
    return runs.find(connection, 1)


def holders(runs):
    return sorted(live.connection for live in runs)


def test_an_idle_run_makes_room_and_a_busy_one_does_not():
    now = [0]
    runs = Runs(Limits(runs=2), lambda: now[0])
    active = start(runs, "active")
    start(runs, "idle")
    with pytest.raises(RefusalError, match="no room"):
        start(runs, "late")
    now[0] = 60
    runs.take(active, 1)
    start(runs, "late")
    assert holders(runs) == ["active", "late"]


def test_a_huge_run_never_pushes_out_a_small_one():
    runs = Runs(Limits(memory_bytes=1_000_000), lambda: 0)
    small, deep = start(runs, "small"), start(runs, "deep", DEEP)
    with pytest.raises(RefusalError, match="no room"):
        runs.take(deep, 200_000)
    assert holders(runs) == ["small"]
    assert len(runs.take(small, 10)) == 10


def test_a_small_run_pushes_out_a_huge_one():
    runs = Runs(Limits(runs=1), lambda: 0)
    start(runs, "deep", DEEP)
    start(runs, "small")
    assert holders(runs) == ["small"]


def test_closing_a_connection_gives_everything_back():
    runs = Runs(Limits())
    runs.take(start(runs, "a", DEEP), 50_000)
    runs.close("a")
    assert (len(runs), runs.memory_bytes) == (0, 0)


@pytest.mark.parametrize(
    "program",
    [
        SMALL,
        DEEP,
        prepare("depth-first", open_room(100), {"order": "URLD"}),
        prepare("breadth-first", open_room(50), {}),
    ],
    ids=["small", "mines", "maze", "queue"],
)
def test_the_budget_counts_no_less_than_a_run_holds(program):
    runs = Runs(Limits())
    start(runs, "warm-up", program)
    runs.close("warm-up")
    tracemalloc.start()
    live = start(runs, "a", program)
    for _ in range(10 if program is SMALL else 2500):
        runs.take(live, 20)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert not live.run.finished
    assert held <= runs.memory_bytes
