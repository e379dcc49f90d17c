"""From a file or pasted text to rows of cells, each as a spreadsheet would show it."""

import csv
import io
import re
from collections import Counter
from datetime import date
from typing import Any

from solvers.errors import RefusalError
from solvers.grid_io import foreign
from solvers.grid_io.decoding import decode
from solvers.i18n import translatable
from webapp.classroom.rules import read_text
from webapp.homework import names
from webapp.homework.limits import check_student_count
from webapp.homework.roster.headers import holds

Sheet = dict[int, dict[int, str]]
"""The cells that hold something, by row and column. Both count from 1."""

_MAX_CELL_LENGTH = 200
_EXCEL_DIGITS = 15
_DELIMITERS = "\t;,，；|、:："
_ZERO_PADDING = re.compile(r"(0+)(?:_.|\\? )*(?:;.*)?")
_TEXT_FORMULA = re.compile(r'="(.*)"')
_LIST_MARK = re.compile(r"^\s*(?:\d{1,3}(?:[.)．]\s+|[.)．、）](?=[^\W\d]))|[-*•]\s+)")
_HAN = "[\u3400-\u9fff]"
_PADDED_NAME = re.compile(rf"(?<!\S)({_HAN}) ({_HAN})(?!\S)")
_GLUED_NUMBER = re.compile(rf"(?<=\d{{3}})(?={_HAN})|(?<={_HAN})(?=\d{{3}})")
_WEB_PAGE = re.compile(r"\s*<(?:!doctype|html|table|\?xml|meta|head)", re.IGNORECASE)


def read_sheets(data: bytes) -> dict[str, Sheet]:
    """By name. Text is one sheet, with no name."""
    try:
        foreign.check_signature(data)
        return (
            _read_workbook(data) if data.startswith(b"PK\3\4") else {"": _read_text(decode(data))}
        )
    except RefusalError as refusal:
        # These speak of grids.
        if refusal.code in {"unreadable", "not-text"}:
            raise _other_format() from None
        raise


def _read_workbook(data: bytes) -> dict[str, Sheet]:
    # Imported when needed: that takes longer than reading any text does.
    from solvers.grid_io.workbooks import read_cells  # noqa: PLC0415

    sheets: dict[str, Sheet] = {}
    for name, (row, col), cell in read_cells(data):
        if cell.parent.sheet_state == "visible" and (shown := _tidy(_shown(cell))):
            sheets.setdefault(name, {}).setdefault(row + 1, {})[col + 1] = shown
    return sheets


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, date):
        return f"{value:%Y-%m-%d} 00:00:00"
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1:
        return str(value)
    # Excel keeps 15 digits of a number, and has written zeros over the rest.
    if abs(value) >= 10**_EXCEL_DIGITS:
        return f"{value:.{_EXCEL_DIGITS - 1}E}"
    padding = _ZERO_PADDING.fullmatch(cell.number_format or "")
    return str(int(value)).zfill(len(padding[1]) if padding else 0)


def _read_text(text: str) -> Sheet:
    if _WEB_PAGE.match(text):
        raise _other_format()
    lines = text.replace("\x1a", "").splitlines()
    # Room is left for titles and totals.
    check_student_count(sum(bool(line.strip(f' "{_DELIMITERS}')) for line in lines) // 2)
    stated = re.fullmatch(r'"?sep=(.)"?', lines[0]) if lines else None
    lines = ["" if stated and i == 0 else _LIST_MARK.sub("", line) for i, line in enumerate(lines)]
    delimiter = stated[1] if stated else _delimiter(lines)
    if not delimiter:
        return _sheet_of(dict(enumerate(_split_at_spaces(lines), 1)))
    # A Chinese keyboard's comma comes and goes within one typed list.
    twin = {",": "，", "，": ",", ";": "；", "；": ";"}.get(delimiter, delimiter)
    joined = "\n".join(
        line if delimiter in line else line.replace(twin, delimiter) for line in lines
    )
    reader = csv.reader(io.StringIO(joined), delimiter=delimiter, skipinitialspace=True)
    rows: dict[int, list[str]] = {}
    try:
        for row in reader:
            rows[reader.line_num] = row
    except csv.Error:
        raise _open_quote(max(rows, default=0) + 1) from None
    for line, row in rows.items():
        # A cell of several lines is usual, but not one that has swallowed whole rows.
        if any(delimiter in cell.partition("\n")[2] for cell in row) and joined.count('"') % 2:
            raise _open_quote(line - sum(cell.count("\n") for cell in row))
    return _sheet_of(rows)


def _delimiter(lines: list[str]) -> str | None:
    """The one in the most lines. A few names such as "Lee, Ann" do not make a comma one."""
    unquoted = [re.sub(r'"[^"]*"', "_", line) for line in lines if line.strip()]
    if unquoted and holds(unquoted[0]) is not None and not set(unquoted[0]) & set(_DELIMITERS):
        return "\t" if any("\t" in line for line in unquoted) else None
    counts = Counter({each: sum(each in line for line in unquoted) for each in _DELIMITERS})
    for delimiter in _DELIMITERS:
        enough = max(counts.values()) if delimiter in "\t;" else len(unquoted)
        twins = counts[","] + counts["，"] if delimiter in ",，" else counts[delimiter]
        if counts[delimiter] and twins * 2 >= enough:
            return delimiter
    return None


def _split_at_spaces(lines: list[str]) -> list[list[str]]:
    """Only where the spaces part columns, and not the words of a name."""
    texts = [_tidy(re.sub(r'^\s*"(.*)"\s*$', r"\1", line)) for line in lines]
    rows = [_PADDED_NAME.sub(r"\1\2", text).split() for text in texts]
    filled = [row for row in rows if row]
    widths = Counter(map(len, filled)).most_common(1)
    if not widths:
        return []
    if holds(" ".join(filled[0])):
        return [[text] for text in texts]
    ((width, count),) = widths
    is_headed = any(len(row) == width and sum(map(bool, map(holds, row))) > 1 for row in filled)
    is_chinese = sum(bool(re.search(_HAN, text)) for text in texts) * 2 > len(filled)
    is_even = all(len(row) <= width for row in filled[1:]) and count * 2 > len(filled)
    if is_even and (is_headed or (is_chinese and width > 1)):
        return rows
    split = list(map(_name_and_numbers, texts))
    is_numbered = sum(len(row) > 1 for row in split) * 2 >= len(filled)
    return split if is_numbered else [[text] for text in texts]


def _name_and_numbers(text: str) -> list[str]:
    """Such as "Ann Lee (00124)", "00124 - Ann Lee" or "00123王小明". A serial number comes last."""
    spaced = _GLUED_NUMBER.sub(" ", re.sub(r"[(（]([\w/-]*\d)[)）]", r" \1 ", text))
    words = [word for word in spaced.split() if word not in {"-", "–", "—"}]
    numbers = [word for word in words if names.is_number(word) or "E+" in word.upper()]
    return [" ".join(word for word in words if word not in numbers), *reversed(numbers)]


def _sheet_of(rows: dict[int, list[str]]) -> Sheet:
    tidied = ({col: _tidy(cell) for col, cell in enumerate(row, 1)} for row in rows.values())
    filled = ({col: cell for col, cell in row.items() if cell} for row in tidied)
    return {line: row for line, row in zip(rows, filled, strict=True) if row}


def _tidy(cell: str) -> str:
    """Without the marks by which exports make a spreadsheet keep a number as text."""
    text = read_text(cell[:_MAX_CELL_LENGTH])
    if formula := _TEXT_FORMULA.fullmatch(text):
        return formula[1]
    return re.sub(r"^['`](?=[\d=+@-])", "", text)


def _other_format() -> RefusalError:
    text = translatable(
        "This file is damaged, or of a kind that a roster cannot be read from. "
        "Save it as .xlsx or CSV, "
        "or copy its cells and paste them."
    )
    return RefusalError("unreadable", text)


def _open_quote(line: int) -> RefusalError:
    text = translatable("A quotation mark in row {row} is never closed.")
    return RefusalError("bad-roster", text, row=line)
