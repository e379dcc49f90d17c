"""Translates a whole C program."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from types import CodeType
from typing import Any

from pycparser import c_ast

from solvers.c import functions, index_usage, kinds, variables
from solvers.c.chance import chance_lines
from solvers.c.context import Context, Writer
from solvers.c.errors import CodeError, Node, line_of, too_deep, unsupported
from solvers.c.expressions import Expressions
from solvers.c.linking import link
from solvers.c.parsing import function_ends, parse
from solvers.c.preprocess import preprocess
from solvers.c.prompts import Scans, scans_in
from solvers.c.scopes import Function, Scopes, Variable
from solvers.c.showing.objects import Objects
from solvers.c.showing.reports import Reports
from solvers.c.showing.spans import Spans
from solvers.c.showing.uses import ArrayUses
from solvers.c.sources import Sources, sources_of
from solvers.c.tokens import Token
from solvers.c.values import Value
from solvers.i18n import translatable
from solvers.tracing import cell_args
from solvers.tracing.listing import FILENAME, Listing


@dataclass(frozen=True)
class Unit:
    listing: Listing
    """With its outline."""
    code: CodeType
    lines: tuple[int, ...]
    """For each line of the Python, its line of C."""
    constants: tuple[object, ...]
    functions: dict[str, Function]
    global_codes: dict[str, str]
    """The Python name of each global."""
    recurses: bool
    scans: Scans
    function_keys: tuple[str, ...] = ()
    """The key in `functions` of each of the outline's, where their names may repeat."""
    install: Callable[[dict[str, Any]], None] | None = None
    """Adds to a run's globals what the code needs beyond C's runtime."""
    objects: type[Objects] = Objects
    """What reports a run's data."""


@lru_cache(maxsize=64)
def translate(listing: Listing, given: str = "", main: str | None = None) -> Unit:
    """`given` declares what the site provides. `main` is the file to start from, if several define
    main. A listing that names no recursive function is a student's program, of which every
    function but main is counted."""
    try:
        sources = sources_of(listing)
        trees, last_lines = dict[str, Node](), dict[Node, int]()
        parsed = None if listing.recursive else list[Token]()
        for name in units_of(listing, main):
            tokens = preprocess(sources, name, condition)
            trees[name] = tree = parse(tokens, given, parsed)
            definitions = (node for node in tree.ext if isinstance(node, c_ast.FuncDef))
            last_lines |= dict(zip(definitions, function_ends(tokens), strict=False))
        return _Translator(listing, link(trees), parsed or []).unit(last_lines)
    except (RecursionError, MemoryError):
        raise too_deep(0) from None


def mains_in(listing: Listing) -> list[str]:
    """The files that define main."""
    sources = sources_of(listing)
    return [name for name in sources.units if _defines_main(sources, name)]


def tokens_of(source: str) -> list[Token]:
    sources = sources_of(Listing(source, ()))
    return preprocess(sources, sources.units[0], condition)


def units_of(listing: Listing, main: str | None) -> list[str]:
    units = sources_of(listing).units
    mains = mains_in(listing) if len(units) > 1 else []
    if len(mains) < 2:
        return units
    if main is None or main not in mains:
        text = translatable("Several files have a main: {names}. Say which to run.")
        raise CodeError(0, text, names=", ".join(mains))
    needed = sources_of(listing).units_needed_by(main, [u for u in units if u not in mains])
    return [name for name in units if name in needed]


def _defines_main(sources: Sources, name: str) -> bool:
    def is_in(code: str) -> bool:
        return bool(re.search(r"\b(_t)?main \( [^(){};]*\) \{", code))

    if not is_in(sources.code_seen_by(name)):
        return False
    try:
        tokens = preprocess(sources, name, condition)
    except (CodeError, RecursionError):
        # The error is for whoever chooses to run this file.
        return True
    return is_in(" ".join(token.text for token in tokens if token.kind != "text"))


def _new_expressions(listing: Listing) -> Expressions:
    def evaluate(node: Node) -> Value:
        return expressions.value(node)

    expressions = Expressions(Context(listing, Scopes(evaluate)))
    return expressions


def condition(tokens: list[Token]) -> int:
    line = tokens[0].line if tokens else 1
    tree = parse([Token("name", "int x =", line), *tokens, Token("sign", ";", line)])
    return _new_expressions(Listing("", ())).context.scopes.constant(tree.ext[-1].init)


def compiled(lines: list[tuple[str, int]]) -> CodeType:
    """Python has its own limits on brackets, blocks and indentation."""
    try:
        return compile("\n".join(text for text, _ in lines), FILENAME, "exec")
    except SyntaxError as error:
        raise too_deep(lines[(error.lineno or 1) - 1][1]) from None
    except (RecursionError, MemoryError):
        raise too_deep(max(lines, key=lambda each: len(each[0]))[1]) from None


class _Translator:
    def __init__(self, listing: Listing, tree: Node, tokens: list[Token]) -> None:
        self._tree = tree
        self._definitions = [node for node in tree.ext if isinstance(node, c_ast.FuncDef)]
        for node in self._definitions:
            functions.modernise(node)
        self._usages = {node.decl.name: index_usage.usage(node) for node in self._definitions}
        self._recursing = cell_args.recursing(self._usages)
        self._is_student_program = not (listing.recursive or listing.is_iterative)
        own = tuple(name for name in self._usages if name != "main")
        counted = own if self._is_student_program else listing.recursive
        self._expressions = _new_expressions(replace(listing, recursive=counted))
        self._context = self._expressions.context
        self._context.is_student_program = self._is_student_program
        self._context.recursing = frozenset(self._recursing)
        self._out = Writer()
        if self._is_student_program:
            self._context.reports = Reports(
                self._context.scopes,
                self._context.constants,
                Spans(listing.source, tokens),
                ArrayUses(self._definitions, self._recursing),
                self._expressions.value,
            )

    def unit(self, last_lines: dict[Node, int]) -> Unit:
        context = self._context
        if self._is_student_program:
            widths = index_usage.widths_in(self._tree)
            context.cell_args_by_function = cell_args.place(self._usages, has_flat=bool(widths))
            context.flat_width = lambda _: self._width_among(widths)
        self._declare_globals()
        global_codes = {
            name: v.code for name, v in context.scopes.names.items() if isinstance(v, Variable)
        }
        outline = [
            functions.define(self._expressions, node, last_lines[node], self._out)
            for node in self._definitions
        ]
        sharing = f" global {', '.join(context.global_names)}"
        lines = [
            ("def _setup():", 0),
            (sharing, 0),
            *((f" {text}", n) for text, n in context.setup.lines),
        ]
        lines += [(sharing if text == " global" else text, n) for text, n in self._out.lines]
        listing = replace(context.listing, outline=tuple(outline))
        if reports := context.reports:
            lines = [(reports.sites.completed(text), n) for text, n in lines]
            chance = chance_lines(self._tree, self._usages)
            listing = replace(listing, sites=tuple(reports.sites.sites), chance=chance)
        return Unit(
            listing,
            compiled(lines),
            tuple(line for _, line in lines),
            tuple(context.constants.objects),
            context.functions,
            global_codes,
            bool(self._recursing),
            scans_in(self._tree),
        )

    def _width_among(self, widths: Iterable[Node]) -> str | None:
        for node in widths:
            with suppress(CodeError):
                value = self._expressions.value(node)
                if isinstance(value.kind, kinds.IntType) and value.constant not in {0, 1, 2}:
                    return value.code
        return None

    def _declare_globals(self) -> None:
        context, defined = self._context, list(self._usages)
        context.addressed = functions.addressed_in(self._tree)
        first_by_name = {node.decl.name: node for node in reversed(self._definitions)}
        for node in self._tree.ext:
            if isinstance(node, c_ast.FuncDef):
                if node is not first_by_name[node.decl.name]:
                    raise CodeError(
                        line_of(node),
                        translatable("{name} is declared twice."),
                        name=node.decl.name,
                    )
                functions.declare(self._expressions, node.decl, defined.index(node.decl.name))
            elif not isinstance(node, c_ast.Decl | c_ast.Typedef):
                raise unsupported(node, type(node).__name__)
            elif isinstance(node, c_ast.Decl) and isinstance(node.type, c_ast.FuncDecl):
                if not self._is_student_program:
                    functions.declare(self._expressions, node, -1)
                elif later := first_by_name.get(node.name):
                    # A global may point at it. If its types come later still, none does.
                    with suppress(CodeError), context.scopes.inner():
                        functions.declare(self._expressions, later.decl, defined.index(node.name))
            else:
                variables.declare(self._expressions, node, None)
