"""Arrays as C, Java, Python and JSON write them, and as NumPy prints them."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, groupby, islice
from math import isqrt

from solvers.errors import RefusalError
from solvers.grid import MAX_SIDE
from solvers.grid_io import blocks, statements
from solvers.grid_io.brackets import Atom, Group, groups
from solvers.grid_io.cells import split_rows
from solvers.grid_io.table import Rows, Table, note, symbol_of
from solvers.grid_io.vocabulary import EXITS, STARTS
from solvers.i18n import translatable

_GRID_NAME = re.compile(r"maze|map|grid|board|mat|mine|field|laby|level|^mg$", re.IGNORECASE)
_WORK_NAME = re.compile(r"visit|vis$|seen|path|sol|res|dist|book|dir|show|flag", re.IGNORECASE)
_DECLARATION = re.compile(r"""(\w+)["']?\s*((?:\[[^\[\]]*\]\s*)*)[=:][^=;{]*$""")
_WIDTH_NAMES = ("width", "cols", "columns", "col", "ncols", "w", "n", "size")
_WRAPPERS = {"list", "tuple", "toCharArray", ".", "new", "int", "char", "boolean", "array", "vec"}
_ADDERS = {"append", "push", "push_back", "add"}
_MAX_SYMBOLS = 12
_MAX_ROWS = 2 * MAX_SIDE
_IGNORED = {*_WRAPPERS, ",", "+", ";"}

_Item = Atom | Group


def find(source: str) -> list[Table]:
    # Only to spare a plain grid the slow tokenizer.
    if not re.search(r"[\[{(`]|\"\"\"|'''|[\"'] *[,+;]? *\n", source):
        return []
    found = list(islice(_Finder(source).tables(), blocks.MAX_BOARDS + 1))
    blocks.check_count(len(found))
    return [table for _, table in sorted(found, key=lambda pair: pair[0])]


class _Finder:
    def __init__(self, source: str) -> None:
        self._source = source
        self._breaks = [found.start() for found in re.finditer("\n", source)]

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return statements.numbers(self._source)

    @cached_property
    def _named_widths(self) -> dict[str, int]:
        named = {name.lower(): value for name, value in self._numbers.items()}
        return {name: named[name] for name in _WIDTH_NAMES if name in named}

    def tables(self) -> Iterator[tuple[int, Table]]:
        flats: dict[int, Group] = {}
        for group in groups(self._source):
            for part in group.parts:
                if isinstance(part, Atom) and part.kind == "passage" and len(part.text) > 2:
                    yield from self._passage(part)
            for rows in self._runs_of_rows(group):
                for row in rows:
                    flats.pop(row.start, None)
                if table := self._nested(rows):
                    yield self._named(table, group.start if group.end > rows[-1].start else 0)
            if (
                group.opener in {"[", "{"}
                and (group.row or len(group.parts) > 3)
                and _is_row(group)
            ):
                flats[group.start] = group
        for group in flats.values():
            if table := self._flat(group):
                yield self._named(table, group.start)

    def _runs_of_rows(self, group: Group) -> list[list[_Item]]:
        items = _items(group)
        is_list = bool(group.opener) and group.end > 0
        if is_list and items and all(map(_is_row, items)):
            return [items]
        # Rows with no brackets round them all, or strings joined by `+`, must be one to a line.
        runs = (list(run) for is_row, run in groupby(items, _is_row) if is_row)
        return [run for run in runs if 1 < len(run) == len({self._line(row) for row in run})]

    def _nested(self, rows: list[_Item]) -> Table | None:
        # NumPy's "..." for rows left out becomes a row, to be refused with the reason.
        items = [
            Group("[", row.start, row.start, [row])
            if isinstance(row, Atom) and row.kind == "word"
            else row
            for row in rows
        ]
        texts = [item.text.rstrip("\n") for item in items if isinstance(item, Atom)]
        if texts and (len(texts) < len(items) or any(map(blocks.is_prose, texts[:_MAX_ROWS]))):
            return None
        cells = [_cells(item) for item in items if isinstance(item, Group)]
        table = split_rows(texts) if texts else Table(cells)
        table.lines = [self._line(item) for item in items][-len(table.rows) :]
        if any("..." in row for row in table.rows):
            text = translatable(
                'The array was printed with "..." in place of some cells. Print all of it.'
            )
            table.error = RefusalError("bad-grid", text)
        in_parentheses = any(isinstance(item, Group) and item.opener == "(" for item in items)
        return table if _could_be_grid(table.rows, plain_only=in_parentheses) else None

    def _flat(self, group: Group) -> Table | None:
        if any(isinstance(p, Atom) and p.text == ";" and p.kind == "comma" for p in group.parts):
            return self._matlab(group) if group.opener == "[" else None
        symbols = _cells(group)
        count = len(symbols)
        is_steps = count <= 9 and "-1" in symbols
        if count < 4 or is_steps or not _could_be_grid([symbols], plain_only=True):
            return None
        width = next((w for w in self._widths(group, count) if 1 < w < count and not count % w), 0)
        table = Table(
            [symbols[at : at + (width or count)] for at in range(0, count, width or count)]
        )
        text = translatable("The flat array of {count} cells was read as rows of {width}.")
        table.notes.append(note(text, count=count, width=width))
        if not width:
            text = translatable(
                "The flat array of {count} cells has no width. Put each row on a line."
            )
            table.error = RefusalError("bad-grid", text, count=count)
        return table

    def _matlab(self, group: Group) -> Table | None:
        parts = [part for part in group.parts if isinstance(part, Atom) and part.text != ","]
        rows = [
            _symbols(list(row)) for end, row in groupby(parts, lambda p: p.text == ";") if not end
        ]
        return Table(rows) if _could_be_grid(rows, plain_only=True) else None

    def _widths(self, group: Group, count: int) -> Iterator[int]:
        """From the surest evidence to the least."""
        sizes = re.findall(r"\w+", self._declaration(group.start)[1])
        if len(sizes) == 2:
            yield int(sizes[1][:9]) if sizes[1].isdecimal() else self._numbers.get(sizes[1], 0)
        if shape := re.match(
            r"\W{1,4}reshape\W{1,4}-?\d+, ?(\d{1,3})", self._source[group.end : group.end + 40]
        ):
            yield int(shape[1])
        by_name = self._named_widths
        yield from (by_name[name] for name in _WIDTH_NAMES[:-2] if name in by_name)
        if group.row:
            lines = (line.strip(" \t,") for line in group.row.split("\n"))
            per_line = {line.count(",") + 1 for line in lines if line}
        else:
            per_line = set(Counter(map(self._line, _atoms(group))).values())
        if len(per_line) == 1:
            yield per_line.pop()
        if isqrt(count) ** 2 == count:
            yield isqrt(count)
        yield from (by_name[name] for name in _WIDTH_NAMES[-2:] if name in by_name)

    def _passage(self, passage: Atom) -> Iterator[tuple[int, Table]]:
        for table in blocks.find(passage.text):
            table.split()
            if len(table.rows) > 1 and _could_be_grid(table.rows, plain_only=True):
                table.lines = [line + self._line(passage) - 1 for line in table.lines]
                yield self._named(table, passage.start)

    def _named(self, table: Table, start: int) -> tuple[int, Table]:
        table.name = self._declaration(start)[0]
        cells = sum(map(len, table.rows))
        is_varied = cells > 8 and len(set().union(*table.rows)) > 1
        by_name = bool(_GRID_NAME.search(table.name)) - bool(_WORK_NAME.search(table.name))
        table.merit = (not table.error, is_varied, by_name, cells)
        return start, table

    def _declaration(self, start: int) -> tuple[str, str]:
        """The name and the sizes in `int maze[9][9] =`."""
        found = _DECLARATION.search(self._source[max(0, start - 100) : start])
        return (found[1], found[2]) if found else ("", "")

    def _line(self, item: _Item) -> int:
        return bisect(self._breaks, item.start) + 1


def _items(group: Group) -> list[_Item]:
    """Its elements, without the commas, or what wraps a row as `list("#.#")` does."""
    items: list[_Item] = []
    for part in group.parts:
        if isinstance(part, Group):
            only = part.parts[0] if len(part.parts) == 1 and part.opener == "(" else None
            if only or part.parts or part.row:
                items.append(only if only and _is_row(only) else part)
        elif part.kind == "word" and part.text in _ADDERS:
            # In `maze.append(row)`, the name before is no element either.
            if items and isinstance(items[-1], Atom) and items[-1].kind == "word":
                items.pop()
        elif part.kind == "text" or part.text not in _IGNORED:
            items.append(part)
    return items


def _is_row(item: _Item) -> bool:
    if isinstance(item, Atom):
        return (
            item.text == "..."
            if item.kind == "word"
            else item.kind == "text" and len(item.text) > 1
        )
    return bool(item.row) or (_is_flat(item) and any(map(_is_cell, item.parts)))


def _is_cell(part: _Item) -> bool:
    return isinstance(part, Atom) and part.kind != "comma"


def _is_flat(group: Group) -> bool:
    return all(
        isinstance(p, Atom) and (p.kind != "text" or len(p.text) <= 2 or p.text.isalpha())
        for p in group.parts
    )


def _cells(group: Group) -> list[str]:
    if not group.row:
        return _symbols(_atoms(group))
    texts = group.row.rstrip().removesuffix(",").split(",")
    bare = {text: text.strip() for text in set(texts)}
    symbols = {text: symbol_of(b[1] if b[0] in "'\"" else b) for text, b in bare.items()}
    return list(map(symbols.__getitem__, texts))


def _atoms(group: Group) -> list[Atom]:
    """The cells of a flat list. An expression is one cell."""
    parts = [part for part in group.parts if isinstance(part, Atom)]
    if not any(part.kind == "comma" for part in parts):
        return parts
    runs = (
        list(run) for is_comma, run in groupby(parts, lambda p: p.kind == "comma") if not is_comma
    )
    return [Atom(" ".join(a.text for a in run), run[0].start, run[0].kind) for run in runs]


def _symbols(atoms: list[Atom]) -> list[str]:
    symbols = {text: symbol_of(text) for text in {atom.text for atom in atoms}}
    return [symbols[atom.text] for atom in atoms]


def _could_be_grid(rows: Rows, plain_only: bool) -> bool:
    """Tells a grid from a table of directions, a list of points or a function's arguments."""
    counts = Counter(chain.from_iterable(rows))
    cells = counts.total()
    if not cells or len(counts) > _MAX_SYMBOLS:
        return False
    if "-1" in counts and min(len(rows), len(rows[0])) == 2 and cells <= 18:
        return False
    odd = sum(n for symbol, n in counts.items() if not re.fullmatch(r".|-?\d\d?", symbol))
    if cells > 6:
        odd -= sum(counts[word] == 1 for word in (*STARTS, *EXITS))
    if plain_only:
        return odd * 10 <= cells
    return odd * 10 <= cells or len(counts) * 2 <= cells or "..." in counts
