"""Writes the C++ that makes a call's arguments from plain values, and that prints its result."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from solvers.c import kinds
from solvers.c.kinds import Kind
from solvers.cpp.kinds import Class, Object, referred
from solvers.cpp.library.pair import Pair
from solvers.cpp.library.text import STRING

_MAX_NODES = 1000
"""That are printed, since a wrong answer may link them in a ring."""
_ROWS = ("vector<", "deque<", "array<", "set<", "multiset<", "unordered_set<")
_TABLES = ("map<", "unordered_map<")


class UnsuitedError(ValueError):
    """The value is not one of that type, or the type cannot be printed."""


def node_of(kind: Kind) -> kinds.Struct | None:
    """What it points to, if that is a node of a list or a tree."""
    target = kind.to if isinstance(kind, kinds.Pointer) else None
    return target if isinstance(target, kinds.Struct) and _links(target) else None


def item_of(kind: Kind) -> Kind | None:
    """Of a container that is written as a list."""
    if isinstance(kind, Object) and kind.name.startswith(_ROWS):
        return getattr(kind, "of", None)
    return None


def literal(value: Any, kind: Kind) -> str:
    item = kind.of if isinstance(kind, kinds.Array) else item_of(kind)
    match value:
        case None if isinstance(kind, kinds.Pointer):
            return "nullptr"
        case str() if kind in (STRING, kinds.Pointer(kinds.CHAR)):
            return _quoted(value, '"')
        case str() if isinstance(kind, kinds.IntType) and len(value.encode()) == 1:
            return _quoted(value, "'")
        case bool() if isinstance(kind, kinds.IntType):
            return str(value).lower()
        case int() | float() if isinstance(kind, kinds.IntType | kinds.Real):
            return repr(value)
        case [first, second] if isinstance(kind, Pair):
            parts = zip((first, second), kind.members.values(), strict=True)
            return f"{{{', '.join(literal(part, member) for part, (member, _) in parts)}}}"
        case list() | tuple() | str() if item:
            return f"{{{', '.join(literal(each, item) for each in value)}}}"
    raise UnsuitedError


def declaration(name: str, value: Any, kind: Kind) -> list[str]:
    """Of a variable that a parameter of that kind takes. Nodes are listed in level order."""
    kind = referred(kind)
    if (node := node_of(kind)) and isinstance(value, list | tuple):
        return list(_nodes(name, node, value))
    if isinstance(kind, kinds.Pointer) and value is not None:
        base, bracket, inner = kind.to.name.partition("[")
        whole = kind if isinstance(value, str) else kinds.Array(kind.to, None)
        # An array cannot be empty.
        return [f"{base} {name}[]{bracket}{inner} = {literal(value, whole).replace('{}', '{0}')};"]
    return [f"{_type_name(kind)} {name} = {literal(value, kind)};"]


def printing(value: str, kind: Kind, words: tuple[str, str, str], depth: int = 0) -> list[str]:
    """Prints a variable as a list, a number or quoted text. `words` are false, true and null."""
    item, inner = item_of(kind), f"item{depth or ''}"
    if node := node_of(kind):
        return _printing_nodes(value, node, words)
    if kind == kinds.BOOL:
        return [f'cout << ({value} ? "{words[1]}" : "{words[0]}");']
    if kind in (STRING, kinds.Pointer(kinds.CHAR), kinds.CHAR):
        quote = '"\'"' if kind == kinds.CHAR else "'\"'"
        return [f"cout << {quote} << {value} << {quote};"]
    if isinstance(kind, kinds.IntType | kinds.Real):
        return [f"cout << {value};"]
    if isinstance(kind, Pair):
        first, second = (
            printing(f"{value}.{name}", member, words, depth)
            for name, (member, _) in kind.members.items()
        )
        return ['cout << "[";', *first, 'cout << ", ";', *second, 'cout << "]";']
    if isinstance(kind, Object) and kind.name.startswith(_TABLES):
        item = getattr(kind, "of", None)
    if not item:
        raise UnsuitedError
    count = f"printed{depth or ''}_{value.rpartition('.')[2]}" if "." in value else f"{inner}s"
    body = [f'if ({count}++) cout << ", ";', *printing(inner, item, words, depth + 1)]
    return [
        f"int {count} = 0;",
        'cout << "[";',
        f"for (const auto &{inner} : {value}) {{",
        *(f"    {line}" for line in body),
        "}",
        'cout << "]";',
    ]


def _printing_nodes(first: str, node: kinds.Struct, words: tuple[str, str, str]) -> list[str]:
    """In level order, up to the last node that is there."""
    field = _value_field(node)
    shown = printing(f"nodes[at]->{field}", node.members[field][0], words)
    body = [
        'if (at) cout << ", ";',
        f'if (!nodes[at]) {{ cout << "{words[2]}"; continue; }}',
        *shown,
        *(
            line
            for link in _links(node)
            for line in (
                f"nodes.push_back(nodes[at]->{link});",
                "if (nodes.back()) last = nodes.size();",
            )
        ),
    ]
    return [
        f"vector<{_type_name(node)} *> nodes = {{{first}}};",
        'cout << "[";',
        f"for (int at = 0, last = {first} ? 1 : 0; at < last && at < {_MAX_NODES}; at++) {{",
        *(f"    {line}" for line in body),
        "}",
        'cout << "]";',
    ]


def _nodes(name: str, node: kinds.Struct, values: Any) -> Iterator[str]:
    """A list is a tree with one link to a node."""
    field, places, kind = _value_field(node), deque([name]), _type_name(node)
    if not values or values[0] is None:
        yield f"{kind} *{name} = nullptr;"
    for value in values:
        place = places.popleft() if places else None
        if not place or value is None:
            continue
        given, target = (
            literal(value, node.members[field][0]),
            f"{kind} *" * (place == name) + place,
        )
        if _takes_one_value(node):
            yield f"{target} = new {kind}({given});"
        elif _constructors(node) or field != next(iter(node.members)):
            yield f"{target} = new {kind}(); {place}->{field} = {given};"
        else:
            yield f"{target} = new {kind}{{{given}}};"
        places += [f"{place}->{link}" for link in _links(node)]


def _constructors(node: kinds.Struct) -> list[list[Any]]:
    """The parameters of each."""
    others = node.node.others if isinstance(node, Class) else ()
    own = (getattr(each, "decl", each) for each in others if each.name == _type_name(node))
    return [each.type.args.params for each in own]


def _takes_one_value(node: kinds.Struct) -> bool:
    return any(
        params and all(getattr(each, "init", None) for each in params[1:])
        for params in _constructors(node)
    )


def _type_name(kind: Kind) -> str:
    return (kind.title if isinstance(kind, Class) else "") or kind.name


def _links(node: kinds.Struct) -> list[str]:
    return [name for name, (kind, _) in node.members.items() if kind == kinds.Pointer(node)][:2]


def _value_field(node: kinds.Struct) -> str:
    return min(node.members, key=lambda name: isinstance(node.members[name][0], kinds.Pointer))


def _quoted(text: str, quote: str) -> str:
    escapes = {"\\": "\\\\", quote: f"\\{quote}"}
    spelled = (escapes.get(each, each if each >= " " else f"\\{ord(each):03o}") for each in text)
    return f"{quote}{''.join(spelled)}{quote}"
