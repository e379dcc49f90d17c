"""What a file says about its grid, in its comments and its variables."""

import re

from solvers.formats.table import symbol_of
from solvers.grid import Cell

_ROLE_WORDS = {
    "wall": r"walls?|obstacles?|blocked|barriers?|墙壁?|障碍物?",
    "open": r"open|floor|free|empty|passages?|通路|可走|空地",
    "mine": r"mines?|bombs?|地?雷",
}
_SYMBOL = r"""(?:(?<![\w.])(-?\d)(?![\w.])|['"](.)['"])"""
_MEANS = (
    r"[ \t]{0,3}(?:=|:|->|-|is|are|means|for|marks|represents|denotes|表示|代表|为|是)[ \t]{0,3}"
)

_END_WORDS = {
    "start": r"start|begin|source|src|entry|entrance|s",
    "exit": r"exit|end|goal|finish|target|destination|dest|e",
}
_NUMBER = r"(\d{1,3})\b"
_IS = r"""["']?(?:\[\d?\])?[ \t]{0,9}[=: ][ \t]{0,9}"""


def roles(text: str) -> dict[str, str]:
    """From `1 = wall`, `0 表示通路` or `#define WALL 2`."""
    found = {}
    for role, words in _ROLE_WORDS.items():
        said = re.search(rf"{_SYMBOL}{_MEANS}(?:an? )?(?:{words})(?![a-z])", text, re.IGNORECASE)
        # In lower case, `mines = 9` is more likely a count than a symbol.
        named = re.search(rf"(?:\b{role.upper()}\b|\b{role}(?=:)){_IS}{_SYMBOL}", text)
        if match := said or named:
            found[role] = symbol_of(match[1] or match[2])
    return found


def ends(text: str) -> dict[str, Cell]:
    """From `start = (0, 2)`, or from a pair such as `startI = 0, startJ = 2`."""
    found = {}
    for end, words in _END_WORDS.items():
        name = rf"\b(?:{words})_?"
        pair = rf"{name}(?:pos|point|cell)?{_IS}[(\[{{]\s{{0,9}}{_NUMBER},\s{{0,9}}{_NUMBER}"
        if match := re.search(pair, text, re.IGNORECASE):
            found[end] = (int(match[1]), int(match[2]))
            continue
        for axes in (("i", "j"), ("row", "col"), ("r", "c"), ("x", "y")):
            row, col = (re.search(rf"{name}{a}\b{_IS}{_NUMBER}", text, re.IGNORECASE) for a in axes)
            if row and col:
                found[end] = (int(row[1]), int(col[1]))
                break
    return found


def numbers(text: str) -> dict[str, int]:
    """Each name that is first set to a whole number, by `=`, `:` or `#define`."""
    found = re.findall(rf"\b([A-Za-z_]\w{{0,30}}){_IS}(\d{{1,6}})\b", text)
    return {name: int(value) for name, value in reversed(found)}
