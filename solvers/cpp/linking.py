"""Joins a program's files into one tree, in which a name at file scope means one thing."""

from collections.abc import Iterator

from pycparser import c_ast

from solvers.c import unit
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.preprocess import preprocess
from solvers.c.sources import sources_of
from solvers.cpp.headers import Provisions
from solvers.cpp.judge import with_nodes
from solvers.cpp.syntax.parser import Parser
from solvers.i18n import Message, translatable
from solvers.tracing.listing import Listing


def linked(listing: Listing, main: str | None, parser: Parser) -> Node:
    sources, declarations = sources_of(listing), list[Node]()
    seen, defined = set[int](), dict[str, tuple[str, Node]]()
    nodes = set[str]()
    for file in unit.units_of(listing, main):
        tokens = preprocess(sources, file, unit.condition, Provisions)
        lines = {token.line for token in tokens}
        for node in declarations:
            if line_of(node) in lines and _is_private_variable(node):
                what = translatable("A static variable in a header that several files include")
                raise unsupported(node, Message(what))
        # A header is read once, though several units include it.
        for node in parser.unit(with_nodes([t for t in tokens if t.line not in seen], nodes)):
            if _is_new(node, file, defined):
                declarations.append(node)
        seen |= lines
    return c_ast.FileAST(declarations)


def _is_new(node: Node, file: str, defined: dict[str, tuple[str, Node]]) -> bool:
    """False for a constant or a type that another file has defined in the same words."""
    for name in _defined_by(node):
        other_file, other = defined.setdefault(name, (file, node))
        is_alias = isinstance(node, c_ast.Typedef) and isinstance(other, c_ast.Typedef)
        if other is node or (is_alias and repr(node) == repr(other)):
            continue
        if other_file == file and isinstance(node, c_ast.FuncDef):
            continue
        if other_file == file:
            raise CodeError(
                line_of(node), translatable("{name} is declared twice."), name=name.split()[-1]
            )
        if "const" in getattr(node, "quals", ()) and repr(node) == repr(other):
            return False
        text = translatable("{name} is defined in {file} too. Here two files cannot share a name.")
        raise CodeError(line_of(node), text, name=name.split()[-1], file=other_file)
    return True


def _defined_by(node: Node) -> Iterator[str]:
    """Of functions only the static ones. The rest may be overloaded across files."""
    if isinstance(node, c_ast.FuncDef) and "static" in node.decl.storage:
        yield f"static {node.name}"
    if not isinstance(node, c_ast.Decl | c_ast.Typedef) or isinstance(node.type, c_ast.FuncDecl):
        return
    if node.name and not getattr(node, "owner", ""):
        if "extern" not in node.storage or node.init:
            yield node.name
    elif isinstance(node.type, c_ast.Enum) and node.type.values:
        scope = f"{node.type.name}::" * node.type.is_scoped
        yield from (scope + each.name for each in node.type.values.enumerators)
    elif getattr(node.type, "decls", None) is not None and node.type.name:
        yield f"struct {node.type.name}"


def _is_private_variable(node: Node) -> bool:
    is_variable = isinstance(node, c_ast.Decl) and not isinstance(node.type, c_ast.FuncDecl)
    return is_variable and "static" in node.storage and "const" not in node.quals
