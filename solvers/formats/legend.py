"""What each symbol of a table means. The guessing is each puzzle's own."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from solvers.formats.table import BLANK, Note, Table
from solvers.grid import Grid
from solvers.messages import RefusalError, quoted, translatable

STRAY = "?"
"""In a reading's grid, a cell whose symbol has no role."""

MOST_SYMBOLS = 40


@dataclass(frozen=True)
class Choices:
    """What the user has decided, which no guess may overrule."""

    board: int | None = None
    roles: Mapping[str, str] = field(default_factory=dict)
    """By symbol. The role `solid` is a wall or a mine, whichever the puzzle has."""
    ends: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Reading:
    grid: Grid
    roles: dict[str, str | None]
    notes: list[Note]
    fault: RefusalError | None = None
    """Why the grid cannot be used as it is. It can still be shown, to be put right."""


def count_symbols(table: Table, choices: Choices) -> Counter[str]:
    counts = Counter(symbol for row in table.rows for symbol in row)
    if len(counts) > MOST_SYMBOLS:
        text = translatable("This is not a grid: it has {count} different symbols.")
        raise RefusalError("bad-grid", text, count=len(counts))
    for symbol in choices.roles:
        if symbol not in counts and len(counts) > 1:
            text = translatable("The grid has no symbol {symbol}. It has: {symbols}")
            raise RefusalError("bad-grid", text, symbol=quoted(symbol), symbols=listed(counts))
    return counts


def listed(symbols: Mapping[str, object] | list[str]) -> str:
    return " ".join(map(quoted, symbols))


def spelled(
    table: Table, roles: Mapping[str, str | None], spelling: Mapping[str, str]
) -> list[str]:
    by_symbol = {symbol: spelling.get(role or "", STRAY) for symbol, role in roles.items()}
    return ["".join(map(by_symbol.__getitem__, row)) for row in table.rows]


def stray_fault(table: Table, roles: Mapping[str, str | None]) -> RefusalError | None:
    for i, row in enumerate(table.rows):
        for j, symbol in enumerate(row):
            if not roles[symbol]:
                known = [known for known, role in roles.items() if role]
                text = translatable(
                    "Row {row}, column {col} holds {symbol}, which has no meaning among: {symbols}"
                )
                blank = translatable("Row {row}, column {col} is blank, among: {symbols}")
                return RefusalError(
                    "bad-grid",
                    blank if symbol == BLANK else text,
                    row=i,
                    col=j,
                    symbol=quoted(symbol),
                    symbols=listed(known),
                )
    return None
