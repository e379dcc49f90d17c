"""From a table to a grid of free and blocked squares, and from that grid to its array."""

from solvers.grid import Grid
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
from solvers.queens.rules import cells_of, size_error

ROLES = {"blocked": "#", "open": "."}

# The surest first. Beside a 2, a 1 is a queen, as it is in the solvers' own array.
_BLOCKED = (*"#X■█*2", "1", "-1", "TRUE")
_FREE = (BLANK, *".0-_O·□空", "FALSE")
_QUEENS = (*"Q♛♕后", "皇后")


def read(table: Table, choices: Choices) -> ImportResult:
    counts = count_symbols(table)
    chosen = chosen_roles(table, counts, choices, "blocked")
    left = [symbol for symbol, _ in counts.most_common() if symbol not in chosen]
    guessed = _guess_roles(table, left, has_blocked="blocked" in chosen.values())
    roles: dict[str, str | None] = dict.fromkeys(counts) | guessed | chosen
    notes = []
    if any(ROLES[role] != symbol for symbol, role in guessed.items()):
        blocked, free = (listed(table, [s for s in roles if roles[s] == role]) for role in ROLES)
        text = translatable("Blocked squares are {blocked}, and free ones are {free}.")
        notes.append(note(text, "--wall", blocked=blocked, free=free))
    grid = spelled(table, roles, ROLES)
    return ImportResult(grid, roles, notes, size_error(grid) or stray_error(table, roles))


def array_of(grid: Grid) -> Array:
    return Array("board", cells_of(grid), "2 = blocked, 0 = free")


def _guess_roles(table: Table, symbols: list[str], has_blocked: bool) -> dict[str, str]:
    """The symbols come commonest first. A queen's square is free, since a run starts with none."""
    if has_blocked:
        return dict.fromkeys(symbols, "open")
    if table.colours and set(symbols) <= {BLANK, *table.colours}:
        dark, light = split_shades(table, symbols)
        return dict.fromkeys(light, "open") | dict.fromkeys(dark, "blocked")
    blocked = [s for s in (table.stated.get("wall"), *_BLOCKED) if s and s in symbols][:1]
    rest = [symbol for symbol in symbols if symbol not in blocked]
    queens = [s for s in rest if s in _QUEENS or (s == "1" and blocked == ["2"])]
    rest = [symbol for symbol in rest if symbol not in queens]
    free = [symbol for symbol in rest if symbol in _FREE] or rest[:1]
    blocked = blocked or [symbol for symbol in rest if symbol not in free][:1]
    return dict.fromkeys([*free, *queens], "open") | dict.fromkeys(blocked, "blocked")
