"""Writes a grid for other programs. Every form reads back as the same grid."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field

from solvers.grid import Cell, Grid
from solvers.grid_io.colours import BOTH_ENDS

FORMS = ("text", "csv", "c", "python", "java", "png")

_PICTURE_SIDE = 1024
_COLOURS = {
    ".": (255, 255, 255),
    "S": (30, 160, 60),
    "E": (225, 40, 30),
    "$": BOTH_ENDS,
}
_SOLID = (27, 33, 43)


@dataclass(frozen=True)
class Array:
    """A grid as its solver holds it."""

    name: str
    cells: list[list[int]]
    key: str
    places: Mapping[str, Cell] = field(default_factory=dict)


def write(form: str, grid: Grid, array: Array) -> bytes:
    if form == "png":
        return _picture(grid)
    lines = {
        "text": lambda: list(grid),
        "csv": lambda: [",".join(row) for row in grid],
        "c": lambda: _braced(array, f"int {array.name}[{len(grid)}][{len(grid[0])}]"),
        "java": lambda: _braced(array, f"int[][] {array.name}"),
        "python": lambda: _python(array),
    }[form]()
    return "".join(f"{line}\n" for line in lines).encode()


def _braced(array: Array, declaration: str) -> list[str]:
    return [
        f"// {array.key}",
        f"{declaration} = {{",
        *(f"    {{{', '.join(map(str, row))}}}," for row in array.cells),
        "};",
        *(f"int {name}_row = {i}, {name}_col = {j};" for name, (i, j) in array.places.items()),
    ]


def _python(array: Array) -> list[str]:
    return [
        f"# {array.key}",
        f"{array.name} = [",
        *(f"    {row}," for row in array.cells),
        "]",
        *(f"{name} = {cell}" for name, cell in array.places.items()),
    ]


def _picture(grid: Grid) -> bytes:
    from PIL import Image, PngImagePlugin  # noqa: PLC0415

    from solvers.grid_io.pictures import CELL_SIZE_KEY  # noqa: PLC0415

    rows, cols = len(grid), len(grid[0])
    cell = min(48, _PICTURE_SIDE // max(rows, cols))
    pixels = bytes(
        level for row in grid for symbol in row for level in _COLOURS.get(symbol, _SOLID)
    )
    small = Image.frombytes("RGB", (cols, rows), pixels)
    facts = PngImagePlugin.PngInfo()
    facts.add_text(CELL_SIZE_KEY, str(cell))
    file = io.BytesIO()
    small.resize((cols * cell, rows * cell), Image.Resampling.NEAREST).save(
        file, "PNG", pnginfo=facts
    )
    return file.getvalue()
