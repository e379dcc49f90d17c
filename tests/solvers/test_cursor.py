import pytest

from solvers import catalogue
from solvers.tracing.cursor import TraceCursor
from tests.support.grids import CLASSIC_MAZE, CLASSIC_MINES
from tests.support.running import all_events

RUNS = [("all-paths", CLASSIC_MAZE), ("sweep", CLASSIC_MINES)]


def state(cursor):
    return {name: value for name, value in vars(cursor).items() if not name.startswith("_")}


def cursor_over(solver, grid, first=0, last=None):
    program = catalogue.prepare(solver, grid, {})
    return TraceCursor(program.header(), [all_events(program)[first:last]])


@pytest.mark.parametrize(("solver", "grid"), RUNS, ids=["maze", "mines"])
@pytest.mark.parametrize("last", [0, 1, 2, 3, 40, 41, None])
@pytest.mark.parametrize("has_looked", [False, True])
def test_going_to_the_end_leaves_what_single_steps_leave(solver, grid, last, has_looked):
    fast, slow = (cursor_over(solver, grid, last=last) for _ in range(2))
    if has_looked:
        next(fast.ahead(), None)
    fast.go_to_end()
    while slow.advance():
        pass
    assert state(fast) == state(slow)


def test_a_driver_has_a_frame_but_adds_no_call_and_no_depth():
    cursor = cursor_over("sweep", "*")
    while not cursor.calls:
        cursor.advance()
    assert [frame.title for frame in cursor.stack] == ["sweep()", "reveal(0, 0)"]
    assert (cursor.depth, cursor.path) == (1, [(0, 0)])


def test_a_fork_and_its_origin_do_not_change_each_others_frames():
    program = catalogue.prepare("all-paths", CLASSIC_MAZE, {})
    events = all_events(program)
    origin, untouched = (TraceCursor(program.header(), [events]) for _ in range(2))
    origin.go_to(60)
    untouched.go_to(60)
    origin.fork([events[60:]]).go_to_end()
    assert state(origin) == state(untouched)
    fork = origin.fork(())
    origin.go_to_end()
    assert state(fork) == state(untouched)
