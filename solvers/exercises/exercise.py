"""What a built-in exercise declares, and the form in which a page or the command gets it."""

import io
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal, TypedDict

from solvers.exercises.harness import PRINTED, Harness
from solvers.exercises.python_trials import PythonTrials
from solvers.exercises.results import result_text
from solvers.i18n import Message
from solvers.playground.python import judge as node_names

Kind = Literal["blank", "mend", "write"]


class Case(TypedDict):
    input: str
    expected: list[str]
    """Any of these is right."""


class PublicForm(TypedDict):
    name: str
    title: str
    statement: str
    hints: list[str]
    kind: Kind
    skeletons: dict[str, str]
    harness: Harness
    cases: list[Case]


@dataclass(frozen=True)
class Exercise:
    """The title, the statement and the hints are marked with `translatable`."""

    name: str
    title: str
    statement: str
    hints: tuple[str, ...]
    kind: Kind
    skeletons: Mapping[str, str]
    """Just the function, by language."""
    model_answers: Mapping[str, str]
    """By language. The one in Python gives the expected results."""
    harness: Harness
    inputs: tuple[str, ...]
    """Smallest first. Each is a call with Python's literals, and serves C too."""
    lesson: str | None = None
    """The lesson that teaches it."""

    @cached_property
    def cases(self) -> list[Case]:
        return [{"input": each, "expected": self.expected(each)} for each in self.inputs]

    def expected(self, call: str) -> list[str]:
        """The model answer runs untraced, since the tracer would take over a server's process."""
        trial = PythonTrials(self.model_answers["python"], self.harness).trial(call)
        output = io.StringIO()
        names = node_names.names_for(re.findall(r"\w+", trial.program))
        exec(trial.program, names | {"print": partial(print, file=output)})  # noqa: S102 - our own
        text = output.getvalue()
        is_printed = self.harness["result"] in PRINTED
        result = result_text(text if is_printed else text.splitlines()[-1], self.harness)
        # A count may rightly end with `return n == 7`, since Python's False is 0 and True is 1.
        as_bool = {"0": ["False"], "1": ["True"]} if self.harness["result"] == "value" else {}
        return [result, *as_bool.get(result, [])]


def public_form(exercise: Exercise, localize: Callable[[Message], str]) -> PublicForm:
    """It has no model answer."""

    def worded(text: str) -> str:
        return localize(_Verbatim(text))

    return {
        "name": exercise.name,
        "title": worded(exercise.title),
        "statement": worded(exercise.statement),
        "hints": [worded(hint) for hint in exercise.hints],
        "kind": exercise.kind,
        "skeletons": dict(exercise.skeletons),
        "harness": exercise.harness,
        "cases": exercise.cases,
    }


class _Verbatim(Message):
    """Text with no parameters, whose braces are code and stay as they are."""

    def localize(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.text)
