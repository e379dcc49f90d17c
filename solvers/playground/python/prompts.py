"""Guesses, from the source, which reads of the input want a row and a column."""

import ast
import re
from collections.abc import Iterator

_ROW_OR_COLUMN = re.compile(
    r"(?<![a-z])(row|col|column|[xyijrc]|hang|lie|fila|columna|linha|coluna)(?![a-z])|行|列|[横纵]",
    re.IGNORECASE,
)
_CELL = re.compile(r"coord|坐标|row.{1,20}col|col.{1,20}row|\bx\W+y\b|行.{0,8}列", re.IGNORECASE)
_SIZE = re.compile(r"how many|number of|size|[行列]数|多少", re.IGNORECASE)


def separators_in(trees: list[ast.Module]) -> dict[int, str]:
    """What goes between the two numbers, for each line that seems to read a cell."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    functions = (node for node in nodes if isinstance(node, ast.FunctionDef))
    readers = {"input", "readline"}
    readers |= {each.name for each in functions if _reads(each, {"input", "readline"})}
    found: dict[int, str] = {}
    for block in _blocks(nodes):
        reads = [n for n, each in enumerate(block) if _is_simple(each) and _reads(each, readers)]
        while reads:
            index = reads.pop(0)
            statement, following = block[index], block[reads[0]] if reads else None
            separator = _separator(statement, block[index + 1 : reads[0] if reads else None])
            if not separator and following and _is_coordinate(statement):
                separator = "\n" if _is_coordinate(following) else None
                reads = reads[bool(separator) :]
            lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
            found |= dict.fromkeys(lines, separator) if separator else {}
    return found


def _blocks(nodes: list[ast.AST]) -> Iterator[list[ast.stmt]]:
    for node in nodes:
        for field in ("body", "orelse"):
            if isinstance(block := getattr(node, field, None), list):
                yield block


def _is_simple(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign | ast.AnnAssign | ast.Return)


def _reads(node: ast.AST, readers: set[str]) -> bool:
    return any(_callee(each) in readers for each in ast.walk(node))


def _callee(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "id", None) or getattr(function, "attr", ""))


def _separator(read: ast.stmt, after: list[ast.stmt]) -> str | None:
    """For a line that is split in two, where it is read or before the next read."""
    nodes = [node for statement in (read, *after) for node in ast.walk(statement)]
    pairs = [
        node.value
        for node in nodes
        if isinstance(node, ast.Assign) and len(getattr(node.targets[0], "elts", ())) == 2
    ]
    calls = {_callee(node) for node in nodes}
    prompt = _texts(read)
    is_pair = any(not isinstance(value, ast.Tuple) or "int" in calls for value in pairs)
    if _SIZE.search(prompt) or not (is_pair or _CELL.search(prompt)):
        return None
    for node in nodes:
        if _callee(node) == "split":
            assert isinstance(node, ast.Call)
            return "," if node.args and "," in _texts(node.args[0]) else " "
    return "," if "eval" in calls else None


def _is_coordinate(read: ast.stmt) -> bool:
    stored = (
        getattr(node, "id", None) or getattr(node, "attr", "")
        for node in ast.walk(read)
        if isinstance(getattr(node, "ctx", None), ast.Store)
    )
    words = " ".join([*stored, _texts(read)])
    return bool(_ROW_OR_COLUMN.search(words)) and not _SIZE.search(words)


def _texts(node: ast.AST) -> str:
    constants = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
    return " ".join(value for value in constants if isinstance(value, str))
