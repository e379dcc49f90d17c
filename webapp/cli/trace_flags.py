"""The flags that `solve` and `run` share."""

import argparse

from solvers.errors import read_number
from solvers.tracing.tracer import MAX_STEPS
from webapp.cli.console import Console

_MAX_STEPS = 10**12


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    _ = console.translate
    parser.add_argument(
        "--max-steps",
        metavar="N",
        default=str(MAX_STEPS),
        help=_("stop after N steps (default: 10 million)"),
    )
    parser.add_argument("--json", action="store_true", help=_("print one JSON object"))
    parser.add_argument("--trace", metavar="OUT", help=_("also save the run, to open at /replay"))


def max_steps(args: argparse.Namespace) -> int:
    return read_number("--max-steps", args.max_steps, 1, MAX_STEPS if args.trace else _MAX_STEPS)
