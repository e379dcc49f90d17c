"""Compares observations with the expected results, as `judge` in the page's checker.ts does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from solvers.c.errors import CodeError
from solvers.exercises.diagnosis import Diagnosis
from solvers.exercises.exercise import Case, PublicForm
from solvers.exercises.observing import Localize, Observation, observe
from solvers.i18n import Message, translatable

_NOT_RECURSIVE = translatable(
    "No function calls itself on any input, and this exercise asks for recursion."
)


@dataclass(frozen=True)
class Verdict:
    passed: bool
    input: str | None = None
    """The first that fails, which is the smallest."""
    expected: str | None = None
    got: str | None = None
    diagnosis: Diagnosis | None = None
    text: str = ""
    line: int | None = None


@dataclass(frozen=True)
class Problem:
    """Why an answer could not be observed on every input."""

    text: str
    line: int = 0


def judge(
    cases: Sequence[Case],
    observations: Sequence[Observation],
    problem: Problem | None = None,
    localize: Localize = Message.localize,
) -> Verdict:
    verdict = Verdict(passed=True)
    for case, seen in zip(cases, [*observations, None], strict=False):
        if seen and seen["got"] in case["expected"]:
            continue
        verdict = Verdict(False, case["input"], case["expected"][0], diagnosis="error")
        if seen:
            found = {"diagnosis": seen["diagnosis"], "text": seen["text"]}
            verdict = replace(verdict, got=seen["got"], line=seen["line"] or None, **found)  # type: ignore[arg-type]
        elif problem and problem.line:
            verdict = Verdict(False, diagnosis="error", text=problem.text, line=problem.line)
        elif problem:
            verdict = replace(verdict, text=problem.text)
        break
    is_whole = len(observations) == len(cases) and observations[-1]["got"] is not None
    if is_whole and not any(seen["recursed"] for seen in observations):
        text = localize(Message(_NOT_RECURSIVE))
        return replace(verdict, passed=False, diagnosis="not-recursive", text=text, line=None)
    return verdict


def check(exercise: PublicForm, source: str, language: str) -> Verdict:
    """Runs the answer in this process, with no limit on time: only for code that is trusted."""
    cases = exercise["cases"]
    inputs = [case["input"] for case in cases]
    try:
        observations = list(
            observe(source, language, exercise["harness"], inputs, Message.localize)
        )
    except CodeError as error:
        return judge(cases, [], Problem(error.reason.localize(), error.line))
    return judge(cases, observations)
