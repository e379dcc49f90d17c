"""Grid text, read strictly: one line a row, one symbol a cell."""

import re

from solvers.errors import RefusalError, quoted
from solvers.grid import Grid
from solvers.grid_io.table import Table, check_size
from solvers.i18n import translatable


def read_grid(text: str, symbols: str) -> Grid:
    """Rows end at a line break or `/`. Blank rows, indentation and letter case do not matter."""
    rows = [row for line in re.split(r"[\r\n/]+", text) if (row := line.strip())]
    check_size(len(rows), max(map(len, rows), default=0))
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
    Table([list(row) for row in rows]).check()
    return [row.upper() for row in rows]
