"""The flags that say how to read a file, which `solve` and `convert` share."""

import argparse

from solvers import catalogue
from solvers.errors import RefusalError, quoted, read_number
from solvers.grid_io.blocks import MAX_BOARDS
from solvers.grid_io.decoding import decode
from solvers.grid_io.importing import import_grid
from solvers.grid_io.legend import Choices
from solvers.grid_io.table import symbol_of
from solvers.i18n import Message, translatable
from solvers.puzzle import Puzzle
from webapp.cli.console import Console
from webapp.cli.files import read_bytes

_FLAGS = {flag.name: flag for puzzle in catalogue.PUZZLES for flag in puzzle.grid_flags}


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    _ = console.translate
    parser.add_argument(
        "file", metavar="FILE", help=_("a grid in any form, or - for standard input")
    )
    for flag in _FLAGS.values():
        parser.add_argument(f"--{flag.name}", metavar=flag.metavar, help=_(flag.help))
    parser.add_argument(
        "--wall",
        metavar="SYMBOL",
        action="append",
        default=[],
        help=_("the symbol for a wall, a mine or a blocked square; may be repeated"),
    )
    parser.add_argument("--board", metavar="N", help=_("which of the file's grids, from 1"))


def read(args: argparse.Namespace, puzzle: Puzzle, console: Console) -> str:
    """The file as grid text. Each guess goes to standard error, with the flag that overrides it."""
    ends = {end: text for end in _FLAGS if (text := getattr(args, end)) is not None}
    for end in ends.keys() - set(puzzle.options):
        raise RefusalError("bad-setting", _FLAGS[end].misuse, flag=quoted(f"--{end}"))
    data = read_bytes(args.file)
    if not puzzle.codec:
        return decode(data)
    board = None if args.board is None else read_number("--board", args.board, 1, MAX_BOARDS)
    choices = Choices(board, dict.fromkeys(map(symbol_of, args.wall), "solid"), ends)
    imported = import_grid(data, puzzle.codec, choices)
    reading = imported.reading
    if reading.error and len(imported.boards) > 1 and board is None:
        console.warn(_with_flag(reading.notes[0].message, "--board", console))
    if reading.error:
        raise reading.error
    for note in reading.notes:
        console.warn(_with_flag(note.message, note.flag, console) if note.flag else note.message)
    return "\n".join(reading.grid)


def _with_flag(guess: Message, flag: str, console: Console) -> Message:
    text = translatable("{guess} To change that, use {flag}.")
    return Message(text, {"guess": guess.localize(console.translate), "flag": flag})
