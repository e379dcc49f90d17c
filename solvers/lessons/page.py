"""What every page of a lesson has, whether it shows a solver or a program."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from solvers.lessons.lesson_schema import PANELS, PageTable

Text = Mapping[str, str]
"""By language."""


@dataclass(frozen=True)
class TypedQuestion:
    prompt: Text
    choices: tuple[Text, ...]
    answer: int
    """The right choice's place, from 0."""
    hint: Text
    reason: Text


@dataclass(frozen=True)
class BasePage:
    text: Text = field(default_factory=dict)
    done: Text = field(default_factory=dict)
    """Shown once the page's activity is done."""
    show: tuple[str, ...] = PANELS[:3]
    switches: tuple[str, ...] = ()
    typed: TypedQuestion | None = None
    code_language: str = "python"


def shared_fields(table: PageTable, before: BasePage) -> dict[str, Any]:
    """The fields of `BasePage`, less the language. Panels and switches carry over."""
    typed = None
    if table.question:
        choices = tuple(table.choices)
        typed = TypedQuestion(table.question, choices, table.right_place, table.hint, table.reason)
    return {
        "text": table.text,
        "done": table.done,
        "show": before.show if table.show is None else table.show,
        "switches": before.switches if table.switches is None else table.switches,
        "typed": typed,
    }


def in_language(text: Text, language: str) -> str:
    return text.get(language) or next(iter(text.values()), "")
