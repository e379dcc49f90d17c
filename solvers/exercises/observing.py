"""Runs an answer on each input, and says what happened. It needs no expected result."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypedDict

from solvers.exercises.harness import PRINTED, Harness, own_line
from solvers.exercises.results import result_text
from solvers.i18n import Message, translatable
from solvers.playground.job import Job
from solvers.playground.programs import read_program
from solvers.playground.project import Project
from solvers.tracing import events
from solvers.tracing.events import Event


class Observation(TypedDict):
    got: str | None
    recursed: bool
    diagnosis: str
    text: str
    step: int
    line: int
    program: str


def observe(
    source: str,
    language: str,
    harness: Harness,
    inputs: Iterable[str],
    localize: Callable[[Message], str],
) -> Iterator[Observation]:
    project = Project.of_source(source, language)
    project.check_size()
    if language == "c":
        from solvers.exercises.c_trials import CTrials as Trials
    else:
        from solvers.exercises.python_trials import PythonTrials as Trials  # type: ignore[assignment]
    trials = Trials(project.listing.source, harness)
    for each in inputs:
        trial = trials.trial(each)
        trace: list[Event] = []
        read_program(trial.program, language).run(
            Job(trace.extend, max_steps=200_000, max_depth=1000)
        )
        is_printed = harness["result"] in PRINTED
        output = "".join(
            e[2] for e in trace if e[0] == events.OUTPUT and (e[1] in trial.own_lines) == is_printed
        )
        is_done = trace[-1][2] == "done"
        stack: list[int] = []
        recursed = False
        for event in trace:
            if event[0] == events.VISIT:
                recursed |= event[2] in stack
                stack.append(event[2])
            elif event[0] == events.BACKTRACK:
                stack.pop()
        wrong = Message(translatable("The result of {call} is wrong."), {"call": each})
        yield {
            "got": result_text(output, harness, trial.prints_text) if is_done else None,
            "recursed": recursed,
            "diagnosis": "wrong-answer" if is_done else "error",
            "text": localize(wrong if is_done else trace[-1][3]["error"].message),
            "step": len(trace),
            "line": own_line(trace[-1][1], trial.own_lines),
            "program": trial.program,
        }
        if not is_done:
            return
