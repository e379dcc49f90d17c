"""Runs an answer on each input, and says what happened. It needs no expected result.

Each kind of answer's modules are imported only for it, which shortens the first check.
"""
# ruff: noqa: PLC0415

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import TypedDict

from solvers.exercises.diagnosis import Diagnosis, diagnose
from solvers.exercises.harness import PRINTED, Harness, Trial, blaming, own_line
from solvers.exercises.history import Call, History
from solvers.exercises.menus import menu_of
from solvers.exercises.results import result_text
from solvers.exercises.undoing import Marks
from solvers.i18n import Message, translatable
from solvers.playground.job import Job, ending
from solvers.playground.programs import Runnable, read_program
from solvers.playground.project import Project, family_of
from solvers.tracing import events
from solvers.tracing.environment import Environment
from solvers.tracing.events import Event

MAX_STEPS = 200_000
MAX_DEPTH = 1000
"""Both are for each input."""

_READS_INPUT = translatable(
    "The function asks for input, and an exercise gives none. Use its parameters instead."
)

Localize = Callable[[Message], str]


class Observation(TypedDict):
    got: str | None
    """None if the run did not finish."""
    recursed: bool
    diagnosis: Diagnosis
    """What to say if `got` turns out to be wrong."""
    text: str
    step: int
    """The moment that shows it, in an ordinary run of `program`."""
    line: int
    """Of the student's own text, or 0."""
    program: str


def observe(
    source: str, language: str, harness: Harness, inputs: Sequence[str], localize: Localize
) -> Iterator[Observation]:
    """Reads the answer at once, and runs it as the observations are asked for.

    Each input gets a fresh program. They end after the first run that does not finish.
    """
    project = Project.of_source(source, language)
    project.check_size()
    observer = _GridObserver if harness["result"] == "grid" else _CallObserver
    return observer(project.listing.source, language, harness, inputs).observations(localize)


class _Observer(ABC):
    def __init__(self, language: str, harness: Harness, trials: list[Trial]) -> None:
        self._language, self._harness, self._trials = language, harness, trials

    def observations(self, localize: Localize) -> Iterator[Observation]:
        for number, trial in enumerate(self._trials):
            history, got = self._run(number)
            first = _first_call(history, self._harness["function"], trial)
            finding = diagnose(history, first, self._harness, got is not None, self._marks(number))
            yield {
                "got": got,
                "recursed": bool(first) and _recurses(history, first),
                "diagnosis": finding.diagnosis,
                "text": localize(finding.reason),
                "step": finding.step,
                "line": own_line(finding.line, trial.own_lines),
                "program": trial.program,
            }
            if got is None:
                return

    @abstractmethod
    def _run(self, number: int) -> tuple[History, str | None]:
        """With its result, if it finished."""

    def _marks(self, _number: int) -> Marks | None:
        return None

    def _read(self, trial: Trial) -> Runnable:
        with blaming(trial.own_lines):
            return read_program(trial.program, self._language)

    def _history(
        self, program: Runnable, typed: str = "", unseen: frozenset[int] = frozenset()
    ) -> History:
        """The events of the `unseen` lines are left out."""
        trace: list[Event] = []
        lines = [*typed.splitlines(keepends=True), ""][::-1]
        job = Job(
            trace.extend, Environment(lambda: lines.pop() if lines else ""), MAX_STEPS, MAX_DEPTH
        )
        program.run(job)
        if not lines and trace[-1][2] == "error":
            # The usual message would send the student to an Input box that is not there.
            trace[-1] = ending("error", trace[-1][1], _READS_INPUT)
        if unseen:
            trace = [event for event in trace if event[1] not in unseen or event[0] == events.END]
        keeps_changes = self._harness.get("backtracks", False)
        return History(program.listing, job.boards.declared, trace, keeps_changes)


class _CallObserver(_Observer):
    def __init__(self, source: str, language: str, harness: Harness, inputs: Sequence[str]) -> None:
        if language == "c":
            from solvers.exercises.c_trials import CTrials

            trial_for = CTrials(source, harness).trial
        elif language == "cpp":
            from solvers.exercises.cpp_trials import CppTrials

            trial_for = CppTrials(source, harness).trial
        else:
            from solvers.exercises.python_trials import PythonTrials

            trial_for = PythonTrials(source, harness).trial
        super().__init__(language, harness, [trial_for(each) for each in inputs])
        self._menu = menu_of(self._trials, harness["function"], family_of(language) or language)
        self._program = self._read(self._menu.trial if self._menu else self._trials[0])

    def _run(self, number: int) -> tuple[History, str | None]:
        trial, menu = self._trials[number], self._menu
        if menu:
            history = self._history(self._program, menu.keys[number], menu.choosing_lines)
        else:
            history = self._history(self._read(trial))
        is_printed = self._harness["result"] in PRINTED
        output = "".join(
            event[2]
            for event in history.trace
            if event[0] == events.OUTPUT and (event[1] in trial.own_lines) == is_printed
        )
        if not history.is_done or not (output or is_printed):
            return history, None
        return history, result_text(output, self._harness, trial.prints_text)


class _GridObserver(_Observer):
    def __init__(self, source: str, language: str, harness: Harness, inputs: Sequence[str]) -> None:
        from solvers.exercises.grid_trials import GridTrials

        self._maker, self._inputs = GridTrials(source, language, harness), inputs
        super().__init__(language, harness, [self._maker.trial(each) for each in inputs])
        self._read(self._trials[0])

    def _run(self, number: int) -> tuple[History, str | None]:
        program = self._read(self._trials[number])
        history = self._history(program)
        got = self._maker.result(self._inputs[number], program) if history.is_done else None
        return history, got

    def _marks(self, number: int) -> Marks | None:
        return self._maker.marks(self._inputs[number])


def _first_call(history: History, function: str, trial: Trial) -> Call | None:
    """The one that the input makes. A decorator may have given it another name."""
    outermost = history.calls[0].callees if history.calls else []
    made = [call for call in outermost if call.line not in trial.own_lines]
    named = (call for call in made if call.name == function)
    return next(named, made[-1] if made else None)


def _recurses(history: History, first: Call | None) -> bool:
    """A generator that the first call returns may do the recursing after it."""
    return any(call.is_nested for call in history.calls if first and call.step > first.step)
