"""Finds the tables in a file of any kind, by its contents alone."""

import re

from solvers.errors import RefusalError, bad_number
from solvers.grid_io import blocks, foreign, literals
from solvers.grid_io.decoding import decode
from solvers.grid_io.table import Table, note, plain_characters
from solvers.i18n import translatable

MAX_FILE_BYTES = 20 * 1024 * 1024

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL)
_FENCE = re.compile(r" {0,8}`{3,}[\w+-]* *")


def find_tables(data: bytes) -> list[Table]:
    if len(data) > MAX_FILE_BYTES:
        raise too_large()
    foreign.check_signature(data)
    # These two are imported when needed, so that the tracer runs where their libraries do not.
    if _PICTURE.match(data):
        from solvers.grid_io.pictures import read_picture  # noqa: PLC0415

        return [read_picture(data)]
    if data.startswith(b"PK\3\4"):
        from solvers.grid_io.sheets import read_sheets  # noqa: PLC0415

        return read_sheets(data)
    return _tables_in_text(decode(data))


def too_large() -> RefusalError:
    text = translatable("The file is larger than the limit of {limit} MiB.")
    return RefusalError("too-large", text, limit=MAX_FILE_BYTES >> 20)


def choose(tables: list[Table], board: int | None) -> tuple[int, Table]:
    """The board that was asked for, or else the likeliest. Boards count from 1."""
    if not tables:
        raise RefusalError("bad-grid", translatable("No grid was found in this."))
    if board is not None and not 1 <= board <= len(tables):
        raise bad_number("--board", board, 1, len(tables))
    number = board or 1 + max(range(len(tables)), key=lambda index: tables[index].merit)
    table = tables[number - 1]
    if board is None and len(tables) > 1:
        text = translatable("There are {count} grids here, and this is number {number}.")
        table.notes.insert(0, note(text, "--board", count=len(tables), number=number))
    return number, table


def _tables_in_text(text: str) -> list[Table]:
    whole = re.sub(r"\r\n?|[\u2028\x85\f]", "\n", plain_characters(text))
    if not whole.strip():
        raise RefusalError("bad-grid", translatable("The grid is empty."))
    fenced = _within_fences(whole)
    tables = literals.find(fenced) or blocks.find(fenced)
    for table in tables:
        table.context = whole
    return tables


def _within_fences(text: str) -> str:
    """If there are Markdown fences, all else is blanked, which keeps the line numbers."""
    lines = text.split("\n")
    fences = [number for number, line in enumerate(lines) if _FENCE.fullmatch(line)]
    if len(fences) < 2:
        return text
    kept = [blocks.BREAK] * len(lines)
    for first, last in zip(fences[::2], fences[1::2], strict=False):
        kept[first + 1 : last] = lines[first + 1 : last]
    return "\n".join(kept)
