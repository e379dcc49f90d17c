"""An exercise's code in C++, made from its C, so that the two cannot drift apart."""

import re
from collections.abc import Mapping
from dataclasses import replace

from solvers.exercises.exercise import Exercise

_IDIOMS = (
    (r'printf[(]"%d\\n", (.*)[)];', r"cout << \1 << endl;"),
    (r'printf[(]"(\w+)\\n"[)];', r'cout << "\1" << endl;'),
    (r"\bint (\w+)\[\](?=[,)])", r"vector<int> &\1"),
    (r"\bchar (\w+)\[\](?=[,)])", r"const string &\1"),
    (r"(\w+)\[(\w+)\] == '\\0'", r"\2 >= \1.size()"),
    (r"\bstruct (\w+) [*]", r"\1 *"),
    (r"\bNULL\b", "nullptr"),
)


def with_cpp(exercise: Exercise) -> Exercise:
    if "c" not in exercise.skeletons:
        return exercise
    return replace(
        exercise, skeletons=_added(exercise.skeletons), model_answers=_added(exercise.model_answers)
    )


def _added(sources: Mapping[str, str]) -> dict[str, str]:
    source = sources["c"]
    for pattern, idiom in _IDIOMS:
        source = re.sub(pattern, idiom, source)
    return {**sources, "cpp": source}
