"""The question of how a run ends. A puzzle words the ways in which every call can return."""

from dataclasses import dataclass
from functools import partial

from solvers.i18n import Message, translatable
from solvers.questions import misconceptions as beliefs
from solvers.questions import moments
from solvers.questions.answers import NamedAnswer
from solvers.questions.question import Choice, Kind, Question
from solvers.tracing import events
from solvers.tracing.cursor import TraceCursor

NAME = "ending"


@dataclass(frozen=True)
class Ending:
    name: str
    label: str
    why: str
    """It may name the `{line}` at which the run stops."""

    def choice(self, is_wishful: bool = False) -> Choice:
        belief = beliefs.ALWAYS_ENDS if is_wishful else None
        return Choice(NamedAnswer(self.name), Message(self.label), belief)


@dataclass(frozen=True)
class Search:
    """The further endings of a run that looks for solutions."""

    not_found: Ending
    why_overflow_after_finding: str


_OVERFLOW = Ending(
    "depth-limit",
    translatable("Endless calls overflow the stack"),
    translatable("The same calls come round again, and never meet a base case."),
)
_ERROR = Ending(
    "error",
    translatable("It stops with an index error"),
    translatable("A call fails at line {line}, so none of the waiting calls resumes."),
)


def all_return(why: str) -> Ending:
    return Ending("done", translatable("Every call returns"), why)


def ending_kind(hoped: Ending, search: Search | None = None) -> Kind:
    ask = partial(_ask, hoped, search)
    return Kind(NAME, translatable("How will it end?"), ask, moments.at_first_call)


def _ask(hoped: Ending, search: Search | None, cursor: TraceCursor) -> Question | None:
    is_solved = cursor.solutions > 0
    for index, (kind, line, *fields) in cursor.ahead() if cursor.stack else ():
        is_solved |= kind == events.SOLUTION
        if kind == events.END:
            done = search.not_found if search and not is_solved else hoped
            truth = {"done": done, "depth-limit": _OVERFLOW, "error": _ERROR}.get(fields[0])
            if not truth:
                break
            is_past = is_solved and truth is _OVERFLOW
            why = search.why_overflow_after_finding if search and is_past else truth.why
            is_wishful = truth is not _ERROR and not is_solved
            returning = (hoped, search.not_found) if search else (hoped,)
            others = [ending.choice(is_wishful) for ending in returning if ending is not truth]
            return Question(
                NAME,
                cursor.step,
                Message(translatable("How will this run turn out?")),
                "choice",
                truth.choice(),
                (*others, _OVERFLOW.choice(), _ERROR.choice()),
                Message(why, {"line": line}),
                index + 1,
                is_far_reaching=True,
                is_idle=truth is hoped,
                hint=translatable(
                    "Follow the first few calls. Does each come nearer to a base case?"
                ),
            )
    return None
