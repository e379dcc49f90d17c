"""The `recursion-lab` command. docs/command-line.md is its contract."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.cli import check, convert, run, serve, solve
from webapp.cli.console import Console

_BAD_INPUT = 2
_INTERRUPTED = 130
_COMMANDS = {"serve": serve, "solve": solve, "convert": convert, "run": run, "check": check}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        text = translatable("{reason} (see {command} --help)")
        raise RefusalError("bad-flag", text, reason=message, command=self.prog)

    def _parse_optional(self, arg_string: str) -> Any:
        # argparse would take the cell -1,0 for a flag, and miss what is wrong with it.
        return None if re.match(r"-\d", arg_string) else super()._parse_optional(arg_string)


def main(arguments: Sequence[str] | None = None) -> int:
    console = Console()
    try:
        words = _with_default_command(sys.argv[1:] if arguments is None else arguments)
        args = _parser(console).parse_args(words)
        _COMMANDS[args.command].run(args, console)
        sys.stdout.flush()
    except RefusalError as refusal:
        console.warn(refusal.message)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep the flush at exit from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _with_default_command(words: Sequence[str]) -> list[str]:
    named = words and (not words[0].startswith("-") or words[0] in {"-h", "--help", "--version"})
    return list(words) if named else ["serve", *words]


def _parser(console: Console) -> argparse.ArgumentParser:
    about = translatable("Watch recursion run on a maze or a minefield.")
    parser = _Parser(prog="recursion-lab", description=console.translate(about))
    parser.add_argument("--version", action="version", version=version("recursion-lab"))
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in _COMMANDS.items():
        summary = console.translate(command.SUMMARY)
        # No abbreviations: a later flag could change what one means.
        own = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.add_arguments(own, console)
    return parser
