"""`recursion-lab run`. The program runs in this process, with the user's own rights."""

import argparse
import json
import os
import sys
import tempfile
import threading
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TextIO

from solvers.c.errors import CodeError
from solvers.errors import RefusalError
from solvers.grid_io.decoding import decode
from solvers.i18n import Message, translatable
from solvers.playground import programs
from solvers.playground.job import Job
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor
from solvers.tracing.environment import Environment
from solvers.tracing.events import Event, localize_ending
from solvers.tracing.listing import Listing, describe
from solvers.tracing.trace_file import playground_head, recorded
from webapp.cli import tracing
from webapp.cli.console import Console
from webapp.cli.files import read_bytes, replacing

SUMMARY = translatable("run and trace your own Python or C program")

_LANGUAGES = {".py": "python", ".c": "c", ".cpp": "c"}
_STACK_BYTES = 250 * 1024 * 1024
_MAX_MEMORY_BYTES = 3 * 1024**3


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    _ = console.translate
    parser.add_argument("file", metavar="PROGRAM", help=_("a .py or .c file"))
    parser.add_argument(
        "--call", metavar="'f(1)'", help=_("what to call, if the program calls nothing")
    )
    parser.add_argument(
        "--repair",
        action="store_true",
        help=_("mend damage from copying first; the file is not changed"),
    )
    tracing.add_arguments(parser, console)


def run(args: argparse.Namespace, console: Console) -> None:
    max_steps = tracing.max_steps(args)
    program = _read(args)
    with (
        replacing(args.trace, never=args.file) if args.trace else nullcontext() as file,
        tempfile.TemporaryFile("w+", encoding="utf-8") if file else nullcontext() as spool,
    ):
        listener = _Listener(program.listing, console, None if args.json else sys.stdout, spool)
        job = Job(
            listener.take,
            Environment(sys.stdin.readline if sys.stdin else str),
            max_steps,
            max_idle_steps=max_steps,
        )
        is_stuck = _carry_out(program, job, listener, Path(args.file))
        if file and spool:
            # The head names the boards, which are known only now.
            spool.seek(0)
            for _ in recorded(
                map(json.loads, spool), file, playground_head(program.listing, job.boards.declared)
            ):
                pass
    listener.report(args.json)
    if is_stuck:
        sys.stdout.flush()
        os._exit(0)


def _read(args: argparse.Namespace) -> programs.Runnable:
    language = _LANGUAGES.get(Path(args.file.lower().removesuffix(".txt")).suffix)
    if not language:
        raise RefusalError("bad-flag", translatable("The program's name must end in .py or .c."))
    source = decode(read_bytes(args.file))
    source = (args.repair and programs.repair_for(source, language)) or source
    try:
        return programs.read_program(
            programs.with_entry(source, language, args.call) if args.call else source, language
        )
    except programs.NoEntryError as error:
        raise RefusalError(
            error.code, translatable("{reason} Use --call."), reason=error.message
        ) from None
    except CodeError as error:
        if args.repair or not programs.repair_for(source, language):
            raise
        text = translatable("{reason} The code looks damaged by copying: try --repair.")
        raise RefusalError(error.code, text, reason=error.message) from None


def _carry_out(program: programs.Runnable, job: Job, listener: "_Listener", path: Path) -> bool:
    """In a thread, for its large stack. Returns whether the program has ignored being stopped."""
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.path.insert(0, str(path.absolute().parent))
    _limit_memory()

    def work() -> None:
        try:
            program.run(job)
        finally:
            listener.ended.set()

    threading.stack_size(_STACK_BYTES)
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    # In short waits, since on Windows a long one is deaf to Ctrl+C.
    while not listener.ended.wait(0.2):
        pass
    thread.join(0.5)
    sys.stdin, sys.stdout, sys.stderr = streams
    return thread.is_alive()


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource  # noqa: PLC0415

        with suppress(ValueError):
            resource.setrlimit(
                resource.RLIMIT_DATA,
                (_MAX_MEMORY_BYTES, resource.getrlimit(resource.RLIMIT_DATA)[1]),
            )


class _Listener:
    def __init__(
        self, listing: Listing, console: Console, screen: TextIO | None, spool: TextIO | None
    ) -> None:
        self.ended = threading.Event()
        self._console, self._screen, self._spool = console, screen, spool
        # The boards are known only once the run has ended, so the cursor is given calls alone.
        self._cursor = TraceCursor({"listing": describe(listing), "boards": []}, ())
        self._output: list[str] = []
        self._end: Event = (events.END, 0, "error", {})

    def take(self, batch: list[Event]) -> None:
        batch, printed = localize_ending(batch, self._console.localize), len(self._output)
        for event in batch:
            if event[0] in (events.VISIT, events.BACKTRACK):
                self._cursor.take(event)
            elif event[0] == events.OUTPUT:
                self._output.append(event[2])
        if self._screen:
            with suppress(BrokenPipeError):
                self._screen.write("".join(self._output[printed:]))
        if self._spool:
            self._spool.write(json.dumps(batch) + "\n")
        if batch[-1][0] == events.END:
            self._end = batch[-1]
            self.ended.set()

    def report(self, as_json: bool) -> None:
        _, line, status, detail = self._end
        totals = {"calls": self._cursor.calls, "max_depth": self._cursor.max_depth}
        reason = {"error": detail["error"], "line": line or None} if "error" in detail else {}
        if as_json:
            print(
                json.dumps({"status": status, **totals, "output": "".join(self._output), **reason})
            )
        sys.stdout.flush()
        if self._screen and self._output and not self._output[-1].endswith("\n"):
            print(file=sys.stderr)
        if reason:
            text = translatable("Line {line}: {reason}") if line else "{reason}"
            self._console.warn(Message(text, {"line": line, "reason": detail["error"]}))
        if not as_json:
            payload = translatable("Calls: {calls}. Greatest depth: {depth}.")
            self._console.warn(
                Message(payload, {"calls": self._cursor.calls, "depth": self._cursor.max_depth})
            )
