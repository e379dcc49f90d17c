"""What each symbol of a table means. The guessing is each puzzle's own."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from solvers.errors import RefusalError, quoted
from solvers.grid import Grid
from solvers.grid_io.colours import WHITE
from solvers.grid_io.table import BLANK, Note, Table
from solvers.i18n import Message, translatable

STRAY = "?"
"""In a reading's grid, a cell whose symbol has no role."""

MAX_SYMBOLS = 40

_OPEN_SHARE = 0.4
"""Of the way from a grid's lightest colour to its darkest, this much counts as light."""


@dataclass(frozen=True)
class Choices:
    """What the user has decided, which no guess may overrule."""

    board: int | None = None
    roles: Mapping[str, str] = field(default_factory=dict)
    """By symbol. The role `solid` is a wall or a mine, whichever the puzzle has."""
    ends: Mapping[str, str] = field(default_factory=dict)
    swap_ends: bool = False


@dataclass
class ImportResult:
    grid: Grid
    roles: dict[str, str | None]
    notes: list[Note]
    error: RefusalError | None = None
    """Why the grid cannot be used as it is. It can still be shown, to be put right."""


def count_symbols(table: Table) -> Counter[str]:
    counts = Counter(symbol for row in table.rows for symbol in row)
    if len(counts) > MAX_SYMBOLS:
        text = translatable("This is not a grid: it has {count} different symbols.")
        raise RefusalError("bad-grid", text, count=len(counts))
    return counts


def chosen_roles(
    table: Table, counts: Counter[str], choices: Choices, solid: str
) -> dict[str, str | None]:
    roles: dict[str, str | None] = {}
    for given, role in choices.roles.items():
        symbols = [given] if given in counts else _colours_called(table, counts, given)
        if not symbols and len(counts) > 1:
            text = translatable("The grid has no symbol {symbol}. It has: {symbols}")
            known = listed(table, counts)
            raise RefusalError("bad-grid", text, symbol=quoted(given), symbols=known)
        roles |= dict.fromkeys(symbols, solid if role == "solid" else role)
    return roles


def _colours_called(table: Table, counts: Counter[str], given: str) -> list[str]:
    """A colour may be chosen as `dark blue`, as `blue`, or just as `dark` or `light`."""
    colours = {s: colour for s, colour in table.colours.items() if s in counts}
    names = {symbol: colour.name().localize().upper() for symbol, colour in colours.items()}
    if given in {"DARK", "LIGHT"}:
        body = [
            symbol for symbol, colour in colours.items() if not colour.hue() or counts[symbol] > 1
        ]
        pick = min if given == "DARK" else max
        return [pick(body, key=lambda symbol: colours[symbol].brightness)] if body else []
    exact = [symbol for symbol, name in names.items() if name == given]
    return exact or [symbol for symbol, name in names.items() if name.endswith(f" {given}")]


def colour_name(table: Table, symbol: str) -> Message | None:
    """Two shades that have one name are told apart by their codes."""
    if symbol not in table.colours:
        return None
    name = table.colours[symbol].name()
    if sum(colour.name() == name for colour in table.colours.values()) == 1:
        return name
    return Message(translatable("{colour} ({code})"), {"colour": name, "code": symbol})


def listed(table: Table, symbols: Iterable[str]) -> Message | str:
    """Symbols as a message names them: text in quotes, and colours in words."""
    if not table.colours:
        return " ".join(map(quoted, symbols)) or "-"
    blank = Message(translatable("blank"))
    names = [colour_name(table, s) or (blank if s == BLANK else quoted(s)) for s in symbols]
    joined = names.pop() if names else "-"
    for name in reversed(names):
        joined = Message(translatable("{first}, {rest}"), {"first": name, "rest": joined})
    return joined


def split_shades(table: Table, symbols: list[str]) -> tuple[list[str], list[str]]:
    """The dark and the light among symbols that come commonest first. A blank cell is white.

    A dark colour of another hue than the commonest is in neither: it may be a path drawn in.
    """
    colours = {s: table.colours.get(s, WHITE) for s in symbols if s in table.colours or s == BLANK}
    levels = [colour.brightness for colour in colours.values()]
    darkest, lightest = min(levels, default=0), max(levels, default=0)
    limit = lightest - _OPEN_SHARE * (lightest - darkest) if lightest - darkest > 5 else 128
    dark = [symbol for symbol, colour in colours.items() if colour.brightness < limit]
    light = [symbol for symbol in colours if symbol not in dark]
    return [s for s in dark if colours[s].hue() in {None, colours[dark[0]].hue()}], light


def spelled(
    table: Table, roles: Mapping[str, str | None], spelling: Mapping[str, str]
) -> list[str]:
    by_symbol = {symbol: spelling.get(role or "", STRAY) for symbol, role in roles.items()}
    return ["".join(map(by_symbol.__getitem__, row)) for row in table.rows]


def stray_error(table: Table, roles: Mapping[str, str | None]) -> RefusalError | None:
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
                    symbol=listed(table, [symbol]),
                    symbols=listed(table, known),
                )
    return None
