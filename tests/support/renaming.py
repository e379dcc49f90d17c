"""The built-in solvers, as they would be if their authors had chosen other names."""

import re
from contextlib import contextmanager
from dataclasses import replace
from unittest import mock

from solvers import catalogue
from solvers.tracing import listing

_FUNCTIONS = "visit is_open reveal count sweep carve is_rock ways divide pick explore is_hidden"
_FUNCTIONS += " place is_safe"
_GIVEN = "record_path maze mines shown rows cols goal HIDDEN MINE dice record_solution board n"
_LOCALS = "i j h w r c di dj total row col d"
_OLD_NAMES = f"{_FUNCTIONS} {_GIVEN} {_LOCALS}".split()
# No new name holds an old one.
NEW_NAMES = {old: f"zq{number}z" for number, old in enumerate(_OLD_NAMES)}
# C's goal and a bug's second function are named after others.
NEW_NAMES |= {
    f"{stem}_{part}": f"{NEW_NAMES[stem]}_{part}"
    for stem, part in [("goal", "i"), ("goal", "j"), ("visit", "all")]
}


def with_new_names(annotated):
    """Role comments stay as they are."""
    return re.sub(r"role: .*|\w+", lambda found: NEW_NAMES.get(found[0], found[0]), annotated)


def with_old_names(text):
    old_names = {new: old for old, new in NEW_NAMES.items()}
    return re.sub(r"zq\d+z", lambda found: old_names[found[0]], text)


@contextmanager
def _renamed_sources():
    split = listing.split_roles
    listing.read_listing.cache_clear()
    with mock.patch.object(listing, "split_roles", lambda text: split(with_new_names(text))):
        yield
    listing.read_listing.cache_clear()


def renamed_program(solver, grid, options):
    """Names change as the solver's file is read, so before its bug and its order are put in."""
    puzzle = catalogue.puzzle_of(solver)

    def prepare(*given):
        program = puzzle.prepare(*given)
        boards = tuple(replace(board, name=NEW_NAMES[board.name]) for board in program.boards)
        constants = {NEW_NAMES[name]: value for name, value in program.constants.items()}
        return replace(program, boards=boards, constants=constants)

    renamed = {solver: replace(puzzle, prepare=prepare)}
    with _renamed_sources(), mock.patch.dict(catalogue.SOLVERS, renamed):
        return catalogue.prepare(solver, grid, options)
