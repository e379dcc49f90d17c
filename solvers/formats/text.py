"""Grid text: one line a row, one symbol a cell."""

import re
from collections import Counter

from solvers.grid import MAX_SIDE, Grid
from solvers.messages import RefusalError, quoted, translatable


def read_grid(text: str, symbols: str) -> Grid:
    """Rows end at a line break or `/`. Blank rows, indentation and letter case do not matter."""
    rows = [row for line in re.split(r"[\r\n/]+", text) if (row := line.strip())]
    if not rows:
        raise RefusalError("bad-grid", translatable("The grid is empty."))
    widest = max(map(len, rows))
    if len(rows) > MAX_SIDE or widest > MAX_SIDE:
        raise RefusalError(
            "too-large",
            translatable("The grid is {rows} by {cols}, and the limit is {limit} by {limit}."),
            rows=len(rows),
            cols=widest,
            limit=MAX_SIDE,
        )
    _check_symbols(rows, symbols)
    _check_widths(rows)
    return [row.upper() for row in rows]


def _check_symbols(rows: Grid, symbols: str) -> None:
    stray = re.compile(f"[^{re.escape(symbols + symbols.lower())}]")
    for i, row in enumerate(rows):
        if found := stray.search(row):
            raise RefusalError(
                "bad-grid",
                translatable(
                    "Row {row}, column {col} holds {symbol}, which is not one of: {symbols}"
                ),
                row=i,
                col=found.start(),
                symbol=quoted(found[0]),
                symbols=" ".join(symbols),
            )


def _check_widths(rows: Grid) -> None:
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    for i, row in enumerate(rows):
        if len(row) != usual:
            raise RefusalError(
                "bad-grid",
                translatable("Row {row} is {found} wide, but the grid is {usual} wide."),
                row=i,
                found=len(row),
                usual=usual,
            )
