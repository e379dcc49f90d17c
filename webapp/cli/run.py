"""`recursion-lab run`. The program runs in this process, with the user's own rights."""

import argparse
import json
import os
import sys
import tempfile
import threading
import time
from contextlib import nullcontext, suppress
from pathlib import Path

from solvers.c.errors import CodeError
from solvers.errors import RefusalError, read_number
from solvers.i18n import Message, translatable
from solvers.playground import programs
from solvers.playground.job import Job
from solvers.playground.mending import repair_for
from solvers.playground.project import Project, language_of
from solvers.tracing.environment import Environment
from solvers.tracing.trace_file import playground_head, recorded
from webapp.cli import trace_flags
from webapp.cli.console import Console
from webapp.cli.files import replacing
from webapp.cli.program_files import open_program
from webapp.cli.run_report import Report, placed

SUMMARY = translatable("run and trace your own Python, C or C++ program")

_MAX_SEED = 2**32 - 1
_STACK_BYTES = 250 * 1024 * 1024
_MAX_MEMORY_BYTES = 3 * 1024**3


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    _ = console.translate
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help=_("the program's files, or a folder or a zip of them"),
    )
    parser.add_argument(
        "--main", metavar="FILE", help=_("the file to start from, if several could")
    )
    parser.add_argument(
        "--seed", metavar="N", help=_("start the clock and the random numbers from N")
    )
    parser.add_argument(
        "--keep-going",
        action="store_true",
        help=_("go on past undefined behaviour, with a warning"),
    )
    parser.add_argument(
        "--call", metavar="'f(1)'", help=_("what to call, if the program calls nothing")
    )
    parser.add_argument(
        "--repair",
        action="store_true",
        help=_("mend damage from copying first; the file is not changed"),
    )
    trace_flags.add_arguments(parser, console)


def run(args: argparse.Namespace, console: Console) -> None:
    max_steps = trace_flags.max_steps(args)
    seed = int(time.time()) if args.seed is None else read_number("--seed", args.seed, 0, _MAX_SEED)
    opened = open_program(args.files, args.main)
    if opened.left_out:
        text = translatable("Left out, as neither code nor data: {names}")
        console.warn(Message(text, {"names": ", ".join(opened.left_out)}))
    project, program = _read(opened.project, args)
    lines_read: list[str] = []
    stdin = sys.stdin

    def next_line() -> str:
        lines_read.append(stdin.readline() if stdin else "")
        return lines_read[-1]

    environment = Environment(next_line, seed=seed, keep_going=args.keep_going, files=project.files)
    environment.uses_disk = (
        len(project.files) == 1 and language_of(args.files[0].removesuffix(".txt")) == "python"
    )
    with (
        replacing(args.trace, *args.files) if args.trace else nullcontext() as file,
        tempfile.TemporaryFile("w+", encoding="utf-8") if file else nullcontext() as spool,
    ):
        report = Report(program.listing, console, args.json, spool)
        job = Job(report.take, environment, max_steps, max_idle_steps=max_steps)
        is_stuck = _carry_out(program, job, report, Path(args.files[0]))
        if file and spool:
            # The head names the boards, which are known only now.
            head = playground_head(program.listing, job.boards.declared)
            head["solver"] = project.language
            head["program"] = project.as_draft("".join(lines_read), environment)
            spool.seek(0)
            for _ in recorded(map(json.loads, spool), file, head):
                pass
    report.finish(job.repeat)
    if is_stuck:
        sys.stdout.flush()
        os._exit(0)


def _read(project: Project, args: argparse.Namespace) -> tuple[Project, programs.Runnable]:
    """With the project as it was mended and given its call."""
    if args.repair:
        for name in project.code:
            if mended := repair_for(project.files[name], project.family):
                project = project.with_file(name, mended)
    try:
        if args.call:
            project = project.with_file(*programs.with_call(project, args.call))
        return project, programs.read_project(project)
    except CodeError as error:
        text = "{reason}"
        if isinstance(error, programs.SeveralMainsError):
            text = translatable("{reason} Use --main.")
        elif isinstance(error, programs.NoEntryError):
            text = translatable("{reason} Use --call.")
        elif not args.repair and programs.repair_of(project, None):
            text = translatable("{reason} The code looks damaged by copying: try --repair.")
        reason = placed(project.listing, error.line, error.reason)
        raise RefusalError(error.code, text, reason=reason) from None


def _carry_out(program: programs.Runnable, job: Job, report: Report, path: Path) -> bool:
    """In a thread, for its large stack. Returns whether the program has ignored being stopped."""
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.path.insert(0, str(path.absolute() if path.is_dir() else path.absolute().parent))
    limit_memory()

    def work() -> None:
        try:
            program.run(job)
        finally:
            report.ended.set()

    threading.stack_size(_STACK_BYTES)
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    # In short waits, since on Windows a long one is deaf to Ctrl+C.
    while not report.ended.wait(0.2):
        pass
    thread.join(0.5)
    sys.stdin, sys.stdout, sys.stderr = streams
    return thread.is_alive()


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource  # noqa: PLC0415

        with suppress(ValueError):
            resource.setrlimit(
                resource.RLIMIT_DATA,
                (_MAX_MEMORY_BYTES, resource.getrlimit(resource.RLIMIT_DATA)[1]),
            )
