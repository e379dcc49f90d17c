"""`recursion-lab convert`."""

import argparse
import sys

from solvers.catalogue import GRID_CODECS, PUZZLES
from solvers.errors import RefusalError
from solvers.grid_io.importing import export_grid
from solvers.grid_io.writing import FORMS
from solvers.i18n import translatable
from webapp.cli import grids
from webapp.cli.console import Console

SUMMARY = translatable("read a grid in any form, and print it in another")


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    grids.add_arguments(parser, console)
    parser.add_argument("--kind", required=True, choices=GRID_CODECS)
    parser.add_argument("--to", required=True, choices=FORMS)


def run(args: argparse.Namespace, console: Console) -> None:
    if args.to == "png" and sys.stdout.isatty():
        raise RefusalError("bad-flag", translatable("A picture needs a file: add > grid.png."))
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.name == args.kind)
    written = export_grid(grids.read(args, puzzle, console), GRID_CODECS[args.kind], args.to)
    if args.to == "png":
        sys.stdout.buffer.write(written)
    else:
        sys.stdout.write(written.decode())
