"""Reads files as `convert` does, and makes pictures and workbooks to read."""

import io

import openpyxl
from openpyxl.styles import PatternFill
from PIL import Image

from solvers.catalogue import GRID_CODECS
from solvers.grid_io.importing import import_grid
from solvers.grid_io.legend import Choices

PAINTS = {"#": "black", "*": "black", ".": "white", "S": "lime", "E": "red"}


def reading_of(data, kind="maze", **choices):
    data = data.encode() if isinstance(data, str) else data
    reading = import_grid(data, GRID_CODECS[kind], Choices(**choices)).reading
    if reading.error:
        raise reading.error
    return reading


def read(data, kind="maze", **choices):
    return "/".join(reading_of(data, kind, **choices).grid)


def picture_of(grid, cell):
    rows = grid.split("/")
    small = Image.new("RGB", (len(rows[0]), len(rows)))
    for i, row in enumerate(rows):
        for j, symbol in enumerate(row):
            small.paste(PAINTS[symbol], (j, i, j + 1, i + 1))
    size = (round(small.width * cell), round(small.height * cell))
    return small.resize(size, Image.Resampling.NEAREST)


def saved(picture, form="PNG", **options):
    file = io.BytesIO()
    picture.save(file, form, **options)
    return file.getvalue()


def workbook(*sheets, fills=None, title=None):
    """Each sheet is rows of values, placed from C3. Values in `fills` become colours."""
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        sheet["A1"] = title
        for i, row in enumerate(rows, 3):
            for j, value in enumerate(row, 3):
                if value not in (fills or {}):
                    sheet.cell(i, j, value)
                elif fills[value]:
                    sheet.cell(i, j).fill = PatternFill("solid", fgColor=fills[value])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
