"""One program for all of an answer's inputs, which reads a key to learn which of them to try.

Reading a program costs ten times as much as running it on a small input. Each input still gets a
fresh run, with the very steps that its own program has.
"""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solvers.exercises.harness import Trial

_READING_NAMES = {
    "python": re.compile(r"\binput\b|^(def +)?int\b", re.MULTILINE),
    "c": re.compile(r"\b(getchar|scanf|key\d+)\b"),
}
_KEYS = string.ascii_letters

_Line = tuple[str, bool]
"""With whether it only chooses the input."""


@dataclass(frozen=True)
class Menu:
    trial: Trial
    keys: list[str]
    """What each input's run is given to read."""
    choosing_lines: frozenset[int]
    """Their events are no part of an input's own run."""


def menu_of(trials: Sequence[Trial], function: str, language: str) -> Menu | None:
    """None if the answer uses the names that read the key, and so may have changed them."""
    first = trials[0]
    head = "".join(f"{line}\n" for line in first.program.split("\n")[: first.own_lines.stop - 1])
    if _READING_NAMES[language].search(head) or len(trials) > len(_KEYS):
        return None
    lines, keys = _with_numbers(trials, function, language) or _with_branches(trials, language)
    if language == "c":
        lines = [("int main(void) {", False), *lines, ("return 0; }", False)]
    numbered = enumerate(lines, first.own_lines.stop)
    choosing = frozenset(number for number, (_, is_choosing) in numbered if is_choosing)
    program = head + "\n".join(line for line, _ in lines)
    return Menu(replace(first, program=program), keys, choosing)


def _with_numbers(
    trials: Sequence[Trial], function: str, language: str
) -> tuple[list[_Line], list[str]] | None:
    """Where inputs differ only in whole numbers, one call serves all, and reads its numbers."""
    call = re.compile(rf"(.*\b{re.escape(function)}[(])((?:-?\d{{1,18}}(?:, )?)+)([)].*)")
    found = [match for each in trials if (match := call.fullmatch("\n".join(each.calling_lines)))]
    shapes = {(match[1], match[2].count(",") + 1, match[3]) for match in found}
    if len(found) < len(trials) or len(shapes) > 1:
        return None
    [(before, count, after)] = shapes
    keys = [match[2].replace(", ", "\n") + "\n" for match in found]
    if language == "python":
        return [(before + ", ".join(["int(input())"] * count) + after, False)], keys
    names = [f"key{place}" for place in range(count)]
    reading = " ".join(f'long {name}; scanf("%ld", &{name});' for name in names)
    return [(reading, True), (before + ", ".join(names) + after, False)], keys


def _with_branches(trials: Sequence[Trial], language: str) -> tuple[list[_Line], list[str]]:
    is_c = language == "c"
    lines = [("switch (getchar()) {" if is_c else "match input():", True)]
    for key, trial in zip(_KEYS, trials, strict=False):
        lines.append((f" case '{key}':{' {' * is_c}", True))
        lines += [(f"  {line}", False) for line in trial.calling_lines]
        lines += [("  return 0; }", False)] * is_c
    return [*lines, *[("}", False)] * is_c], [f"{key}\n" for key in _KEYS]
