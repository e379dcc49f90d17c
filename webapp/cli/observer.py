"""Observes an answer in a process that can be ended, and that holds no expected result."""

import multiprocessing
import os
import time
from multiprocessing.connection import Connection

from solvers.c.errors import CodeError
from solvers.exercises.exercise import PublicForm
from solvers.exercises.harness import Harness
from solvers.exercises.judging import Problem
from solvers.exercises.observing import Observation, observe
from solvers.i18n import Message, translatable
from webapp.cli.console import Console
from webapp.cli.run import limit_memory

MAX_SECONDS = 20
"""For all the inputs together, as on the page."""
_TOO_SLOW = translatable("Stopped: the check took more than {seconds} seconds.")
_CRASHED = translatable(
    "Stopped: the program ran out of stack or memory, and took the interpreter with it."
)


def observe_apart(
    exercise: PublicForm, source: str, language: str, console: Console
) -> tuple[list[Observation], Problem | None]:
    # As in the page's worker, a set of strings then has the same order in every run.
    os.environ["PYTHONHASHSEED"] = "0"
    context = multiprocessing.get_context("spawn")
    reader, writer = context.Pipe(duplex=False)
    inputs = [case["input"] for case in exercise["cases"]]
    order = (writer, source, language, exercise["harness"], inputs)
    process = context.Process(target=_work, args=order, daemon=True)
    process.start()
    writer.close()
    observations: list[Observation] = []
    try:
        # The time begins once the answer has been read, before any of it runs.
        problem = reader.recv()
        deadline = time.monotonic() + MAX_SECONDS
        while not problem and len(observations) < len(inputs):
            if not reader.poll(max(deadline - time.monotonic(), 0)):
                problem = Problem(console.localize(Message(_TOO_SLOW, {"seconds": MAX_SECONDS})))
            elif isinstance(seen := reader.recv(), Problem):
                problem = seen
            else:
                observations.append(seen)
                if seen["got"] is None:
                    break
    except EOFError:
        problem = Problem(console.localize(Message(_CRASHED)))
    finally:
        process.kill()
        process.join()
        reader.close()
    return observations, problem


def _work(
    writer: Connection, source: str, language: str, harness: Harness, inputs: list[str]
) -> None:
    localize = Console().localize
    # What an answer writes past the tracer would spoil the command's JSON.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    limit_memory()
    try:
        observations = observe(source, language, harness, inputs, localize)
        writer.send(None)
        for seen in observations:
            writer.send(seen)
    except CodeError as error:
        writer.send(Problem(localize(error.reason), error.line))
