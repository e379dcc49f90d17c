"""From a table to a minefield, and from a minefield to its array."""

from collections import Counter

from solvers.grid import Grid
from solvers.grid_io import vocabulary
from solvers.grid_io.legend import (
    Choices,
    ImportResult,
    chosen_roles,
    count_symbols,
    listed,
    spelled,
    split_shades,
    stray_error,
)
from solvers.grid_io.table import BLANK, Table, note
from solvers.grid_io.writing import Array
from solvers.i18n import translatable

ROLES = {"mine": "*", "open": "."}

# The surest first. B is a bomb only where nothing surer is, since LeetCode's B is a blank.
_MINES = (*"*M💣雷X", *vocabulary.MINES, "-1", "9", *"#@■█")
_EMPTY = (BLANK, *".0-_OE·□空", "EMPTY", "空地", "空白")
_COUNTS = set("12345678")


def read(table: Table, choices: Choices) -> ImportResult:
    counts = count_symbols(table)
    chosen = chosen_roles(table, counts, choices, "mine")
    free = [symbol for symbol, _ in counts.most_common() if symbol not in chosen]
    mine = None
    if set(free) <= {BLANK, *table.colours} and table.colours:
        dark, light = ([], free) if "mine" in chosen.values() else split_shades(table, free)
        guessed = dict.fromkeys(light, "open") | dict.fromkeys(dark, "mine")
    else:
        mine = None if "mine" in chosen.values() else _guess_mine(table, counts, free)
        empty = _empty_symbols([symbol for symbol in free if symbol != mine], mine or "")
        guessed = dict.fromkeys(empty, "open") | ({mine: "mine"} if mine else {})
    roles: dict[str, str | None] = dict.fromkeys(counts) | guessed | chosen
    notes = []
    if any(ROLES[role] != symbol for symbol, role in guessed.items()):
        mines, rest = ([s for s in roles if roles[s] == role] for role in ROLES)
        text = translatable("Mines are {mines}, and empty cells are {rest}.")
        notes.append(note(text, "--wall", mines=listed(table, mines), rest=listed(table, rest)))
    # A game that has been lost shows one of its mines differently.
    if mine == "M" and "X" in counts and not roles["X"]:
        roles["X"] = "mine"
    return ImportResult(spelled(table, roles, ROLES), roles, notes, stray_error(table, roles))


def array_of(grid: Grid) -> Array:
    cells = [[int(symbol == "*") for symbol in row] for row in grid]
    return Array("mines", cells, "1 = mine, 0 = empty")


def _guess_mine(table: Table, counts: Counter[str], free: list[str]) -> str | None:
    if (stated := table.stated.get("mine")) in free:
        return stated
    if known := next((symbol for symbol in _MINES if symbol in free), None):
        return known
    if "B" in free and "E" not in counts and set(counts) & set(_EMPTY):
        return "B"
    others = [symbol for symbol in free if symbol not in _EMPTY]
    if not others or ("B" in counts and "E" in counts):
        return None
    if "1" in others and set(others) - {"1"}:
        # Beside 0 and 1, another digit is a slip, or a count on a board whose mines are not shown.
        return (
            "1"
            if counts["1"] > 2 * sum(counts[symbol] for symbol in others if symbol != "1")
            else None
        )
    return others[0] if len(others) < len(free) or len(others) == 1 else others[1]


def _empty_symbols(symbols: list[str], mine: str) -> list[str]:
    """The commonest, and on a board in play, the counts and the opened blanks too."""
    is_in_play = (
        mine not in _COUNTS and bool(mine or "B" in symbols) and bool(_COUNTS & set(symbols))
    )
    if is_in_play or {"E", "B"} <= set(symbols):
        return [s for s in symbols if s in _COUNTS or s in _EMPTY or s == "B"]
    return [symbol for symbol in symbols if symbol in _EMPTY][:1] or symbols[:1]
