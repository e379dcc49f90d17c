"""A grid as a file has it: cells of symbols whose meaning is not yet decided."""

import re
from collections import Counter
from dataclasses import dataclass, field

from solvers.grid import MAX_SIDE, Cell
from solvers.messages import Message, RefusalError, translatable

BLANK = " "

_WHOLE_NUMBER = re.compile(r"(-?\d+)(?:[.,]0*)?(?:E[+-]?0+)?")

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
    fault: RefusalError | None = None
    """Raised only if this table is chosen."""

    def check(self) -> None:
        if self.fault:
            raise self.fault
        widths = [len(row) for row in self.rows]
        check_size(len(widths), max(widths, default=0))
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


def symbol_of(text: str) -> str:
    """One spelling for a cell, whatever its case, padding, or decimal point."""
    symbol = text.strip().upper()
    if whole := _WHOLE_NUMBER.fullmatch(symbol):
        return whole[1]
    return {"": BLANK, "TRUE": "1", "FALSE": "0"}.get(symbol, symbol)
