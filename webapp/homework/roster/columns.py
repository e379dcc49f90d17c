"""Finds which columns of a sheet hold the names and the student numbers."""

import re
from dataclasses import dataclass
from itertools import islice

from webapp.homework import names
from webapp.homework.roster import headers
from webapp.homework.roster.headers import Holds
from webapp.homework.roster.sheets import Sheet

_MAX_TITLE_ROWS = 30
_MAX_COLUMNS = 100
_SEXES = {"男", "女", "M", "F", "Male", "Female"}
_DAMAGED_NUMBER = re.compile(r"\d[\d.,]*(E\+?\d+)?|\d{4}-\d\d-\d\d 00:00:00", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    """One list of students. A sheet that is meant for print may have two side by side."""

    name: tuple[int, ...]
    """One column, or the given name's and the family name's."""
    number: int | None


def header_row(sheet: Sheet) -> int | None:
    """Of the rows above the first number, the one with the most headings."""
    counts: dict[int, int] = {}
    for line, row in islice(sheet.items(), _MAX_TITLE_ROWS):
        found = {headers.holds(cell) for cell in row.values()} - {None}
        if counts and not found and any(map(is_numeric, row.values())):
            break
        if found - {Holds.SERIAL}:
            counts[line] = len(found)
    return max(counts, key=counts.__getitem__, default=None)


def by_headings(header: dict[int, str], body: Sheet) -> list[Columns]:
    def columns(kind: Holds) -> list[int]:
        return [col for col, cell in header.items() if headers.holds(cell) is kind]

    def filled(kind: Holds) -> list[int]:
        """Moodle's export has "ID number" even where a school leaves it empty."""
        return [col for col in columns(kind) if _cells(body, col)]

    unsure = [col for col in filled(Holds.SOME_NUMBER) if not _is_serial(_cells(body, col))]
    long_first = sorted(unsure, key=lambda col: max(map(len, _cells(body, col))) < 4)
    numbers = filled(Holds.NUMBER) or long_first
    whole, parts = columns(Holds.NAME), columns(Holds.GIVEN_NAME) + columns(Holds.FAMILY_NAME)
    number = numbers[0] if numbers else None
    if not whole and not parts:
        unknown = {col for col, cell in header.items() if not headers.holds(cell)}
        return [Columns(_name_columns(body, unknown)[:1], number)]
    if not whole and len(parts) > 1:
        return [Columns((parts[0], parts[-1]), number)]
    # Beside "Surname" alone, "Name" is the other half.
    if whole and len(parts) == 1:
        is_family = bool(columns(Holds.FAMILY_NAME))
        return [Columns((whole[0], parts[0]) if is_family else (parts[0], whole[0]), number)]
    first, *others = whole or parts
    lists = [first, *(col for col in others if header[col] == header[first])]
    numbers = [col for col in numbers if header[col] == header[numbers[0]]]
    return [
        Columns((col,), numbers[i] if i < len(numbers) else None) for i, col in enumerate(lists)
    ]


def by_contents(body: Sheet) -> Columns:
    """For a sheet with no headings."""
    used = set(sorted({col for row in body.values() for col in row})[:_MAX_COLUMNS])
    cells = {col: _cells(body, col) for col in sorted(used)}
    numeric = [col for col, each in cells.items() if sum(map(is_numeric, each)) * 2 > len(each)]
    name = _name_columns(body, used - set(numeric))
    candidates = [
        col
        for col in numeric
        if not (_is_serial(cells[col]) and (name or len(numeric) > 1))
        and len(cells[col]) * 2 >= len(body)
        and (_are_varied(cells[col]) or any("E+" in cell.upper() for cell in cells[col]))
    ]
    # Marks and seats have a digit or two. Of longer numbers, a telephone's comes later.
    long = [col for col in candidates if max(map(len, cells[col])) > 3]
    return Columns(name, next(iter(long or candidates), None))


def is_numeric(cell: str) -> bool:
    """A student number, or what a spreadsheet has left of one."""
    return names.is_number(cell) or bool(_DAMAGED_NUMBER.fullmatch(cell))


def _name_columns(body: Sheet, among: set[int]) -> tuple[int, ...]:
    """The first whose texts differ as names do, and the next if each holds half of a name."""
    filled = {col: _cells(body, col) for col in sorted(among)}
    varied = [
        col
        for col, cells in filled.items()
        if len(cells) * 2 >= len(body)
        and _are_varied(cells)
        # In a short list, a column of 男 and 女 varies too.
        and not set(cells) <= _SEXES
        and not any("@" in cell[1:] for cell in cells)
        and sum(map(is_numeric, cells)) * 2 < len(cells)
    ]
    if not varied:
        return ()
    first = varied[0]
    halves = (first, first + 1)
    is_split = first + 1 in varied and all(
        sum(bool(re.fullmatch(r"[A-Za-zÀ-ž'’-]{2,}", cell)) for cell in filled[col]) * 3
        >= len(filled[col]) * 2
        for col in halves
    )
    return halves if is_split else (first,)


def _cells(body: Sheet, col: int) -> list[str]:
    return [row[col] for row in body.values() if col in row]


def _are_varied(cells: list[str]) -> bool:
    return len(set(cells)) * 2 >= len(cells)


def _is_serial(cells: list[str]) -> bool:
    """1, 2, 3... with none left out. 01, 02, 03 are student numbers."""
    numbers = [names.read_number(cell).removesuffix(".0") for cell in cells if is_numeric(cell)]
    return bool(numbers) and any(
        numbers == [str(first + i) for i in range(len(numbers))] for first in (0, 1)
    )
