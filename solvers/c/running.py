"""Readies translated C for the tracer: the runtime that all of it needs, and a built-in solver."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from solvers.c import arithmetic, library, memory, routines, undefined, views
from solvers.c.errors import RunError, UnsetError
from solvers.c.memory import Block
from solvers.c.unit import Unit, translate
from solvers.c.worklist import follow_worklist
from solvers.i18n import Message, translatable
from solvers.tracing.environment import Environment
from solvers.tracing.events import OUT_OF_MEMORY, Emit, Event
from solvers.tracing.program import Board, Call, Program, Translation, Write

Names = dict[str, Any]


def c_constants(program: Program) -> dict[str, int]:
    """The numbers that a built-in solver is given, as its C names them: a cell is two."""
    numbers: dict[str, int] = {}
    for name, value in program.constants.items():
        if isinstance(value, tuple):
            numbers |= {f"{name}_i": value[0], f"{name}_j": value[1]}
        elif isinstance(value, int):
            numbers[name] = value
    return numbers


def given_lines(program: Program) -> list[str]:
    """Declares what a built-in solver is given, all but the values of its boards."""
    pairs = [f"{name} = {value}" for name, value in c_constants(program).items()]
    return [f"enum {{ {', '.join(pairs[at : at + 2])} }};" for at in range(0, len(pairs), 2)]


def built_in(program: Program) -> Program:
    """The same run, of a listing that is in C."""
    arrays = [f"int {b.name}[{len(b.cells)}][{len(b.cells[0])}];" for b in program.boards]
    provided = [f"double {name}(void);" for name in program.random_sources()]
    if program.listing.solution:
        provided.append(f"void {program.listing.solution}(void);")
    unit = translate(program.listing, " ".join([*given_lines(program), *arrays, *provided]))

    def install(names: Names, pending: list[Event]) -> None:
        install_runtime(unit, names, pending, Environment())
        names["_add_candidate"] = lambda *_: None
        if unit.listing.is_iterative:
            follow_worklist(unit, names)
        for name in program.random_sources():
            names[f"f_{name}"] = program.fresh_globals()[name].random

    def opening(names: Names, _write: Write) -> Iterator[Call]:
        names["_setup"]()
        rows: dict[str, list[_Row]] = {}
        for number, board in enumerate(program.boards):
            block, width = names[unit.global_codes[board.name]], len(board.cells[0])
            block[:] = [cell for row in board.cells for cell in row]
            _watch(block, board, number, names["_emit"])
            rows[board.name] = [_Row(block, first) for first in range(0, len(block), width)]
        for name, arguments in program.opening(rows, _write_row) if program.opening else ():
            names["_passed"] = arguments
            yield name, arguments
        names["_passed"] = program.arguments

    return replace(
        program, listing=unit.listing, opening=opening, translation=translation_of(unit, install)
    )


def translation_of(unit: Unit, install: Callable[[Names, list[Event]], None]) -> Translation:
    return Translation(unit.code, unit.lines, install, _explain, unit.function_keys)


def install_runtime(
    unit: Unit, names: Names, pending: list[Event], environment: Environment
) -> None:
    process = library.Process(environment, pending.append, names["_count_steps"], unit.scans)
    names |= arithmetic.NAMES | memory.NAMES | library.bound_to(process)
    names |= views.NAMES | routines.NAMES | undefined.names(unit.lines, environment.keep_going)
    names |= {"_k": unit.constants, "_pending": pending, "_process": process}
    if unit.install:
        unit.install(names)


def _explain(error: Exception, names: Names) -> Message | None:
    if isinstance(error, MemoryError):
        return Message(OUT_OF_MEMORY)
    # A slot holds a Python value, so these are how two faults that nothing checks for show.
    if isinstance(error, TypeError):
        return Message(translatable("Memory is used here as a type that it does not hold."))
    if isinstance(error, NameError):
        return Message(translatable("A jump has passed the declaration that gives this its size."))
    if not isinstance(error, RunError):
        return None
    process: library.Process = names["_process"]
    reason = {"reason": error.message}
    if isinstance(error, UnsetError):
        if name := process.disk.last_missing:
            text = translatable("{reason} {name} is not among the program's files.")
            return Message(text, {**reason, "name": name})
        if process.stream_at(process.stdin).did_not_fit:
            return Message(translatable("{reason} The input does not fit scanf's format."), reason)
        if process.input_failure:
            return Message(process.input_failure, reason)
        if process.keyboard.ends_of_input:
            return Message(
                translatable("{reason} The input ran out: give the program more."), reason
            )
    return error.message


class _Row:
    """A board's row, as a game's earlier moves expect one."""

    def __init__(self, block: Block, first: int) -> None:
        self.block, self.first = block, first

    def __getitem__(self, col: int) -> int:
        return int(self.block[self.first + col])


def _write_row(line: int, value: int, row: Any, col: int) -> None:
    memory.store(line, row.block, row.first + col, value)


def _watch(block: Block, board: Board, number: int, emit: Emit) -> None:
    kind, width = board.write_kind, len(board.cells[0])

    def report(line: int, slot: int, value: int) -> None:
        emit((kind, line, number, *divmod(slot, width), block[slot], value))

    block.watch = report
