"""Prints what Python observes of each test answer, and its verdict, for verdicts.test.ts."""

import json
from dataclasses import asdict

from solvers.c.errors import CodeError
from solvers.exercises.judging import Problem, judge
from solvers.exercises.observing import observe
from solvers.i18n import Message
from tests.support.answers import RIGHT, WRONG, language_of


def judged(exercise, source):
    cases, observations, problem = exercise["cases"], [], None
    inputs = [case["input"] for case in cases]
    try:
        observations += observe(
            source, language_of(source), exercise["harness"], inputs, Message.localize
        )
    except CodeError as error:
        problem = Problem(error.reason.localize(), error.line)
    verdict = asdict(judge(cases, observations, problem))
    return {
        "cases": cases,
        "observations": observations,
        "problem": problem and asdict(problem),
        "verdict": verdict,
    }


if __name__ == "__main__":
    print(json.dumps([judged(exercise, source) for exercise, source, *_ in (*RIGHT, *WRONG)]))
