"""`recursion-lab check`. The answer runs in a process of its own, with the user's own rights."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from solvers.errors import RefusalError
from solvers.i18n import Message, translatable
from webapp.cli.console import Console
from webapp.cli.program_files import open_program

if TYPE_CHECKING:
    from solvers.exercises.judging import Verdict

SUMMARY = translatable("check an answer to an exercise")

_LANGUAGE_NAMES = {"python": "Python", "c": "C", "cpp": "C++"}


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    _ = console.translate
    parser.add_argument(
        "exercise", metavar="EXERCISE", help=_("a built-in exercise's name, or an exercise file")
    )
    parser.add_argument("file", metavar="FILE", help=_("the function, in a .py, .c or .cpp file"))
    parser.add_argument("--json", action="store_true", help=_("print the verdict as JSON"))


def run(args: argparse.Namespace, console: Console) -> None:
    # Imported here, so that the other commands do not wait for the exercises to load.
    from solvers.exercises.judging import judge  # noqa: PLC0415
    from webapp.cli.exercise_files import find_exercise  # noqa: PLC0415
    from webapp.cli.observer import observe_apart  # noqa: PLC0415

    exercise = find_exercise(args.exercise, console)
    if Path(args.file).is_dir() or args.file.lower().endswith(".zip"):
        raise RefusalError(
            "bad-flag", translatable("The program's name must end in .py, .c or .cpp.")
        )
    project = open_program([args.file], None).project
    if not {project.language, project.family} & exercise["skeletons"].keys():
        text = translatable("The exercise {name} cannot be answered in {language}.")
        language = _LANGUAGE_NAMES[project.language]
        raise RefusalError("bad-flag", text, name=exercise["name"], language=language)
    source = next(iter(project.files.values()))
    observations, problem = observe_apart(exercise, source, project.language, console)
    verdict = judge(exercise["cases"], observations, problem, console.localize)
    if args.json:
        print(json.dumps(asdict(verdict)))
    else:
        _report(verdict, console)


def _report(verdict: "Verdict", console: Console) -> None:
    if verdict.passed:
        console.say(Message(translatable("Passed.")))
        return
    lines = (
        (translatable("Not passed: {value}"), verdict.diagnosis),
        ("{value}", verdict.text),
        (translatable("Line: {value}"), verdict.line),
        (translatable("Input: {value}"), verdict.input),
        (translatable("Expected: {value}"), verdict.expected),
        (translatable("Got: {value}"), verdict.got),
    )
    for text, value in lines:
        if value is not None:
            # An answer's own text must not steer the teacher's terminal.
            shown = (each if each.isprintable() or each == "\n" else "?" for each in str(value))
            console.say(Message(text, {"value": "".join(shown).replace("\n", "\n  ")}))
