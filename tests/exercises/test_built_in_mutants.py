"""The cases of the built-in exercises are enough: a mutant passes only if it is equivalent.

The checker is slow, so it gets a share of the mutants. With ALL_MUTANTS=1 it gets every one.
"""

import os
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from solvers.exercises.built_in import EXERCISES
from solvers.exercises.exercise import public_form
from solvers.exercises.judging import check
from solvers.i18n import Message
from tests.exercises.plain_runs import FAILED, plain_runner
from tests.exercises.wide_inputs import wide_inputs
from tests.support.mutants import ALIKE, mutants

# tests/playground/test_check_mutants.py has the mutants of the three solvers.
ON_VALUES = [each for each in EXERCISES.values() if each.harness["result"] != "grid"]
IN_C = [each for each in ON_VALUES if "c" in each.model_answers]
STRIDE, WIDE_IN_C = (1, 60) if os.environ.get("ALL_MUTANTS") else (16, 12)
VARIABLES = (
    "n i j k lo hi mid key rows cols base rest best down right price jump south east size count",
    "a b items line found flat item",
    "left right",
)


def mutants_of(exercise, language):
    """With a token changed or dropped, a value not returned, or two statements exchanged."""
    code = exercise.model_answers[language]
    words = set(re.findall(r"\w+", code))
    alike = [*ALIKE, ("+", "*"), ("%", "//" if language == "python" else "/")]
    alike += [words & set(group.split()) for group in VARIABLES]
    found, lines = mutants(code, language, alike), code.split("\n")
    for number, (line, following) in enumerate(pairwise(lines)):
        changes = {}
        if re.match(r" +return .*\w", line):
            changes["not returned"] = [line.replace("return ", ""), following]
        if re.fullmatch(r"( +)\S.*[^:{]\n\1\S.*[^:{]", f"{line}\n{following}"):
            changes["exchanged"] = [following, line]
        for name, pair in changes.items():
            found[f"{number + 1}: {name}"] = "\n".join(lines[:number] + pair + lines[number + 2 :])
    return found


def wide(exercise):
    return wide_inputs(exercise.name, exercise.harness["function"])


def agrees(run, results):
    return all(run(call) == result for call, result in results.items())


@pytest.mark.parametrize("exercise", ON_VALUES, ids=lambda each: each.name)
def test_a_python_mutant_that_passes_is_equivalent(exercise):
    model = plain_runner(exercise.model_answers["python"], exercise.harness)
    on_cases = {call: model(call) for call in exercise.inputs}
    on_wide = {call: model(call) for call in wide(exercise)}
    assert FAILED not in [*on_cases.values(), *on_wide.values()]

    wrong, missed, equivalent = {}, [], 0
    for name, code in mutants_of(exercise, "python").items():
        try:
            run = plain_runner(code, exercise.harness)
        except (SyntaxError, SyntaxWarning):
            continue
        if not agrees(run, on_cases):
            wrong[name] = code
        elif agrees(run, on_wide):
            equivalent += 1
        else:
            missed.append(name)
    print(f"{exercise.name}: {len(wrong)} wrong, {equivalent} equivalent")
    assert missed == []
    assert len(wrong) > 3 * equivalent

    form = public_form(exercise, Message.localize)
    passed = [name for name in list(wrong)[::STRIDE] if check(form, wrong[name], "python").passed]
    assert passed == []


@pytest.mark.parametrize("exercise", IN_C, ids=lambda each: each.name)
def test_a_c_mutant_that_passes_is_equivalent(exercise):
    form = public_form(exercise, Message.localize)
    wider = public_form(replace(exercise, inputs=wide(exercise)[:WIDE_IN_C]), Message.localize)
    tried = dict(list(mutants_of(exercise, "c").items())[::STRIDE])
    passed = {name: code for name, code in tried.items() if check(form, code, "c").passed}
    print(f"{exercise.name}: {len(tried) - len(passed)} wrong, {len(passed)} equivalent")
    assert [name for name, code in passed.items() if not check(wider, code, "c").passed] == []
    assert len(passed) < len(tried)
