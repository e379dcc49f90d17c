import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import RefusalError
from solvers.grid import find_cells, reachable
from solvers.mazegen import BUILD
from solvers.mazegen.rules import draw_board, generate
from tests.support.running import solve

BUILDERS = st.sampled_from(sorted(BUILD.solvers))


@given(BUILDERS, st.integers(7, 16), st.integers(7, 16), st.integers(0, 10**6), st.integers(0, 4))
def test_a_maze_is_in_one_piece_and_has_just_the_loops_asked_for(solver, rows, cols, seed, loops):
    grid = generate(solver, rows, cols, seed, loops)
    floor = set(find_cells(grid, ".SE"))
    joins = sum((i + 1, j) in floor for i, j in floor) + sum((i, j + 1) in floor for i, j in floor)
    assert (len(grid), len(grid[0])) == (rows, cols)
    assert reachable(grid, (1, 1), ".SE") == floor
    assert joins - len(floor) + 1 == loops


@given(BUILDERS, st.integers(3, 9), st.integers(3, 9), st.integers(0, 99))
def test_the_lesson_builds_the_maze_that_the_seed_generates(solver, rows, cols, seed):
    outcome = solve(solver, "/".join(["." * cols] * rows), seed=str(seed))
    grid = generate(solver, rows, cols, seed, 0)
    assert draw_board(outcome.boards) == grid
    assert len(solve("all-paths", "/".join(grid)).paths) == 1


def test_too_many_loops_are_refused_with_the_most_that_fit():
    with pytest.raises(RefusalError, match="at most 4 loops"):
        generate("division", 7, 7, 1, 5)
