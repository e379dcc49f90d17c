"""Finds the exercise that `check` is given: a built-in one, or a teacher's file."""

import json
from pathlib import Path
from typing import Literal, cast

from pydantic import BaseModel, Field, ValidationError

from solvers.errors import RefusalError, quoted
from solvers.exercises.built_in import EXERCISES
from solvers.exercises.exercise import PublicForm, public_form
from solvers.grid_io.decoding import decode
from solvers.i18n import translatable
from webapp.cli.console import Console
from webapp.cli.files import read_bytes

_FORMAT = "recursion-lab-exercise"
_VERSION = 1


class _Harness(BaseModel):
    function: str
    result: Literal["value", "any-order", "printed", "argument"]


class _Case(BaseModel):
    input: str
    expected: list[str] = Field(min_length=1)


class _Exercise(BaseModel):
    """Only what a check needs."""

    name: str
    skeletons: dict[str, str]
    harness: _Harness
    cases: list[_Case] = Field(min_length=1)


def find_exercise(name: str, console: Console) -> PublicForm:
    if name in EXERCISES:
        return public_form(EXERCISES[name], console.localize)
    if not Path(name).exists():
        text = translatable("{name} is neither a file nor one of the exercises: {names}.")
        raise RefusalError("bad-flag", text, name=quoted(name), names=", ".join(EXERCISES))
    try:
        fields = json.loads(decode(read_bytes(name)))
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise RefusalError("unreadable", translatable("{file} is not an exercise file."), file=name)
    if isinstance(version := fields.get("version"), int) and version > _VERSION:
        text = translatable("{file} is from a newer version of Recursion Lab.")
        raise RefusalError("unreadable", text, file=name)
    try:
        return cast("PublicForm", _Exercise.model_validate(fields.get("exercise")).model_dump())
    except ValidationError as error:
        part = ".".join(map(str, ("exercise", *error.errors()[0]["loc"])))
        text = translatable("{file} has been altered: its {part} is not valid.")
        raise RefusalError("unreadable", text, file=name, part=part) from None
