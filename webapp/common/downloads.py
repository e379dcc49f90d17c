"""Files that a browser saves."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from flask import Response, send_file

_FORMULA_SIGNS = tuple("=+-@")


def download(content: bytes, name: str, mimetype: str) -> Response:
    return send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=name)


def spreadsheet_csv(rows: Iterable[Iterable[str | int]]) -> bytes:
    """With a byte order mark, without which Excel misreads Chinese."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would run a cell that begins as a formula does, even in quotes."""
    is_formula = isinstance(cell, str) and unicodedata.normalize("NFKC", cell).lstrip().startswith(
        _FORMULA_SIGNS
    )
    return f"'{cell}" if is_formula else cell
