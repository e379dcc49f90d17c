"""Small values for a suggested call, in either language, chosen by the parameters' names."""

import re

LISTS = ([1, 2, 3, 5], [2, 4, 6, 7])
"""Sorted, so that a search or a merge works on them too."""
GRID = [[0, 0, 1], [1, 0, 0], [1, 1, 0]]
MINEFIELD = [[0, 0, 1], [0, 0, 0], [0, 0, 0]]
"""No mine touches its first cell, so that a click there spreads."""

_FIRST = r"lo|low|left|l|start\w*|begin|first|i|j|idx|index|pos|acc|count|total|sum|cur\w*"
_LAST = r"hi|high|right|r|end|last"
_CELL = r"[rcxyij]\d?|s[rcxy]|row|col|column|start\w*|node|source|src|[uv]"
_SIDE = r"[mn]|rows|cols|width|height|size"
_LEVEL = r"n|depth|level|levels|order|degree|iterations"
_PEG = r"(source|src|from|start|target|dest|dst|to|end|aux|helper|spare|via|te?mp|mid)\w*"
_PLAIN = (5, 3, 2)
_BY_NAME = {"base": 2, "k": 2, "exp": 5, "exponent": 5, "power": 5, "amount": 6, "angle": 30}


def is_peg(name: str, function: str, params: list[str]) -> bool:
    """Whether the parameter names a peg of the Towers of Hanoi."""
    is_hanoi = re.search(r"hanoi|tower|move|hano", function.lower())
    pegs = [each for each in params if re.fullmatch(_PEG, each.lower())]
    return len(params) == 4 and (
        name in params[1:] if is_hanoi else len(pegs) == 3 and name in pegs
    )


def numbers_for(
    names: list[str], has_list: bool = False, has_grid: bool = False, is_drawing: bool = False
) -> dict[str, int]:
    """For a function's whole-number parameters. The flags say what else it is given, or does."""
    numbers: dict[str, int] = {}
    plain = 0
    for name in names:
        number = _by_role(name.lower(), has_list, has_grid, is_drawing)
        if number is None or (len(names) == 1 and not has_list and not has_grid and not number):
            number, plain = _PLAIN[min(plain, len(_PLAIN) - 1)], plain + 1
        numbers[name] = number
    return numbers


def _by_role(name: str, has_list: bool, has_grid: bool, is_drawing: bool) -> int | None:
    def is_a(pattern: str) -> bool:
        return bool(re.fullmatch(pattern, name))

    if is_drawing:
        return 3 if is_a(_LEVEL) else 0 if is_a("[xy]") else _BY_NAME.get(name, 80)
    if has_grid:
        return 0 if is_a(_CELL) else len(GRID) if is_a(_SIDE) else 2
    if has_list and is_a(_LAST):
        return len(LISTS[0]) - 1
    if has_list and is_a(r"n|len\w*|size\w*|sz"):
        return len(LISTS[0])
    if is_a(_FIRST) or (is_a("row|col|depth|level") and has_list):
        return 0
    return _BY_NAME.get(name)
