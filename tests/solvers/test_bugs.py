from difflib import ndiff

import pytest

from solvers import catalogue
from solvers.errors import RefusalError
from solvers.puzzle import DEPTH_MARGIN
from tests.support.grids import CLASSIC_5X5, CLASSIC_MAZE, empty_field
from tests.support.running import solve, untraced

BUGS = [(bug, solver) for p in catalogue.PUZZLES for bug in p.bugs for solver in bug.solvers]
each_bug = pytest.mark.parametrize(("bug", "solver"), BUGS, ids=lambda x: getattr(x, "name", x))


def drawn(solver, outcome):
    return catalogue.SOLVERS[solver].result.final_fields(outcome)["board"]


@pytest.mark.parametrize("solver", ["all-paths", "first-path", "depth-first"])
def test_no_mark_overflows_soon_with_two_cells_calling_each_other(solver):
    outcome = solve(solver, CLASSIC_MAZE, bug="no-mark")
    open_cells = sum(symbol in ".SE" for symbol in CLASSIC_MAZE)
    assert (outcome.status, outcome.max_depth) == ("depth-limit", open_cells + DEPTH_MARGIN)
    assert set(outcome.repeating) == {(4, 7), (5, 7)}


def test_no_unmark_finds_one_of_the_four_paths():
    right = solve("all-paths", CLASSIC_MAZE).paths
    assert solve("all-paths", CLASSIC_MAZE, bug="no-unmark").paths == right[:1]


def test_no_bounds_check_wraps_round_or_fails_and_a_border_hides_it():
    wrapped = solve("depth-first", "###/S#./##E/###", bug="no-bounds-check")
    assert (wrapped.calls, wrapped.paths) == (3, [])
    assert "IndexError" in solve("all-paths", "S./.E", bug="no-bounds-check").detail["error"]
    assert len(solve("all-paths", CLASSIC_MAZE, bug="no-bounds-check").paths) == 4
    assert drawn("reveal", solve("reveal", "..*./..*./..*.", bug="no-bounds-check"))[2][3] != "?"


@pytest.mark.parametrize(("bug", "paths"), [("ignored-result", 1), ("wrong-function", 4)])
def test_these_reach_the_exit_and_answer_no_path(bug, paths):
    outcome = solve("first-path", CLASSIC_MAZE, bug=bug)
    assert outcome.paths == solve("all-paths", CLASSIC_MAZE).paths[:paths]
    assert (outcome.status, outcome.result) == ("done", False)


def test_zero_means_hidden_has_two_empty_cells_reveal_each_other():
    outcome = solve("reveal", empty_field(3), click="0,0", bug="zero-means-hidden")
    assert (outcome.status, set(outcome.repeating)) == ("depth-limit", {(0, 0), (0, 1)})
    assert drawn("reveal", outcome) == ["00?", "???", "???"]


def test_count_precedence_never_counts_above_one():
    right, wrong = (
        drawn("sweep", solve("sweep", CLASSIC_5X5, **o)) for o in ({}, {"bug": "count-precedence"})
    )
    assert set("".join(right)) > set("".join(wrong)) - {"0"} == {"1", "*"}


@each_bug
def test_a_bug_is_a_small_edit_and_its_guilty_lines_are_at_the_edit(bug, solver):
    right, wrong = (catalogue.listing_of(solver, options) for options in ({}, {"bug": bug.name}))
    changes = [
        line for line in ndiff(wrong.source.split("\n"), right.source.split("\n")) if line[0] != "?"
    ]
    assert 1 <= sum(line[0] == "+" for line in changes) <= 8
    own = [(n, line) for n, line in enumerate(changes) if line[0] != "+"]
    edits = [n for n, line in enumerate(changes) if line[0] != " "]
    assert bug.guilty_lines(wrong)
    for guilty in bug.guilty_lines(wrong):
        assert min(abs(own[guilty - 1][0] - edit) for edit in edits) <= 1


@each_bug
def test_plain_python_fails_in_the_same_way_as_the_trace(bug, solver):
    options = {**bug.options, "bug": bug.name}
    program, outcome = (
        catalogue.prepare(solver, bug.grid, options),
        solve(solver, bug.grid, **options),
    )
    names, run = untraced(program)
    if failure := {"depth-limit": RecursionError, "error": IndexError}.get(outcome.status):
        with pytest.raises(failure):
            run()
    else:
        assert (run(), names[program.boards[0].name]) == (outcome.result, outcome.boards[0])


def test_a_bug_follows_the_order_of_directions():
    source = catalogue.listing_of("first-path", {"bug": "wrong-function", "order": "ULDR"}).source
    assert "visit_all(i - 1, j)" in source.split("\n")[5]


@pytest.mark.parametrize(
    ("solver", "bug", "cause"),
    [
        ("first-path", "no-unmark", "belongs to all-paths"),
        ("all-paths", "x", "Choose from: no-mark"),
    ],
)
def test_a_bug_that_does_not_fit_is_refused(solver, bug, cause):
    with pytest.raises(RefusalError, match=cause):
        solve(solver, "SE", bug=bug)
