"""A grid as a file has it: cells of symbols whose meaning is not yet decided."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from solvers.errors import RefusalError, quoted
from solvers.grid import MAX_SIDE, Cell
from solvers.grid_io.colours import Colour
from solvers.grid_io.vocabulary import SPREADSHEET_ERRORS
from solvers.i18n import Message, translatable

BLANK = " "

_WHOLE_NUMBER = re.compile(r"(-?\d+)(?:[.,]0*)?(?:E[+-]?0+)?")
# What a Chinese keyboard or a word processor makes of plain characters.
_TO_PLAIN = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | str.maketrans("\u3000\u00a0、“”‘’。−", "  ,\"\"''.-")
    | dict.fromkeys(map(ord, "\ufeff\u200b\ufe0f\x1a"))
)

Rows = list[list[str]]


@dataclass(frozen=True)
class Note:
    """A guess that was made, and the flag that overrides it."""

    message: Message
    flag: str | None = None


def note(text: str, flag: str | None = None, /, **params: object) -> Note:
    return Note(Message(text, params), flag)


@dataclass
class Table:
    rows: Rows
    name: str = ""
    lines: list[int] = field(default_factory=list)
    """Each row's line in the file, where it has one."""
    stated: dict[str, str] = field(default_factory=dict)
    """The symbol that the file itself gives for a role: {"wall": "1"}."""
    ends: dict[str, Cell] = field(default_factory=dict)
    """The start and exit that the file gives beside the grid."""
    notes: list[Note] = field(default_factory=list)
    merit: tuple[int, ...] = ()
    """Among a file's tables, the first with the greatest merit is the one read."""
    error: RefusalError | None = None
    """Raised only if this table is chosen."""
    context: str = ""
    """The text of the file, which may say what the symbols mean and where the ends are."""
    colours: dict[str, Colour] = field(default_factory=dict)
    """The symbols that stand for a cell's colour, and not for its text."""
    splitter: "Callable[[], Table] | None" = None
    """Gives the rows when they are first needed, since of many tables only one is read."""

    def split(self) -> None:
        if self.splitter:
            cut, self.splitter = self.splitter(), None
            self.rows, self.stated, self.notes = cut.rows, cut.stated, self.notes + cut.notes
            self.lines = self.lines if len(self.lines) == len(self.rows) else []

    def check(self) -> None:
        self.split()
        if self.error:
            raise self.error
        widths = [len(row) for row in self.rows]
        check_size(len(widths), max(widths, default=0))
        for row, symbols in enumerate(self.rows):
            if errors := SPREADSHEET_ERRORS.intersection(symbols):
                col = min(map(symbols.index, errors))
                text = translatable(
                    "Row {row}, column {col} holds the error {error}. "
                    "Correct it in the spreadsheet."
                )
                raise RefusalError("bad-grid", text, row=row, col=col, error=quoted(symbols[col]))
        usual = Counter(widths).most_common(1)[0][0]
        for row, found in enumerate(widths):
            if found == usual:
                continue
            facts = {"row": row, "found": found, "usual": usual}
            if not self.lines:
                text = translatable("Row {row} is {found} wide, but the grid is {usual} wide.")
                raise RefusalError("bad-grid", text, **facts)
            text = translatable(
                "Row {row} (line {line}) is {found} wide, but the grid is {usual} wide."
            )
            raise RefusalError("bad-grid", text, line=self.lines[row], **facts)


def check_size(rows: int, cols: int) -> None:
    if not rows or not cols:
        raise RefusalError("bad-grid", translatable("The grid is empty."))
    if rows > MAX_SIDE or cols > MAX_SIDE:
        raise RefusalError(
            "too-large",
            translatable("The grid is {rows} by {cols}, and the limit is {limit} by {limit}."),
            rows=rows,
            cols=cols,
            limit=MAX_SIDE,
        )


def plain_characters(text: str) -> str:
    return text.translate(_TO_PLAIN)


def symbol_of(text: str) -> str:
    """One spelling for a cell, whatever its case, padding, or decimal point."""
    symbol = text.strip().upper()
    if whole := _WHOLE_NUMBER.fullmatch(symbol):
        return whole[1]
    return {"": BLANK, "TRUE": "1", "FALSE": "0"}.get(symbol, symbol)
