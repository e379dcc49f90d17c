"""The body of each of homework's requests. features/homework/types.ts has the same shapes."""

import json
from typing import Annotated, Any, Literal, Self

from flask import request
from pydantic import AfterValidator, Field, JsonValue

from solvers.errors import RefusalError, quoted
from solvers.exercises.built_in import EXERCISES
from solvers.i18n import translatable
from webapp.classroom import rules
from webapp.common.validation import Between, Body
from webapp.homework import limits

_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")]
_Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{20,64}$")]
_Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
_Word = Annotated[str, Field(pattern=r"^[a-z][a-z0-9+-]{0,31}$")]
"""A language or a diagnosis. The pages know which there are."""

_TEACHER_PAGE = "table"
"""No exercise has this name, since its page would have the address of the teacher's table."""


def read_body(limit: int) -> bytes:
    # Werkzeug cuts a body of no stated length at its limit, so one more byte shows the excess.
    request.max_content_length = limit + 1
    if (request.content_length or 0) > limit or len(data := request.get_data()) > limit:
        text = translatable("This is larger than the limit of {limit:,} KiB.")
        raise RefusalError("too-large", text, limit=limit >> 10)
    return data


class Request(Body):
    @classmethod
    def read(cls, limit: int = limits.MAX_REQUEST_BYTES) -> Self:
        read_body(limit)
        try:
            return cls.parse((request.get_json(silent=True),))
        except RecursionError:
            return cls.parse(())


def _storable(text: str) -> str:
    """PostgreSQL holds no NUL, and UTF-8 no half of a surrogate pair."""
    return (
        text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "\ufffd")
    )


def _title(text: str) -> str:
    title = rules.read_text(text)
    if not 0 < len(title) <= limits.MAX_TITLE_LENGTH:
        wanted = translatable("An assignment's title needs from 1 to {limit} characters.")
        raise RefusalError("bad-message", wanted, limit=limits.MAX_TITLE_LENGTH)
    return title


def _plain_json(value: object) -> object:
    """Python reads NaN as JSON, but neither a browser nor PostgreSQL does."""
    json.dumps(value, allow_nan=False)
    return value


_Text = Annotated[str, AfterValidator(_storable)]


class Case(Body):
    input: _Text
    expected: list[_Text]


class Exercise(Body):
    """Any other field is dropped, so a model answer that came along is never stored."""

    name: _Name
    title: _Text
    statement: _Text
    hints: list[_Text]
    kind: _Word
    skeletons: dict[_Word, _Text]
    harness: Annotated[dict[str, JsonValue], AfterValidator(_plain_json)]
    cases: list[Case]


def _exercises(given: list[Any]) -> list[Any]:
    if not 0 < len(given) <= limits.MAX_EXERCISES:
        text = translatable("An assignment needs from 1 to {limit} exercises.")
        raise RefusalError("bad-message", text, limit=limits.MAX_EXERCISES)
    read = [each if isinstance(each, str) else Exercise.parse((each,)) for each in given]
    if unknown := [each for each in read if isinstance(each, str) and each not in EXERCISES]:
        text = translatable("This site has no exercise called {name}.")
        raise RefusalError("bad-message", text, name=quoted(unknown[0]))
    taken = {_TEACHER_PAGE}
    for name in (each if isinstance(each, str) else each.name for each in read):
        if name in taken:
            text = translatable("The name {name} is in use. Give the exercise another.")
            raise RefusalError("bad-message", text, name=quoted(name))
        taken.add(name)
    return [each if isinstance(each, str) else each.model_dump() for each in read]


class SaveAssignment(Request):
    id: _Id
    title: Annotated[str, AfterValidator(_title)]
    exercises: Annotated[list[Any], AfterValidator(_exercises)]


class OpenToRoom(Request):
    open: bool | None = None


class RosterEntry(Body):
    name: str
    number: str


class SetRoster(Request):
    students: list[RosterEntry]


class SentAttempt(Body):
    id: _Id
    exercise: _Name
    language: _Word
    source: _Text
    passed: bool
    diagnosis: _Word | None
    at: Annotated[int, Between(0, 2**53)]


class FromDevice(Request):
    token: _Token


class Join(FromDevice):
    name: str


class Resume(FromDevice):
    personal_code: Annotated[str, AfterValidator(rules.read_code)] = Field(alias="personalCode")


class HandIn(FromDevice):
    attempts: list[SentAttempt]


class Verdict(Body):
    attempt: _Id
    passed: bool
    diagnosis: _Word | None


class Confirm(Request):
    verdicts: Annotated[list[Verdict], Field(max_length=limits.MAX_VERDICTS)]


class Author(Body):
    id: _Id
    name: str


class ImportWork(Request):
    assignment: str
    student: Author
    attempts: list[SentAttempt]
    choice: Annotated[int, Between(1, 2**31 - 1)] | Literal["new"] | None = Field(None, alias="as")
