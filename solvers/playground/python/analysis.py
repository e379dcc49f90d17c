"""What can be known of a student's Python before it runs."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from types import CodeType

from solvers.c.errors import CodeError
from solvers.i18n import translatable
from solvers.playground.python.chance import chance_lines
from solvers.playground.python.grids import grid_names, usage_of, width_in, with_origins
from solvers.playground.python.indexes import ArrayUse, connect
from solvers.playground.python.instrumenting import Instrumenter
from solvers.playground.python.memos import Memos
from solvers.playground.python.numbering import base_at
from solvers.playground.python.prompts import separators_in
from solvers.playground.python.scopes import (
    Definition,
    LineEffects,
    bindings_among,
    last_name,
    line_effects,
    own_nodes,
    parameters_of,
)
from solvers.playground.python.sites import Sites
from solvers.playground.python.sources import SourceFile, files_used, mains_among, parse_files
from solvers.playground.python.stopping import add_guards
from solvers.tracing import cell_args
from solvers.tracing.cell_args import CellArgs
from solvers.tracing.listing import FILENAME, Listing, Outline, outline_of

MODULE = "<module>"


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
    is_wary: bool
    """Whether it can see in any way when an object dies."""
    effects: LineEffects
    sites: Sites
    parameters: list[list[str]]
    """All of each function's, in the outline's order."""
    indexed: list[set[str]]
    """Likewise, the variables that each indexes or slices."""
    indexed_names: set[str]
    """The globals and fields that any function does."""
    memos: set[str]
    grids: set[str]
    variables: set[str]
    """The names that a parameter or an assignment gives, as a `def` or an `import` does not."""
    imported: set[str]

    @cached_property
    def separators(self) -> dict[int, str]:
        return separators_in(self.trees)

    @cached_property
    def base_of(self) -> Callable[[int], int]:
        """Gives what one of those lines calls row 0."""
        return cache(partial(base_at, self.trees))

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
    used = files_used(files, main)
    for name in used:
        if error := files[name].error or _error_in(files[name].tree):
            text = translatable("This is not valid Python: {reason}")
            raise CodeError(min(error.lineno or 0, files[name].last_line), text, reason=error.msg)
    trees = [files[name].tree for name in used]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    definitions = _definitions(nodes)
    usages = {name: usage_of(node, _params(node)) for name, node in definitions}
    widths = [width for node in nodes if (width := width_in(node))]
    uses = [
        *(ArrayUse(MODULE, file.tree, ()) for file in files.values()),
        *(ArrayUse(name, node, _params(node)) for name, node in definitions),
    ]
    connect(uses)
    outline = [
        *(Outline(MODULE, (), file.first_line, file.last_line) for file in files.values()),
        *(_outline(*pair) for pair in definitions),
    ]
    outline = [replace(o, indexes=use.indexes()) for o, use in zip(outline, uses, strict=True)]
    counted = tuple(name for name in usages if name != "main")
    recursing = cell_args.recursing(usages)
    codes, sites, memos = _compile(listing, files, used)
    code = codes[main]
    assert isinstance(code, CodeType)
    imported = {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    modules = imported | {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    has_finalizers = "__del__" in usages or any(_cleans_up(node) for _, node in definitions)
    functions = [(name, node, _params(node)) for name, node in definitions]
    tables = with_origins(memos.tables, nodes, functions)
    return SourceAnalysis(
        Listing(
            listing.source,
            counted,
            outline=tuple(outline),
            files=listing.files,
            sites=tuple(sites.listed),
            chance=chance_lines(nodes),
        ),
        main,
        code,
        codes,
        trees,
        {_key(node): number for number, (_, node) in enumerate(definitions, len(files))},
        cell_args.place(usages, has_flat=bool(widths)),
        recursing,
        widths,
        {node.id for node in nodes if isinstance(node, ast.Name)}
        | {node.name for node in nodes if isinstance(node, ast.ClassDef)},
        has_finalizers,
        is_wary=has_finalizers or "weakref" in modules,
        effects=line_effects(nodes),
        sites=sites,
        parameters=[*([] for _ in files), *(parameters_of(node) for _, node in definitions)],
        indexed=[use.indexed for use in uses],
        indexed_names={name for use in uses for name in use.outer_arrays()},
        memos=memos.names | tables,
        grids=grid_names(nodes, functions, recursing),
        variables={name for name, _ in bindings_among(nodes)}
        | {node.arg for node in nodes if isinstance(node, ast.arg)},
        imported=imported,
    )


def _compile(
    listing: Listing, files: dict[str, SourceFile], used: list[str]
) -> tuple[dict[str, CodeType | SyntaxError], Sites, Memos]:
    """From syntax trees of its own, which it edits."""
    parsed = parse_files(listing)
    nodes = [node for name in used for node in ast.walk(parsed[name].tree)]
    sites, memos = Sites(listing.source, nodes), Memos()
    for name in used:
        sites.add_scope(parsed[name].tree)
    for _, definition in _definitions(nodes):
        sites.add_scope(definition)
        memos.add_function(definition)
    instrumenter = Instrumenter(nodes, sites.slots, memos.accesses)
    return {name: _compiled(parsed[name], instrumenter) for name in files}, sites, memos


def _error_in(tree: ast.Module) -> SyntaxError | None:
    """Some are found only by compiling, and are worded for the source as it was written."""
    try:
        compile(tree, FILENAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    return None


def _compiled(file: SourceFile, instrumenter: Instrumenter) -> CodeType | SyntaxError:
    if file.error:
        return file.error
    instrumenter.edit(file.tree)
    _pad_empty_loops(file.tree)
    add_guards(file.tree)
    try:
        return compile(file.tree, FILENAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        return error


def _cleans_up(function: Definition) -> bool:
    """Whether it is a generator that may run some of its lines when it is dropped."""
    nodes = own_nodes(function)
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes) and any(
        isinstance(node, ast.With)
        or getattr(node, "finalbody", None)
        or (isinstance(node, ast.ExceptHandler) and not node.type)
        or last_name(node) in {"GeneratorExit", "BaseException"}
        for node in nodes
    )


def _pad_empty_loops(tree: ast.AST) -> None:
    """`while True: pass` is a jump to itself, which Python never reports."""
    for node in ast.walk(tree):
        if isinstance(node, ast.While) and isinstance(node.test, ast.Constant):
            padding = ast.copy_location(ast.Expr(ast.Name("__name__", ast.Load())), node.body[0])
            node.body.insert(0, ast.fix_missing_locations(padding))


def _definitions(nodes: list[ast.AST]) -> list[tuple[str, Definition]]:
    found: list[tuple[str, Definition]] = []
    for node in nodes:
        match node:
            case ast.FunctionDef(name=name):
                found.append((name, node))
            case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                found.append((name, function))
    return sorted(found, key=lambda pair: pair[1].lineno)


def _key(node: Definition) -> tuple[str, int]:
    if isinstance(node, ast.Lambda):
        return "<lambda>", node.lineno
    return node.name, min([node.lineno, *(each.lineno for each in node.decorator_list)])


def _params(node: Definition) -> tuple[str, ...]:
    given = node.args
    every = (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs)
    return tuple(param.arg for param in every if param and param.arg not in {"self", "cls"})


def _outline(name: str, node: Definition) -> Outline:
    branches = outline_of(node, (name,)).branches if isinstance(node, ast.FunctionDef) else ()
    return Outline(name, _params(node), node.lineno, node.end_lineno or node.lineno, branches)
