"""Translates a whole C++ program."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from pycparser import c_ast

from solvers.c import index_usage, unit
from solvers.c.chance import chance_lines
from solvers.c.errors import CodeError, Node, line_of, too_deep
from solvers.c.scopes import Variable, params_of
from solvers.c.showing.spans import Spans
from solvers.c.unit import Unit
from solvers.cpp import classes, functions, library, lifetime, registry, variables  # noqa: F401 - the library registers itself
from solvers.cpp.context import Context
from solvers.cpp.expressions import Expressions
from solvers.cpp.kinds import Class
from solvers.cpp.linking import linked
from solvers.cpp.prompts import scans_in
from solvers.cpp.scopes import Scopes
from solvers.cpp.showing.grids import Grids
from solvers.cpp.showing.objects import Objects
from solvers.cpp.showing.reports import Reports
from solvers.cpp.showing.uses import ContainerUses
from solvers.cpp.syntax.parser import Parser
from solvers.tracing import cell_args
from solvers.tracing.listing import Listing, Outline


@dataclass(frozen=True)
class CppUnit(Unit):
    declarations: tuple[Node, ...] = ()
    """Those outside every class and function."""
    definitions: tuple[Node, ...] = ()
    own_classes: tuple[Class, ...] = ()


@lru_cache(maxsize=16)
def translate(listing: Listing, main: str | None = None) -> CppUnit:
    """It takes two passes. The first finds which function each call means, and which variables
    need an address, and the second is written with that knowledge."""
    try:
        # An online judge supplies the headers, and `using namespace std` with them.
        is_for_judge = not re.search(r"#\s*include", listing.source) or "Solution" in listing.source
        parser = Parser(registry.TYPES, registry.TEMPLATES, sees_std=is_for_judge)
        tree, lent = linked(listing, main, parser), set[tuple[str, str]]()
        _Pass(listing, tree, parser, lent).translate()
        last = _Pass(listing, tree, parser, lent)
        last.translate()
        return last.unit()
    except (RecursionError, MemoryError):
        raise too_deep(0) from None


class _Sites(dict[int, lifetime.Site]):
    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def __missing__(self, line: int) -> lifetime.Site:
        return self.setdefault(line, lifetime.Site(self._names, line))


def _install(names: dict[str, Any]) -> None:
    names |= {"_at": _Sites(names), "_made_by_new": {}, "_temporaries": []}
    names |= {"_boxed": lifetime.boxed, "_temporary": lifetime.temporary}
    names |= Grids(names).names()
    names["_dangling"] = lifetime.dangling


class _Pass:
    def __init__(self, listing: Listing, tree: Node, parser: Parser, lent: set[tuple[str, str]]):
        self._tree, definitions = tree, parser.definitions
        self._usages = {node.decl.name: index_usage.usage(node) for node in definitions}
        for node in definitions:
            self._usages[node.decl.name].calls += [(key, []) for key in sorted(node.hidden_callees)]
        recursing = cell_args.recursing(self._usages)
        counted = tuple(key for key in self._usages if key != "main")
        scopes = Scopes(lambda node: self._ex.value(node))  # noqa: PLW0108 - it is made below
        self._context = context = Context(
            replace(listing, recursive=counted), scopes, definitions=definitions, lent=lent
        )
        self._ex = scopes.ex = Expressions(context)
        context.is_student_program, context.recursing = True, frozenset(recursing)
        context.cell_args_by_function = cell_args.place(self._usages, has_flat=False)
        spans, uses = Spans(listing.source, parser.tokens), ContainerUses(definitions, recursing)
        self._reports = context.reports = Reports(
            scopes, context.constants, spans, uses, self._ex.value
        )

    def translate(self) -> None:
        ex, context = self._ex, self._context
        context.addressed = frozenset(name for owner, name in context.lent if not owner)
        for node in self._tree.ext:
            self._declare(node)
        # A body may declare more: its lambdas, and its own classes' methods.
        while waiting := [key for key in context.declared_in if key not in context.outlines]:
            for key in waiting:
                functions.define(ex, context.definitions[context.functions[key].number])
        classes.qualify_titles(context.definitions, context.methods)
        for kind in context.classes:
            for sign in ("<", "=="):
                line = line_of(kind.node)
                compare = partial(ex.operate, sign, line=line)
                with suppress(CodeError):
                    kind.specials[sign] = ex.thunk([kind, kind], line, compare)

    def _declare(self, node: Node) -> None:
        ex, context = self._ex, self._context
        if getattr(getattr(node, "decl", node), "owner", ""):
            classes.declare_outside(ex, node)
        elif isinstance(node, c_ast.FuncDef):
            if node.decl.name not in context.functions:
                functions.declare_free(ex, node)
        elif isinstance(node, c_ast.Decl) and isinstance(node.type, c_ast.FuncDecl):
            context.prototypes[node.name].append(node)
        else:
            variables.declare(ex, node, None)

    def unit(self) -> CppUnit:
        context, sites = self._context, self._reports.sites
        sharing = f" global {', '.join(context.global_names)}"
        lines = []
        for name, body in (("_setup", context.setup), ("_start", context.start)):
            lines += [(f"def {name}():", 0), (sharing, 0), *((f" {t}", n) for t, n in body.lines)]
        lines.append((" yield from ()", 0))
        lines += [(sharing if text == " global" else text, n) for text, n in context.out.lines]
        outline = [
            context.outlines.get(each.decl.name) or _unused(each) for each in context.definitions
        ]
        lines += [(f"f_{key} = None", 0) for key in self._usages if key not in context.outlines]
        lines = [(sites.completed(text), n) for text, n in lines]
        listing = replace(
            context.listing,
            recursive=tuple(
                dict.fromkeys(
                    each.title for each in context.definitions if each.decl.name != "main"
                )
            ),
            outline=tuple(outline),
            sites=tuple(sites.sites),
            chance=tuple(sorted({*chance_lines(self._tree, self._usages), *context.open_order})),
        )
        names = context.scopes.names.items()
        return CppUnit(
            listing,
            unit.compiled(lines),
            tuple(line for _, line in lines),
            tuple(context.constants.objects),
            context.functions,
            {name: v.code for name, v in names if isinstance(v, Variable)},
            bool(context.recursing),
            scans_in(self._tree, context.number_reads),
            tuple(self._usages),
            _install,
            Objects,
            declarations=tuple(self._tree.ext),
            definitions=tuple(context.definitions),
            own_classes=tuple(context.classes),
        )


def _unused(definition: Node) -> Outline:
    params = tuple(each.name or "" for each in params_of(definition.decl.type))
    return Outline(definition.title, params, line_of(definition), definition.last_line)
