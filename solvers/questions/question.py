"""A question about what a run does next, and how an answer to it is judged."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from solvers.grid import Cell
from solvers.i18n import Message, translatable
from solvers.questions.answers import NONE, Answer, CellAnswer, to_json, to_text
from solvers.questions.misconceptions import Misconception
from solvers.tracing.cursor import TraceCursor

Localize = Callable[[Message], str]

_MAX_CHOICES = 4


@dataclass(frozen=True)
class Choice:
    value: Answer
    label: Message
    misconception: Misconception | None = None
    """The belief that leads to it, if it is wrong."""


@dataclass(frozen=True)
class Question:
    kind: str
    step: int
    prompt: Message
    picks: Literal["cell", "cells", "call", "line", "choice"]
    """The type of answer that can be given by pointing, besides the choices."""
    answer: Choice
    others: tuple[Choice, ...]
    """The most telling first. Repeats are passed over."""
    explanation: Message
    shown_at: int
    """The step at which the answer has happened."""
    also_right: tuple[Answer, ...] = ()
    is_far_reaching: bool = False
    """Whether the moments on the way to its answer are still worth a question."""
    is_idle: bool = False
    """Whether all would guess its answer, so that it is put only when asked for by kind."""
    hint: str = translatable("Follow the code from the present line, one line at a time.")
    """For a second try. It does not give the answer away."""

    @property
    def accepted(self) -> tuple[Answer, ...]:
        return (self.answer.value, *self.also_right)

    @property
    def choices(self) -> list[Choice]:
        """In an order that says nothing of which is right."""
        wrong: dict[Answer, Choice] = {}
        for choice in self.others:
            if choice.value not in self.accepted:
                wrong.setdefault(choice.value, choice)
        return sorted([self.answer, *wrong.values()][:_MAX_CHOICES], key=self._place)

    def posed(self, localize: Localize) -> dict[str, object]:
        """What may be sent while it is open."""
        choices = [{"value": to_json(c.value), "label": localize(c.label)} for c in self.choices]
        payload = {"kind": self.kind, "step": self.step, "picks": self.picks}
        return payload | {"prompt": localize(self.prompt), "choices": choices}

    def key(self, localize: Localize) -> dict[str, object]:
        beliefs = {
            choice.value: {
                "value": to_json(choice.value),
                "name": belief.name,
                "belief": localize(Message(belief.belief)),
                "truth": localize(Message(belief.truth)),
                "view": belief.view,
            }
            for choice in reversed(self.others)
            if (belief := choice.misconception) and choice.value not in self.accepted
        }
        payload = {"accepted": list(map(to_json, self.accepted)), "shown_at": self.shown_at}
        texts = {"hint": localize(Message(self.hint)), "explanation": localize(self.explanation)}
        return payload | texts | {"misconceptions": list(beliefs.values())}

    def describe(self, localize: Localize) -> dict[str, object]:
        """With its key, and the step from which a quiz looks for the next."""
        next_from = self.step + 1 if self.is_far_reaching else self.shown_at
        return self.posed(localize) | {"key": self.key(localize), "next_from": next_from}

    def _place(self, choice: Choice) -> tuple[bool, bytes]:
        mixed = hashlib.sha256(f"{to_text(choice.value)} {self.step}".encode()).digest()
        return choice.value == NONE, mixed


@dataclass(frozen=True)
class Kind:
    name: str
    """As a lesson file spells it."""
    title: str
    ask: Callable[[TraceCursor], Question | None]
    """Gives None where it cannot be asked. It may look ahead, but does not move the cursor."""
    is_telling: Callable[[TraceCursor], bool]
    """Whether this is a good moment for it. It is tried at every step with a call open."""
    priority: int = 0
    """Of kinds that are equally due at one moment, the highest is asked."""
    is_once_a_sheet: bool = False
    """Whether its questions are so alike that a worksheet should have only one."""


def verbatim(text: str) -> Message:
    return Message("{text}", {"text": text})


def cell_choice(cell: Cell, misconception: Misconception | None = None) -> Choice:
    return Choice(CellAnswer(cell), verbatim(str(cell)), misconception)
