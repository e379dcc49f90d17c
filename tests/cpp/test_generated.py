"""Seeded random programs print what they do under g++, and their traces show what they print."""

import pytest

from tests.support.cpp import Judge, run_cpp
from tests.support.generated_cpp import program

JUDGE = Judge({seed: program(seed) for seed in range(4)})


@pytest.mark.parametrize("seed", JUDGE.programs)
def test_a_random_program_prints_what_it_does_under_gcc(seed):
    ran = run_cpp(JUDGE.programs[seed])
    assert (ran.error, ran.output) == (None, JUDGE.output(seed))
    printed, traced = shown_in(ran)
    assert printed
    assert traced == printed


def shown_in(ran):
    """What each outermost call of `show` prints of an object, and what the trace then holds."""
    objects, printed, traced, open_calls = {}, [], [], []
    for kind, _, *rest in ran.events:
        if kind == "new":
            objects[rest[0]] = rest[1], list(rest[2])
        elif kind == "set":
            for place, value in zip(rest[1][::2], rest[1][1::2], strict=True):
                objects[rest[0]][1][place] = value
        elif kind == "splice":
            objects[rest[0]][1][rest[1] : rest[1] + rest[2]] = rest[3]
        elif kind == "visit":
            is_show = ran.listing.outline[rest[0]].name == "show"
            first = rest[1][0] if is_show and not any(open_calls) else None
            open_calls.append(isinstance(first, dict))
            if open_calls[-1]:
                traced.append(spelled(first, objects))
                printed.append("")
        elif kind in {"backtrack", "return"} and open_calls:
            open_calls.pop()
        elif kind == "output" and any(open_calls):
            printed[-1] += rest[0]
    return printed, traced


def spelled(value, objects):
    if isinstance(value, list):
        return f"[{''.join(spelled(each, objects) for each in value)}]"
    if not isinstance(value, dict):
        return str(value).strip("'\"") + ","
    shape, items = objects[value["ref"]]
    if "at" in value:
        at = value["at"]
        return spelled(items[items.index(at) + 1 if shape == "record" else at], objects)
    if shape == "string":
        return "".join(items) + ","
    return spelled(items[1::2] if shape == "record" else items, objects)
