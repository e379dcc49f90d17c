"""Readies a student's translated C program for the tracer."""

from collections.abc import Callable, Iterator

from solvers.c import kinds, memory
from solvers.c.running import Names, install_runtime, translation_of
from solvers.c.unit import Unit
from solvers.playground import boards
from solvers.playground.c_board_detection import BoardDetection
from solvers.tracing.events import Event
from solvers.tracing.program import Call, Program, Write

MAX_DEPTH = 100_000


def student_program(
    unit: Unit, found: boards.Boards, next_line: Callable[[], str], pinned_board: str | None = None
) -> Program:
    """`pinned_board` is a global array that does not wait for the recursion to become a board."""

    def install(names: Names, pending: list[Event]) -> None:
        install_runtime(unit, names, pending, next_line)
        names |= BoardDetection(found, pending.append, unit.recurses).names()

    def opening(names: Names, _write: Write) -> Iterator[Call]:
        names["_setup"]()
        if pinned_board:
            names["_publish_one"](pinned_board)
        texts = memory.allocate(
            "argv", kinds.Pointer(kinds.CHAR), 2, {0: (memory.literal(b"a.out"), 0)}
        )
        names["_passed"] = (1, (texts, 0), memory.NULL)
        yield "main", ()

    return Program(
        unit.listing,
        None,
        (),
        MAX_DEPTH,
        opening=opening,
        translation=translation_of(unit, install),
    )
