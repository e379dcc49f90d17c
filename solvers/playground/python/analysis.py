"""What can be known of a student's Python before it runs."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType

from solvers.c.errors import CodeError
from solvers.i18n import translatable
from solvers.playground.python.prompts import separators_in
from solvers.playground.python.sources import SourceFile, files_used, mains_among, parse_files
from solvers.playground.python.stopping import add_guards
from solvers.tracing import cell_args
from solvers.tracing.cell_args import CellArgs, IndexUsage
from solvers.tracing.listing import FILENAME, Listing, Outline, outline_of

MODULE = "<module>"

_Definition = ast.FunctionDef | ast.Lambda


@dataclass
class SourceAnalysis:
    listing: Listing
    main: str
    code: CodeType
    """The main file's."""
    codes: dict[str, CodeType | SyntaxError]
    """Each file's, in the order of the outline's first entries."""
    trees: list[ast.Module]
    """Of the files that the program imports, after the main file's."""
    numbers: dict[tuple[str, int], int]
    """Each function's place in the outline, by its code's name and first line."""
    cell_args_by_function: dict[str, CellArgs]
    recursing: set[str]
    widths: list[str | int]
    """Each `w` of a `row * w + col`."""
    names: set[str]
    """Every variable and class that the source names."""
    has_finalizers: bool
    """Whether the program's code may run when one of its objects is collected."""
    sets: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The names that each line may change."""
    mutating: set[int] = field(default_factory=set)
    """The lines that may change a list."""

    @cached_property
    def separators(self) -> dict[int, str]:
        return separators_in(self.trees)

    def number_of(self, code: CodeType) -> int | None:
        """Its place in the outline. A comprehension or a class's body has none."""
        if code.co_name == MODULE:
            return next((n for n, each in enumerate(self.codes.values()) if each is code), None)
        return self.numbers.get((code.co_name, code.co_firstlineno))


def read_python(listing: Listing, main: str | None = None) -> SourceAnalysis:
    """`main` names the file to run. A broken file is refused only if the program imports it."""
    try:
        files = parse_files(listing)
        main = main if main in files else mains_among(files)[0]
        return _analyse(listing, {main: files[main]} | files, main)
    except (ValueError, RecursionError, MemoryError):
        raise CodeError(
            0, translatable("The program is nested too deeply to be run here.")
        ) from None


def _analyse(listing: Listing, files: dict[str, SourceFile], main: str) -> SourceAnalysis:
    codes = {name: _compiled(file) for name, file in files.items()}
    used = files_used(files, main)
    for name in used:
        if isinstance(error := codes[name], SyntaxError):
            text = translatable("This is not valid Python: {reason}")
            raise CodeError(min(error.lineno or 0, files[name].last_line), text, reason=error.msg)
    trees = [files[name].tree for name in used]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    definitions = _definitions(nodes)
    usages = {name: _usage(node) for name, node in definitions}
    widths = [width for node in nodes if (width := _width_in(node))]
    outline = [
        *(Outline(MODULE, (), file.first_line, file.last_line) for file in files.values()),
        *(_outline(*pair) for pair in definitions),
    ]
    counted = tuple(name for name in usages if name != "main")
    code, kinds = codes[main], set(map(type, nodes))
    assert isinstance(code, CodeType)
    analysis = SourceAnalysis(
        Listing(listing.source, counted, outline=tuple(outline), files=listing.files),
        main,
        code,
        codes,
        trees,
        {_key(node): number for number, (_, node) in enumerate(definitions, len(files))},
        cell_args.place(usages, has_flat=bool(widths)),
        cell_args.recursing(usages),
        widths,
        {node.id for node in nodes if isinstance(node, ast.Name)}
        | {node.name for node in nodes if isinstance(node, ast.ClassDef)},
        "__del__" in usages
        or bool(kinds & {ast.Yield, ast.YieldFrom} and kinds & {ast.Try, ast.With}),
    )
    _note_changes(nodes, analysis, set(usages))
    return analysis


def _compiled(file: SourceFile) -> CodeType | SyntaxError:
    if file.error:
        return file.error
    _pad_empty_loops(file.tree)
    add_guards(file.tree)
    try:
        return compile(file.tree, FILENAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        return error


def _pad_empty_loops(tree: ast.AST) -> None:
    """`while True: pass` is a jump to itself, which Python never reports."""
    for node in ast.walk(tree):
        if isinstance(node, ast.While) and isinstance(node.test, ast.Constant):
            padding = ast.copy_location(ast.Expr(ast.Name("__name__", ast.Load())), node.body[0])
            node.body.insert(0, ast.fix_missing_locations(padding))


def _definitions(nodes: list[ast.AST]) -> list[tuple[str, _Definition]]:
    found: list[tuple[str, _Definition]] = []
    for node in nodes:
        match node:
            case ast.FunctionDef(name=name):
                found.append((name, node))
            case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                found.append((name, function))
    return sorted(found, key=lambda pair: pair[1].lineno)


def _key(node: _Definition) -> tuple[str, int]:
    if isinstance(node, ast.Lambda):
        return "<lambda>", node.lineno
    return node.name, min([node.lineno, *(each.lineno for each in node.decorator_list)])


def _params(node: _Definition) -> tuple[str, ...]:
    given = node.args
    every = (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs)
    return tuple(param.arg for param in every if param and param.arg not in {"self", "cls"})


def _outline(name: str, node: _Definition) -> Outline:
    branches = outline_of(node, (name,)).branches if isinstance(node, ast.FunctionDef) else ()
    return Outline(name, _params(node), node.lineno, node.end_lineno or node.lineno, branches)


def _callee(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _usage(definition: _Definition) -> IndexUsage:
    found = IndexUsage(list(_params(definition)))
    for node in ast.walk(definition):
        match node:
            case ast.Subscript(ast.Subscript(_, row), col) if not isinstance(row, ast.Constant):
                found.pairs.append((_names(row), _names(col)))
            case ast.Subscript(ast.Name(array), index):
                found.singles.append((array, _names(index)))
            case ast.BinOp(ast.BinOp(row, ast.Mult()), ast.Add(), col):
                found.pairs.append((_names(row), _names(col)))
            case ast.Assign([ast.Name(name)], value):
                found.flows.append((name, _names(value)))
            case ast.Assign([ast.Tuple(targets)], value):
                found.flows += [
                    (getattr(target, "id", ""), _part(value, n)) for n, target in enumerate(targets)
                ]
            case ast.Call(args=given):
                found.calls.append((_callee(node), list(map(_names, given))))
    return found


def _part(value: ast.expr, number: int) -> set[str]:
    if isinstance(value, ast.Tuple) and number < len(value.elts):
        return _names(value.elts[number])
    return {f"{value.id}.{number}"} if isinstance(value, ast.Name) else _names(value)


def _names(node: ast.AST) -> set[str]:
    match node:
        case ast.Name(name):
            return {name}
        case ast.Attribute(ast.Name(name), member):
            return {f"{name}.{member}"}
        case ast.Subscript(ast.Name(name), ast.Constant(int(number))):
            return {f"{name}.{number}"}
        case ast.Subscript():
            return set()
    return {name for child in ast.iter_child_nodes(node) for name in _names(child)}


def _width_in(node: ast.AST) -> str | int | None:
    match node:
        case ast.BinOp(ast.BinOp(_, ast.Mult(), width), ast.Add()) | ast.BinOp(
            _, ast.FloorDiv(), width
        ):
            pass
        case ast.Call(ast.Name("divmod"), [_, width]):
            pass
        case _:
            return None
    if isinstance(width, ast.Constant):
        return width.value if isinstance(width.value, int) and width.value > 2 else None
    return getattr(width, "id", None) or getattr(width, "attr", None)


def _note_changes(nodes: list[ast.AST], analysis: SourceAnalysis, own: set[str]) -> None:
    loops = (node for node in nodes if isinstance(node, ast.comprehension))
    # Python 3.12 and later keep a comprehension's variables in the frame around it.
    fleeting = {name for loop in loops for name in ast.walk(loop.target)}
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) if node not in fleeting:
                analysis.sets[node.lineno].add(name)
            case (
                ast.Subscript(base, _, ast.Store() | ast.Del())
                | ast.Attribute(base, _, ast.Store())
                | ast.Call(ast.Attribute(base))
            ):
                analysis.mutating.add(node.lineno)
                analysis.sets[node.lineno] |= {base.id} if isinstance(base, ast.Name) else set()
            case ast.Call(ast.Name(name)) if name in {"shuffle", "setitem", "map"} - own:
                analysis.mutating.add(node.lineno)
