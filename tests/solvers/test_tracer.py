import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.catalogue import prepare
from solvers.tracing.listing import Listing
from solvers.tracing.program import Board, Program
from solvers.tracing.tracer import Run
from tests.support.grids import CLASSIC_MAZE
from tests.support.running import all_events

FIBONACCI = "def f(n):\n    if n < 2:\n        return n\n    return f(n - 1) + f(n - 2)"
ENDLESS = "def f(n):\n    f(n + 1)"


def program(source, *arguments, max_depth=10**6, stepped_over=(), **rest):
    return Program(Listing(source, ("f",), stepped_over), "f", arguments, max_depth, **rest)


def test_it_traces_a_function_of_no_puzzle():
    events = all_events(program(FIBONACCI, 10))
    assert events[-2:] == [("backtrack", 4, 55), ("end", 0, "done", {})]
    assert sum(event[0] == "visit" for event in events) == 177


def test_it_runs_only_as_far_as_it_is_asked():
    ticks = []
    source = "def f():\n    while True:\n        tick(1)"
    run = Run(program(source, constants={"tick": ticks.append}))
    assert ticks == []
    assert len(run.take(100)) == 100
    assert 49 <= len(ticks) <= 51


def test_depth_does_not_use_pythons_stack_and_cancels_cleanly():
    run = Run(program(ENDLESS, 0))
    run.take(400_000)
    assert run.depth > 199_000
    run.cancel()
    assert (run.depth, run.take(10)) == (0, [])


def test_the_depth_limit_ends_a_run():
    events = all_events(program(ENDLESS, 0, max_depth=50))
    assert sum(event[0] == "visit" for event in events) == 50
    assert events[-1] == ("end", 0, "depth-limit", {"limit": 50})


def test_an_error_ends_a_run_at_its_line():
    events = all_events(
        program("def f(n):\n    m = n\n    return f(n - 1) + 1 // n if n else 1 // n", 1)
    )
    assert events[-1][:3] == ("end", 3, "error")
    assert events[-1][3]["error"].startswith("ZeroDivisionError")


@given(st.integers(1, 1200), st.integers(1, 300))
def test_a_limit_keeps_the_steps_so_far_whatever_the_batches(limit, batch):
    classic = prepare("all-paths", CLASSIC_MAZE, {})
    *whole, _ = all_events(classic)
    *kept, end = all_events(classic, limit, batch)
    assert kept == whole[:limit]
    assert end[2] == ("step-limit" if limit < len(whole) else "done")


def test_a_run_that_ends_at_the_limit_is_done():
    steps = len(all_events(program(FIBONACCI, 3))) - 1
    assert all_events(program(FIBONACCI, 3), steps)[-1][2] == "done"
    assert all_events(program(FIBONACCI, 3), steps - 1)[-1][2] == "step-limit"


def test_writes_name_their_board_through_an_alias_and_can_be_undone():
    source = "def f():\n    row = b[1]\n    row[-1] = 7\n    b[0][0] += 2"
    boards = (Board("a", [[0]]), Board("b", [[1, 2], [3, 4]]))
    writes = [event for event in all_events(program(source, boards=boards)) if event[0] == "write"]
    assert writes == [("write", 3, 1, 1, 1, 4, 7), ("write", 4, 1, 0, 0, 1, 3)]
    assert boards[1].cells == [[1, 2], [3, 4]]


def test_a_helper_is_one_look_and_its_arguments_are_evaluated_once():
    source = "def f():\n    return h(next(n), h(next(n), 0))\ndef h(a, b):\n    return a - b"
    traced = program(source, stepped_over=("h",), constants={"n": iter([10, 3])})
    assert all_events(traced)[2:5] == [
        ("look", 2, 1, (3, 0), 3),
        ("look", 2, 1, (10, 3), 7),
        ("backtrack", 2, 7),
    ]


def test_interleaved_runs_share_nothing():
    classic = prepare("all-paths", CLASSIC_MAZE, {})
    runs, logs = [Run(classic), Run(classic)], [[], []]
    while not runs[0].finished:
        for run, log, count in zip(runs, logs, (3, 7), strict=True):
            log.extend(run.take(count))
    assert logs[0] == logs[1] == all_events(classic)


@pytest.mark.parametrize("body", ["return [f(m) for m in n]", "del n", "f(n=1)"])
def test_what_it_cannot_trace_is_refused_with_its_line(body):
    with pytest.raises(NotImplementedError, match="line 2"):
        Run(program(f"def f(n):\n    {body}", 1))
