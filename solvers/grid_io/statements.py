"""What a file says about its grid, in its comments and its variables."""

import re

from solvers.grid import Cell
from solvers.grid_io.table import Table, symbol_of

# ASCII, so that a Chinese character beside a digit does not make it part of a word.
_FLAGS = re.IGNORECASE | re.ASCII

# An array's line may hold more than its cells.
_REMARK = re.compile(r"[\[{(\"']")

_ROLE_WORDS = {
    "wall": r"walls?|obstacles?|blocked|barriers?|墙|障碍|不能走|不可|不通",
    "open": r"open|floor|free|empty|path|passages?|通路|通道|路|可以?走|可通|空地",
    "mine": r"mines?|bombs?|地?雷",
    "start": r"start|entrance|起[点點]|起始点|入口|出发点",
    "exit": r"exit|goal|end|终点|終點|出口|目的地",
}
_SYMBOL = r"""(?:(?<![\w.])(-?\d)(?![\w.])|['"](.)['"])"""
_MEANS = (
    r"[ \t]{0,3}(?:=|:|->|-|is|are|means|for|marks|represents|denotes|表示|代表|为|是)[ \t]{0,3}"
)

_END_WORDS = {
    "start": r"start|begin|source|src|entry|entrance|s",
    "exit": r"exit|end|goal|finish|target|destination|dest|e",
}
_CHINESE_ENDS = {"start": "起[点點]|起始点|入口|出发点", "exit": "终点|終點|出口|目的地"}
_NUMBER = r"(\d{1,3})\b"
_IS = r"""["']?(?:\[\d?\])?[ \t]{0,9}[=: ][ \t]{0,9}"""
_PAIR = rf"(?:new )?(?:[a-z_]{{1,12}})?[(\[{{]\s{{0,9}}{_NUMBER},\s{{0,9}}{_NUMBER}\s{{0,9}}[)\]}}]"


def apply(table: Table) -> None:
    """Gives the table what its file says. In a row of the grid, `1 0 exit` is no statement."""
    own = set(table.lines)
    lines = enumerate(table.context.split("\n"), 1)
    text = "\n".join(line for n, line in lines if n not in own or _REMARK.search(line))
    table.stated = roles(text) | table.stated
    table.ends = ends(text) | table.ends


def roles(text: str) -> dict[str, str]:
    """From `1 = wall`, `1 wall`, `0表示通路` or `#define WALL 2`."""
    found = {}
    for role, words in _ROLE_WORDS.items():
        # With nothing between them, `2 walls` is a count, and `open 0 wall 1` reads the other way.
        bare = "" if role == "mine" else rf"| (?![a-z]+s\b|(?:{words})[ :=]{{0,3}}\d)"
        said = rf"{_SYMBOL}(?:{_MEANS}(?:an? |the )?{bare})(?:{words})(?![a-z]| ?[=(\[])"
        # In lower case, `mines = 9` is a count too.
        named = rf"(?:\b{role.upper()}\b|\b{role}(?=:)){_IS}{_SYMBOL}(?! ?[,\d])"
        if match := re.search(said, text, _FLAGS) or re.search(named, text, re.ASCII):
            found[role] = symbol_of(match[1] or match[2])
    return found


def ends(text: str) -> dict[str, Cell]:
    """From `start = (0, 2)`, `start, end = (0, 2), (4, 4)` or `startI = 0, startJ = 2`."""
    start, goal = _END_WORDS.values()
    if both := re.search(rf"\b(?:{start}), ?(?:{goal}){_IS}{_PAIR}, ?{_PAIR}", text, _FLAGS):
        return {"start": (int(both[1]), int(both[2])), "exit": (int(both[3]), int(both[4]))}
    return {end: cell for end in _END_WORDS if (cell := _end(text, end))}


def numbers(text: str) -> dict[str, int]:
    """Each name that is first set to a whole number, by `=`, `:` or `#define`."""
    found = re.findall(rf"\b([A-Za-z_]\w{{0,30}}){_IS}(\d{{1,6}})\b", text)
    return {name: int(value) for name, value in reversed(found)}


def _end(text: str, end: str) -> Cell | None:
    name = rf"\b(?:{_END_WORDS[end]})_?"
    label = rf"(?:{name}(?:pos|point|cell)?{_IS}|(?:{_CHINESE_ENDS[end]})[为是在:= ]{{0,3}})"
    if match := re.search(label + _PAIR, text, _FLAGS):
        return int(match[1]), int(match[2])
    if match := re.search(rf"{label}{{\s*\W?x{_IS}{_NUMBER},\s*\W?y{_IS}{_NUMBER}", text, _FLAGS):
        return int(match[2]), int(match[1])
    for axes in (("i", "j"), ("row", "col"), ("r", "c"), ("x", "y")):
        row, col = (re.search(rf"{name}{axis}\b{_IS}{_NUMBER}", text, _FLAGS) for axis in axes)
        if row and col:
            return int(row[1]), int(col[1])
    return None
