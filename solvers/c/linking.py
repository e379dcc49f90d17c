"""Joins translation units into one tree, in which a name at file scope means one thing.

What several units declare alike, as through a header, is kept once. A name that is private to a
unit, and means something else in another, takes its file's name: `count_in_game`.
"""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from pycparser import c_ast

from solvers.c.errors import CodeError, Node, line_of
from solvers.c.parsing import walk
from solvers.i18n import translatable

_TAGGED = (c_ast.Struct, c_ast.Union, c_ast.Enum)
_EXTERNAL = "external"
_WHOLE = 3
"""The strength of a definition that has a value or a body."""

_Name = tuple[bool, str]
"""Whether it is a tag, as tags have names of their own, and its text."""


def link(trees: dict[str, Node]) -> Node:
    """`trees` has each unit's, by its file. They are changed."""
    if len(trees) > 1:
        _keep_private(trees)
    seen: set[_Name] = set()
    nodes = [node for tree in trees.values() for node in _without_known_types(tree, seen)]
    return c_ast.FileAST(_defined_once(nodes, keeps_undefined=len(trees) == 1))


def _keep_private(trees: dict[str, Node]) -> None:
    taken: dict[_Name, str] = {}
    for tree in trees.values():
        for name in _external_names(tree):
            taken[False, name] = _EXTERNAL
    for file, tree in trees.items():
        suffix = "_in_" + re.sub(r"\W", "_", PurePosixPath(file).stem, flags=re.ASCII)
        # A new name changes the meaning of whatever uses it, which may then need one too.
        while True:
            meanings = dict(_private_meanings(tree, file))
            renames = {
                name: name[1] + suffix
                for name, meaning in meanings.items()
                if taken.get(name, meaning) != meaning
            }
            if not renames:
                break
            _rename(tree, renames)
        taken |= meanings


def _declaration_of(node: Node) -> Node | None:
    """Of a function or a variable."""
    declaration = node.decl if isinstance(node, c_ast.FuncDef) else node
    return declaration if isinstance(declaration, c_ast.Decl) and declaration.name else None


def _static_names(tree: Node) -> set[str]:
    declarations = filter(None, map(_declaration_of, tree.ext))
    return {each.name for each in declarations if "static" in each.storage}


def _external_names(tree: Node) -> set[str]:
    """Those that a unit shares with the others, or expects of them or of the library."""
    declarations = (_declaration_of(node) for node in tree.ext if not _is_prototype(node))
    names = {each.name for each in declarations if each}
    for node in walk(tree):
        if isinstance(node, c_ast.FuncCall) and isinstance(node.name, c_ast.ID):
            names.add(node.name.name)
        elif isinstance(node, c_ast.Decl) and "extern" in node.storage and not _is_prototype(node):
            names.add(node.name)
    return names - _static_names(tree)


def _private_meanings(tree: Node, file: str) -> Iterator[tuple[_Name, str]]:
    """Two units may share a name if these texts are equal."""
    statics = _static_names(tree)
    for node in tree.ext:
        declaration = _declaration_of(node)
        if isinstance(node, c_ast.Typedef):
            yield (False, node.name), repr(node.type)
        elif declaration and declaration.name in statics and not _is_prototype(node):
            meaning = file if _has_state(node) else f"{line_of(node)} {node!r}"
            yield (False, declaration.name), meaning
        for each in _types_defined_in(node):
            yield from ((name, repr(each)) for name in _names_of(each))


def _is_prototype(node: Node) -> bool:
    return isinstance(node, c_ast.Decl) and isinstance(node.type, c_ast.FuncDecl)


def _has_state(node: Node) -> bool:
    """Whether each unit needs a copy of its own of this static variable or function."""
    if isinstance(node, c_ast.FuncDef):
        return any("static" in getattr(each, "storage", ()) for each in walk(node.body))
    return True


def _types_defined_in(node: Node) -> list[Node]:
    declared = node.decl.type.type if isinstance(node, c_ast.FuncDef) else node
    found = (each for each in walk(declared) if isinstance(each, _TAGGED))
    return [each for each in found if _body_of(each) is not None]


def _body_of(kind: Node) -> Node:
    return kind.values if isinstance(kind, c_ast.Enum) else kind.decls


def _names_of(kind: Node) -> list[_Name]:
    members = kind.values.enumerators if isinstance(kind, c_ast.Enum) else ()
    return [(True, kind.name)] * bool(kind.name) + [(False, each.name) for each in members]


def _rename(tree: Node, renames: dict[_Name, str]) -> None:
    """A local of the same name is renamed too, so it hides what it hid."""
    nodes = set(walk(tree))
    members = {node.field for node in nodes if isinstance(node, c_ast.StructRef)}
    for node in nodes:
        if isinstance(node, c_ast.Struct | c_ast.Union):
            members.update(node.decls or ())
        elif isinstance(node, c_ast.NamedInitializer):
            members.update(each for each in node.name if isinstance(each, c_ast.ID))
    for node in nodes - members:
        if isinstance(node, c_ast.IdentifierType):
            node.names = [renames.get((False, name), name) for name in node.names]
        elif isinstance(node, (c_ast.ID, c_ast.Decl, c_ast.Typedef, c_ast.Enumerator, *_TAGGED)):
            node.name = renames.get((isinstance(node, _TAGGED), node.name), node.name)


def _without_known_types(tree: Node, seen: set[_Name]) -> list[Node]:
    """`seen` has the names of the types of earlier units, and gains this one's."""
    known, nodes = frozenset(seen), []
    for node in tree.ext:
        for kind in _types_defined_in(node):
            names = _names_of(kind)
            seen.update(names)
            if names and known.issuperset(names):
                setattr(kind, "values" if isinstance(kind, c_ast.Enum) else "decls", None)
        if isinstance(node, c_ast.Typedef):
            seen.add((False, node.name))
        if not (isinstance(node, c_ast.Typedef) and (False, node.name) in known):
            nodes.append(node)
    return nodes


def _defined_once(nodes: list[Node], keeps_undefined: bool) -> list[Node]:
    """Of a variable's declarations, only the one that says most."""
    chosen: dict[str, Node] = {}
    for node in nodes:
        if (declaration := _declaration_of(node)) and not _is_prototype(node):
            earlier = chosen.setdefault(declaration.name, node)
            are_both_whole = _strength(earlier) == _strength(node) == _WHOLE
            if type(earlier) is not type(node) or (are_both_whole and not _repeats(node, earlier)):
                text = translatable("{name} is declared twice.")
                raise CodeError(line_of(node), text, name=declaration.name)
            chosen[declaration.name] = max(earlier, node, key=_strength)
    kept = {node for node in chosen.values() if keeps_undefined or _strength(node)}
    result, late = [], []
    unmade = {name for name, node in chosen.items() if not isinstance(node, c_ast.FuncDef)}
    for node in nodes:
        if not _declaration_of(node) or _is_prototype(node):
            result.append(node)
        elif node not in kept:
            result += map(_bare_declaration, _types_defined_in(node))
        elif isinstance(node, c_ast.FuncDef):
            result.append(node)
        elif (unmade - {node.name}) & _names_in(node.init):
            result += map(_bare_declaration, _types_defined_in(node))
            late.append(node)
        else:
            unmade.discard(node.name)
            result.append(node)
    return result + late


def _repeats(node: Node, earlier: Node) -> bool:
    """As a header's definition does. Courses that compile as C++ also repeat a constant."""
    may_repeat = line_of(node) == line_of(earlier) or "const" in getattr(node, "quals", ())
    return node is earlier or (may_repeat and repr(node) == repr(earlier))


def _strength(node: Node) -> int:
    """From 0 for `extern`, through tentative definitions, to one with a value or a body."""
    if isinstance(node, c_ast.FuncDef) or node.init:
        return _WHOLE
    if "extern" in node.storage:
        return 0
    return 1 if isinstance(node.type, c_ast.ArrayDecl) and not node.type.dim else 2


def _names_in(node: Node | None) -> set[str]:
    return {each.name for each in walk(node) if isinstance(each, c_ast.ID)} if node else set()


def _bare_declaration(kind: Node) -> Node:
    return c_ast.Decl(None, [], [], [], [], kind, None, None, kind.coord)
