"""Opens an Excel workbook, and gives the value and the colour of each cell that is in use."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import openpyxl
from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

from solvers.errors import RefusalError
from solvers.grid import Cell
from solvers.grid_io.colours import Colour
from solvers.grid_io.fills import style_colours
from solvers.grid_io.foreign import check_archive
from solvers.grid_io.table import BLANK, plain_characters, symbol_of
from solvers.grid_io.vocabulary import SPREADSHEET_ERRORS
from solvers.i18n import translatable

MAX_UNPACKED_BYTES = 20 * 1024 * 1024
MAX_SHEET_CELLS = 2_000_000

UNCALCULATED = "=\0"
"""The value of a formula that was saved without its result."""

_STYLES, _THEME = "xl/styles.xml", "xl/theme/theme1.xml"
_NO_RESULT = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


class SheetCell(NamedTuple):
    value: str = BLANK
    fill: Colour | None = None
    is_error: bool = False


Sheet = dict[Cell, SheetCell]


def read_workbook(data: bytes) -> dict[str, Sheet]:
    with _opened(data) as archive:
        return _sheets(archive, data)


def read_cells(data: bytes) -> list[tuple[str, Cell, Any]]:
    """Each of openpyxl's cells that has a value, with its sheet's name and its place."""
    with _opened(data) as archive:
        if _STYLES in archive.namelist():
            data = _without_bare_fills(archive, fromstring(archive.read(_STYLES))) or data
        return [each for each in _cells(data, results=True) if each[2].value is not None]


@contextmanager
def _opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            check_archive(archive.namelist())
            # zipfile never unpacks a member past its stated size.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                text = translatable("The workbook unpacks to more than the limit of {limit} MiB.")
                raise RefusalError("too-large", text, limit=MAX_UNPACKED_BYTES >> 20)
            yield archive
    except RefusalError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl raise many kinds
        text = translatable("This is not an .xlsx workbook, or it is damaged.")
        raise RefusalError("unreadable", text) from error


def _sheets(archive: zipfile.ZipFile, data: bytes) -> dict[str, Sheet]:
    names = archive.namelist()
    fills: dict[int, Colour | None] = {}
    if _STYLES in names:
        styles = fromstring(archive.read(_STYLES))
        theme = fromstring(archive.read(_THEME)) if _THEME in names else None
        fills = dict(enumerate(style_colours(styles, theme)))
        data = _without_bare_fills(archive, styles) or data

    sheets: dict[str, Sheet] = {}
    ruled: dict[int, bool] = {}
    for name, place, cell in _cells(data, results=True):
        style = cell._style_id
        if style not in ruled:
            ruled[style] = bool(cell.border.left and cell.border.left.style)
        value = BLANK if cell.value is None else symbol_of(plain_characters(str(cell.value)))
        is_error = cell.data_type == "e" or value in SPREADSHEET_ERRORS
        if value != BLANK or fills.get(style) or ruled[style]:
            sheets.setdefault(name, {})[place] = SheetCell(value, fills.get(style), is_error)
    if any(_NO_RESULT.search(archive.read(name)) for name in names if "worksheets/" in name):
        _mark_uncalculated(sheets, data)
    return sheets


def _mark_uncalculated(sheets: dict[str, Sheet], data: bytes) -> None:
    for (name, place, result), (_, _, source) in zip(
        _cells(data, results=True), _cells(data, results=False), strict=True
    ):
        # A formula whose result is empty text has the type of text.
        if source.data_type == "f" and result.value is None and result.data_type == "n":
            sheets.setdefault(name, {})[place] = SheetCell(UNCALCULATED, is_error=True)


def _cells(data: bytes, results: bool) -> Iterator[tuple[str, Cell, Any]]:
    seen = 0
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        name = sheet.title
        for i, row in enumerate(sheet.iter_rows()):
            if (seen := seen + len(row) + 1) > MAX_SHEET_CELLS:
                text = translatable("The workbook has more cells than the limit of {limit}.")
                raise RefusalError("too-large", text, limit=MAX_SHEET_CELLS)
            for j, cell in enumerate(row):
                if hasattr(cell, "_style_id"):
                    yield name, (i, j), cell


def _without_bare_fills(archive: zipfile.ZipFile, styles: Element) -> bytes | None:
    """A copy that openpyxl will open, if there is a `<fill/>`, which Excel takes for no fill."""
    bare = [fill for fill in styles.iterfind(".//{*}fill") if not len(fill)]
    if not bare:
        return None
    for fill in bare:
        SubElement(fill, fill.tag.removesuffix("fill") + "patternFill")
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as mended:
        for name in dict.fromkeys(archive.namelist()):
            mended.writestr(name, tostring(styles) if name == _STYLES else archive.read(name))
    return copy.getvalue()
