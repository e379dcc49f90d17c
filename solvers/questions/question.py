"""A question about what a run does next, and how an answer to it is judged."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from solvers.grid import Cell
from solvers.i18n import Message
from solvers.questions.misconceptions import Misconception

Localize = Callable[[Message], str]

_MAX_CHOICES = 4


@dataclass(frozen=True)
class Choice:
    value: str
    """`cell:1,2`, `cells:0,0;0,1`, `call:INDEX`, `line:7`, or a word."""
    label: Message
    misconception: Misconception | None = None
    """The belief that leads to it, if it is wrong."""


@dataclass(frozen=True)
class Question:
    kind: str
    step: int
    prompt: Message
    picks: str
    """What can be pointed at to answer: `cell`, `cells`, `call`, `line` or `choice`."""
    answer: Choice
    others: tuple[Choice, ...]
    """The most telling first. Repeats are passed over."""
    explanation: Message
    shown_at: int
    """The step at which the answer has happened."""
    also_right: tuple[str, ...] = ()

    @property
    def accepted(self) -> tuple[str, ...]:
        return (self.answer.value, *self.also_right)

    @property
    def choices(self) -> list[Choice]:
        """In an order that says nothing of which is right."""
        wrong: dict[str, Choice] = {}
        for choice in self.others:
            if choice.value not in self.accepted:
                wrong.setdefault(choice.value, choice)
        return sorted([self.answer, *wrong.values()][:_MAX_CHOICES], key=self._place)

    def posed(self, localize: Localize) -> dict[str, object]:
        """What may be sent while it is open."""
        choices = [{"value": c.value, "label": localize(c.label)} for c in self.choices]
        payload = {"kind": self.kind, "step": self.step, "picks": self.picks}
        return payload | {"prompt": localize(self.prompt), "choices": choices}

    def key(self, localize: Localize) -> dict[str, object]:
        beliefs = {
            choice.value: {
                "name": belief.name,
                "belief": localize(Message(belief.belief)),
                "truth": localize(Message(belief.truth)),
                "view": belief.view,
            }
            for choice in reversed(self.others)
            if (belief := choice.misconception) and choice.value not in self.accepted
        }
        payload = {"accepted": self.accepted, "shown_at": self.shown_at}
        return payload | {"explanation": localize(self.explanation), "misconceptions": beliefs}

    def describe(self, localize: Localize) -> dict[str, object]:
        return self.posed(localize) | {"key": self.key(localize)}

    def _place(self, choice: Choice) -> tuple[bool, bytes]:
        mixed = hashlib.sha256(f"{choice.value} {self.step}".encode()).digest()
        return choice.value == "none", mixed


def verbatim(text: str) -> Message:
    return Message("{text}", {"text": text})


def cell_choice(cell: Cell, misconception: Misconception | None = None) -> Choice:
    return Choice("cell:{},{}".format(*cell), verbatim(str(cell)), misconception)


def cells_value(cells: Iterable[Cell]) -> str:
    return "cells:" + ";".join(f"{row},{col}" for row, col in sorted(cells))
