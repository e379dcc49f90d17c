"""Finds the grids among a text's lines, apart from titles, sizes and blank lines."""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from solvers.errors import RefusalError, quoted
from solvers.grid import MAX_SIDE, Cell
from solvers.grid_io.cells import MAX_LINE_LENGTH, split_rows
from solvers.grid_io.table import Note, Table, note
from solvers.grid_io.vocabulary import CELL_WORDS
from solvers.i18n import translatable

BREAK = "\0"
"""A line that parts two grids, and is not worth a mention."""

MAX_BOARDS = 1000
MAX_LINES = 50_000
MAX_PROSE_LINES = 2000

_SIZES = re.compile(r"[\s,;]*(?:(?:0|[1-9]\d{0,2})(?:[\s,;]+|$)){1,4}")
_SETTING = re.compile(r"[^\W\d]\w{0,20} ?[=:] ?\S|^\W{0,3}\d+ ?[x×] ?\d+\W{0,3}$|^\s*//")
_RULE = re.compile(r"\s*(={3,}|-{3,})\s*")
_TABLE_RULE = re.compile(r"\s*\|( ?:?-+:? ?\|)+\s*")
_GRID_LETTERS = set("xowsegb墙路口起终点空雷入出")
_CELL_DIGITS = {"", *"0123"}
_MAX_HEADER_LINES = 4
_WORD = re.compile(r"[a-z]{3,}|[\u4e00-\u9fff]{2,}")
_SAMPLE_LENGTH = 600
"""A line is judged by this much of it."""


@dataclass
class _Block:
    lines: list[tuple[int, str]]
    is_announced: bool
    """Whether a title or sizes come before it, rather than blank lines alone."""
    ends: dict[str, Cell] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)

    @property
    def texts(self) -> list[str]:
        return [text for _, text in self.lines]


def is_prose(line: str) -> bool:
    line = line.strip()[:_SAMPLE_LENGTH] if len(line) > _SAMPLE_LENGTH else line
    words = _WORD.findall(line.lower())
    if not words:
        return bool(_SETTING.search(line[:200]))
    marks = re.sub(r"[\s,;\"]", "", line)
    real = (
        word
        for word in words
        if word not in {"true", "false"}
        and not set(word) <= _GRID_LETTERS
        and len(set(word)) >= min(len(word) * 0.55, 5, len(word))
        and len(set(word)) >= min(3, len(word))
    )
    is_label_row = len(words) > 2 and all(
        re.fullmatch("wall|open|path|start|end|exit", w) for w in words
    )
    return not is_label_row and (
        sum(map(len, real)) * 3 > len(marks) or bool(_SETTING.search(line[:200]))
    )


def _row_width(line: str) -> int:
    """The number of cells, if all are symbols or words such as `start`; otherwise 0."""
    if len(line) > MAX_LINE_LENGTH:
        return 0
    cells = re.split("[,;\t|]", line.strip(" |"))
    cells = [cell.strip(' "') for cell in cells] if cells[1:] else line.split()
    are_cells = all(len(cell) < 2 or cell.upper() in CELL_WORDS for cell in cells)
    return len(cells) if are_cells else 0


def _is_one_line_grid(text: str) -> bool:
    if "\n" in text.strip() or "/" not in text:
        return False
    rows = text.strip().split("/", MAX_SIDE)
    return not is_prose(text) or all(_row_width(row) > 1 for row in rows)


def find(text: str) -> list[Table]:
    if _is_one_line_grid(text):
        text = text.replace("/", "\n")
    if text.count("\n") > MAX_LINES:
        message = translatable("The text is longer than the limit of {limit} lines.")
        raise RefusalError("too-large", message, limit=MAX_LINES)
    tables = []
    for block in _merged(_Reader(text).blocks()):
        table = Table([], ends=block.ends, notes=block.notes)
        table.lines = [number for number, _ in block.lines]
        table.splitter = partial(split_rows, block.texts)
        # A lone line among grids is more likely a remark than a grid.
        table.merit = (len(block.lines) > 1,)
        tables.append(table)
    return tables


def check_count(boards: int) -> None:
    if boards > MAX_BOARDS:
        message = translatable("There are more grids here than the limit of {limit}.")
        raise RefusalError("too-large", message, limit=MAX_BOARDS)


class _Reader:
    def __init__(self, text: str) -> None:
        lines = enumerate(text.split("\n"), 1)
        self._lines = [(n, line) for n, line in lines if not _TABLE_RULE.fullmatch(line)]
        self._texts = [line for _, line in self._lines]
        self._kinds = self._all_kinds()
        self._gaps = [at for at, kind in enumerate(self._kinds) if kind in {"blank", "prose"}]
        self._gaps.append(len(self._kinds))
        self._skipped: list[int] = []

    def blocks(self) -> list[_Block]:
        found: list[_Block] = []
        at, announced = 0, False
        while at < len(self._lines):
            kind = self._kinds[at]
            sized = self._sized_block(at) if kind == "sizes" else None
            if kind in {"blank", "prose"} or (not sized and self._is_remark(at, bool(found))):
                if kind != "blank" and self._texts[at] != BREAK:
                    self._skipped.append(at)
                at, announced = at + 1, announced or kind != "blank"
                continue
            block, at = sized or self._plain_block(at, announced)
            found.append(block)
            announced = bool(sized)
            check_count(len(found))
        if self._skipped:
            number, line = self._lines[self._skipped[0]]
            text = translatable("Lines passed over: {count}. The first is line {line}: {text}")
            for block in found:
                block.notes.append(
                    note(text, count=len(self._skipped), line=number, text=quoted(line))
                )
        return found

    def _all_kinds(self) -> list[str]:
        kinds: list[str] = []
        prose = run = 0
        for at, line in enumerate(self._texts):
            # A run of rows that is too long already is refused whatever follows in it.
            kinds.append("row" if run > 4 * MAX_SIDE and line.strip() else self._kind(at))
            run = run + 1 if kinds[-1] in {"row", "sizes"} else 0
            if (prose := prose + (kinds[-1] == "prose" and line != BREAK)) > MAX_PROSE_LINES:
                message = translatable(
                    "The text has more lines of words than the limit of {limit}. "
                    "Import just the grid."
                )
                raise RefusalError("too-large", message, limit=MAX_PROSE_LINES)
        return kinds

    def _kind(self, at: int) -> str:
        line = self._texts[at]
        before, after = self._texts[at - 1] if at else "", "".join(self._texts[at + 1 : at + 2])
        is_between_rows = len(before) == len(line) == len(after) > 0
        if not line.strip(" "):
            # In a maze of spaces, a line of them that is as long as its neighbours is a corridor.
            return "row" if is_between_rows and before.strip() and after.strip() else "blank"
        if line == BREAK or (
            _RULE.fullmatch(line) and (is_prose(before) and line.strip()[0] not in after)
        ):
            return "prose"
        if is_prose(line):
            if _is_row_with_words(line, before, after) or _is_row_with_slip(line, before, after):
                return "row"
            return (
                "row"
                if is_between_rows and not is_prose(before) and not is_prose(after)
                else "prose"
            )
        return "sizes" if _SIZES.fullmatch(line) else "row"

    def _run_end(self, at: int) -> int:
        after = bisect_left(self._gaps, at)
        return min(self._gaps[after], at + 4 * MAX_SIDE + 1)

    def _sized_block(self, at: int) -> tuple[_Block, int] | None:
        """A header of numbers, and the rows that it gives the size of."""
        header: list[list[int]] = []
        first = at
        while len(header) < _MAX_HEADER_LINES and self._kinds[first : first + 1] == ["sizes"]:
            header.append([int(number) for number in re.findall(r"\d+", self._texts[first])])
            first += 1
            while self._kinds[first : first + 1] == ["blank"]:
                first += 1
            # A line of numbers that are too large for cells is more of the header.
            if (
                self._kinds[first : first + 1] == ["sizes"]
                and re.search(r"[4-9]|\d\d\s", self._texts[first])
                and " " in self._texts[first].strip()
            ):
                continue
            # A count of cases may come before the sizes, or the sizes may take a line each.
            numbers = [number for line in header for number in line]
            for skip in (0, 1) if len(header[0]) == 1 else (0,):
                sizes, places = numbers[skip : skip + 2], numbers[skip + 2 :]
                for rows, cols, by_x in _readings(sizes):
                    if self._has_size(first, rows, cols):
                        block = _Block(self._lines[first : first + rows], True)
                        block.ends = _ends(places, by_x)
                        text = translatable("Line {line} was taken for the grid's size.")
                        block.notes.append(note(text, line=self._lines[at][0]))
                        return block, first + rows
        return None

    def _has_size(self, first: int, rows: int, cols: int) -> bool:
        end = first + rows
        if not rows or self._run_end(first) < end or self._kinds[end : end + 1] == ["row"]:
            return False
        # More rows of the same shape mean that the supposed header was itself a row.
        follows = self._kinds[end : end + 1] == ["sizes"]
        if follows and self._is_like(end, end - 1) and self._is_like(end, first - 1):
            return False
        widths = {len(row) for row in split_rows(self._texts[first:end]).rows}
        return cols in widths and not (len(widths) > 1 and self._kinds[first] == "sizes")

    def _is_like(self, one: int, other: int) -> bool:
        return len(self._texts[one].strip()) == len(self._texts[other].strip())

    def _is_remark(self, at: int, after_a_grid: bool) -> bool:
        """Numbers that give no size, and yet cannot be the grid's own row."""
        if self._kinds[at] != "sizes":
            return False
        run = self._texts[at : self._run_end(at)]
        return any(_is_apart_from(run[0], line) for line in run) or (
            after_a_grid and (len(run) == 1 and not set(run[0]) & set("1"))
        )

    def _plain_block(self, at: int, announced: bool) -> tuple[_Block, int]:
        end = at
        while end < len(self._kinds) and self._kinds[end] in {"row", "sizes"}:
            is_numbers = self._kinds[end] == "sizes" and end > at
            if is_numbers and _is_apart_from(self._texts[end], self._texts[end - 1]):
                break
            end += 1
        return _Block(self._lines[at:end], announced), end


def _is_row_with_words(line: str, *neighbours: str) -> bool:
    """`start,0,1` is a row beside one as wide. `1 wall` above `0 open` is a key."""
    width = _row_width(line)
    is_delimited = width > 2 and bool(re.search("[,;\t|]", line))
    return width > 1 and any(
        _row_width(other) == width and (is_delimited or not is_prose(other)) for other in neighbours
    )


def _is_row_with_slip(line: str, *neighbours: str) -> bool:
    """`S,oops,1,1` is a row whose stray must be named, and no title to be passed over."""
    cells = re.split("[,;\t]", line[:MAX_LINE_LENGTH])
    if len(cells) < 3 or not any(_row_width(other) == len(cells) for other in neighbours):
        return False
    sound = [cell.strip() for cell in cells if cell.strip() and _row_width(cell) == 1]
    # Column labels, as in `row,0,1,2`, all differ.
    are_labels = _row_width(cells[0]) != 1 and len(set(sound)) == len(sound)
    return len(sound) == len(cells) - 1 and not are_labels


def _is_apart_from(numbers: str, row: str) -> bool:
    """`5 5` is no part of a grid that has the row `#S..#`, but `1,1,1` may be above `S,#,E`."""
    if not row.strip(" \t,;") or re.search(r"\d", row):
        return False
    delimiter = next((mark for mark in ",;\t " if mark in numbers.strip()), "")
    digits, cells = (_cells(line, delimiter) for line in (numbers, row))
    return not (1 < len(digits) == len(cells) and set(digits) <= _CELL_DIGITS)


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    return [cell.strip() for cell in line.split(delimiter)] if delimiter else list(line.strip())


def _readings(sizes: list[int]) -> list[tuple[int, int, bool]]:
    """Rows, columns, and whether the file puts columns first."""
    if len(sizes) == 2:
        return [(sizes[0], sizes[1], False), (sizes[1], sizes[0], True)]
    return [(size, size, False) for size in sizes]


def _ends(places: list[int], by_x: bool) -> dict[str, Cell]:
    if len(places) != 4:
        return {}
    a, b, c, d = places
    return {"start": (b, a), "exit": (d, c)} if by_x else {"start": (a, b), "exit": (c, d)}


def _merged(blocks: list[_Block]) -> list[_Block]:
    """Blank lines may part two grids, or lie within one."""
    merged: list[_Block] = []
    previous: list[str] = []
    for block in blocks:
        if merged and not block.is_announced and not _are_two_grids(previous, block.texts):
            text = translatable("Blank lines within the grid were passed over.")
            if note(text) not in merged[-1].notes:
                merged[-1].notes.append(note(text))
            merged[-1].lines += block.lines
        else:
            merged.append(block)
        previous = block.texts
    return merged


def _are_two_grids(upper: list[str], lower: list[str]) -> bool:
    if min(len(upper), len(lower)) < 2:
        return False
    if len({max(len(line.strip()) for line in part) for part in (upper, lower)}) > 1:
        return True
    marks = [
        {s for s, n in Counter("".join(part).upper()).items() if n == 1 and s in "SEGFABPRC23"}
        for part in (upper, lower)
    ]
    if any(marks):
        return bool(marks[0] & marks[1])
    is_walled = all(len(set(line) - set(" \t,;")) == 1 for line in (upper[0], upper[-1], lower[0]))
    return len(upper) == len(lower) or (is_walled and upper[0] == upper[-1] == lower[0])
