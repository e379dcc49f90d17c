"""A question that the teacher's page has made, of a program's run or from the teacher's words.

features/questions/question.ts gives its shape. docs/classroom.md states its limits.
"""

import re
import unicodedata
from typing import Annotated, Any, Self

from flask_babel import gettext
from pydantic import AfterValidator, Field, PlainValidator, model_validator

from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.questions.answers import (
    Answer,
    CallAnswer,
    NamedAnswer,
    ValueAnswer,
    from_json,
    to_json,
)
from solvers.tracing.tracer import MAX_STEPS
from webapp.classroom.messages import AboutRun
from webapp.classroom.tables import Json
from webapp.common.validation import Between, Body, among

MIN_CHOICES, MAX_CHOICES = 2, 6
MAX_TEXT_LENGTH = 1000
MAX_NESTING = 6
MAX_PARAMS = 16
MAX_KEY_ANSWERS = 24
"""Of right answers, and of misconceptions."""

_HOLE = re.compile(r"[{](\w+)[}]")
_KEPT_CONTROLS = "\n\u200d"


def _malformed() -> RefusalError:
    return RefusalError("bad-question", translatable("The server cannot read this question."))


def _checked_length(text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        reason = translatable("Each text of a question may have up to {limit:,} characters.")
        raise RefusalError("bad-question", reason, limit=MAX_TEXT_LENGTH)
    return text


def _read_message(value: object, *, depth: int = 1) -> Json:
    match value:
        case {"text": str(text), "params": dict(params)}:
            if depth > MAX_NESTING or len(params) > MAX_PARAMS:
                raise _malformed()
            read = {name: _read_param(param, depth) for name, param in params.items()}
            return {"text": _checked_length(text), "params": read}
    raise _malformed()


def _read_param(value: object, depth: int) -> Json | str:
    if isinstance(value, str | int | float):
        return _checked_length(str(value))
    return _read_message(value, depth=depth + 1)


def _worded(message: Json) -> str:
    """In the present language. The text came from a page, so it is no format string: a `{name}`
    is replaced once, and nothing else in it or in a parameter means anything."""
    params = {
        name: param if isinstance(param, str) else _worded(param)
        for name, param in message["params"].items()
    }
    # The translation of the empty text is the catalogue's own header.
    template = message["text"] and gettext(message["text"])
    text = _checked_length(_HOLE.sub(lambda hole: params.get(hole[1], hole[0]), template))
    return "".join(
        c for c in text if c in _KEPT_CONTROLS or unicodedata.category(c) not in {"Cc", "Cf", "Cs"}
    )


def _read_name(name: str) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", name, re.ASCII):
        raise _malformed()
    return name


_Message = Annotated[Any, PlainValidator(_read_message)]
_Answer = Annotated[Answer, PlainValidator(from_json)]
_Name = Annotated[str, AfterValidator(_read_name)]
_Step = Annotated[int, Between(0, MAX_STEPS + 1)]


class _Choice(Body):
    value: _Answer
    label: _Message


class _Misconception(Body):
    value: _Answer
    name: _Name
    belief: _Message
    truth: _Message
    view: _Name


class _Key(Body):
    accepted: list[_Answer] = Field(max_length=MAX_KEY_ANSWERS)
    shown_at: _Step
    explanation: _Message
    misconceptions: list[_Misconception] = Field(max_length=MAX_KEY_ANSWERS)


class SentQuestion(Body):
    kind: _Name
    step: _Step
    picks: Annotated[str, among(("cell", "cells", "call", "line", "choice"))]
    prompt: _Message
    choices: list[_Choice]
    key: _Key

    @model_validator(mode="after")
    def _check(self) -> Self:
        offered = [choice.value for choice in self.choices]
        if not MIN_CHOICES <= len(offered) <= MAX_CHOICES:
            text = translatable("A question needs from {least} to {most} choices.")
            raise RefusalError("bad-question", text, least=MIN_CHOICES, most=MAX_CHOICES)
        can_be_right = not self.key.accepted or self.key.accepted[0] in offered
        if len(set(offered)) < len(offered) or not can_be_right or self.key.shown_at < self.step:
            raise _malformed()
        return self

    def worded_posed(self) -> Json:
        choices = [{"value": self._sent(c.value), "label": _worded(c.label)} for c in self.choices]
        payload = {"kind": self.kind, "step": self.step, "picks": self.picks}
        return payload | {"prompt": _worded(self.prompt), "choices": choices}

    def worded_key(self) -> Json:
        key = self.key
        held = [
            {
                "value": value,
                "name": each.name,
                "belief": _worded(each.belief),
                "truth": _worded(each.truth),
                "view": each.view,
            }
            for each in key.misconceptions
            if (value := self._sent(each.value))
        ]
        accepted = list(filter(None, map(self._sent, key.accepted)))
        payload = {"accepted": accepted, "shown_at": key.shown_at}
        return payload | {"explanation": _worded(key.explanation), "misconceptions": held}

    def _sent(self, answer: Answer) -> Json | None:
        """An answer that is no place on the page goes by its choice's number, since its own name
        or step could tell whether it is right. It is None if no choice offers it."""
        is_later = isinstance(answer, CallAnswer) and answer.index >= self.step
        if not is_later and not isinstance(answer, NamedAnswer | ValueAnswer):
            return to_json(answer)
        offered = [choice.value for choice in self.choices]
        return to_json(NamedAnswer(str(offered.index(answer)))) if answer in offered else None


class Pose(AboutRun):
    question: SentQuestion
