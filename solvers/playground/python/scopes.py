"""Which variables a function has, and which of them each line may set."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

Definition = ast.FunctionDef | ast.Lambda
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_METHODS = {ast.Add: "extend", ast.BitOr: "update", ast.Sub: "difference_update"}
_UNSEEN_CHANGES = {"exec", "eval", "globals"}


def own_nodes(scope: Definition | ast.Module) -> list[ast.AST]:
    """Those of its body, without the insides of the functions and classes there."""
    nodes: list[ast.AST] = [*scope.body] if isinstance(scope.body, list) else [scope.body]
    for node in nodes:
        if not isinstance(node, _SCOPES):
            nodes += ast.iter_child_nodes(node)
    return nodes


def parameters_of(node: Definition) -> list[str]:
    given = node.args
    every = (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg)
    return [param.arg for param in every if param]


def callee_of(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def path_of(node: ast.AST) -> str | None:
    """Of a variable, or of a field such as `self.items`."""
    if isinstance(node, ast.Attribute):
        return (base := path_of(node.value)) and f"{base}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else None


def last_name(node: ast.AST) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def bindings_among(nodes: list[ast.AST]) -> Iterator[tuple[str, int]]:
    """Each name that is set or deleted, with the line. A `def` or an `import` sets no variable."""
    loops = (node for node in nodes if isinstance(node, ast.comprehension))
    # Python 3.12 and later keep a comprehension's variables in the frame around it.
    fleeting = {name for loop in loops for name in ast.walk(loop.target)}
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store() | ast.Del()) if node not in fleeting:
                yield name, node.lineno
            case (
                ast.ExceptHandler(name=str(name))
                | ast.MatchAs(name=str(name))
                | ast.MatchStar(str(name))
                | ast.MatchMapping(rest=str(name))
            ):
                # A handler's name is deleted at whichever line leaves it.
                last = node.end_lineno or node.lineno
                yield from ((name, line) for line in range(node.lineno, last + 1))


def declared_among(nodes: list[ast.AST], kind: type[ast.Global | ast.Nonlocal]) -> set[str]:
    return {name for node in nodes if isinstance(node, kind) for name in node.names}


def locals_of(node: Definition) -> set[str]:
    nodes = own_nodes(node)
    names = {*parameters_of(node), *(name for name, _ in bindings_among(nodes))}
    return names - declared_among(nodes, ast.Global) - declared_among(nodes, ast.Nonlocal)


def shared_by(node: Definition) -> list[str]:
    """The variables that this function and another can both set."""
    inner = declared_among(list(ast.walk(node)), ast.Nonlocal)
    return sorted(declared_among(own_nodes(node), ast.Nonlocal) | (inner & locals_of(node)))


def steady_in(node: Definition) -> set[str]:
    """The locals that cannot change while one statement is evaluated."""
    walrus = {each.target.id for each in ast.walk(node) if isinstance(each, ast.NamedExpr)}
    return locals_of(node) - walrus - set(shared_by(node))


@dataclass
class LineEffects:
    sets: dict[int, list[str]] = field(default_factory=dict)
    """The names that each line may set or delete."""
    early: dict[int, list[str]] = field(default_factory=dict)
    """Those that it may set before it makes a call."""
    updates: dict[int, dict[str, str]] = field(default_factory=dict)
    """Those that it may change in place, as `+=` does, each with the method that does the same."""
    opaque: set[int] = field(default_factory=set)
    """The lines that may change anything, as `exec` may."""


def line_effects(nodes: list[ast.AST]) -> LineEffects:
    effects = LineEffects()
    sets: dict[int, dict[str, None]] = defaultdict(dict)
    statements = Counter(node.lineno for node in nodes if isinstance(node, ast.stmt))
    crowded = {line for line, count in statements.items() if count > 1}
    crowded |= {node.lineno for node in nodes if isinstance(node, ast.NamedExpr | ast.With)}
    ordered = sorted(nodes, key=_order_in_line)
    for name, line in bindings_among(ordered):
        sets[line][name] = None
    for node in nodes:
        match node:
            case ast.AugAssign(ast.Name(name), operator):
                effects.updates.setdefault(node.lineno, {})[name] = method_like(operator)
            case ast.Call(ast.Name(name)) if name in _UNSEEN_CHANGES:
                effects.opaque.add(node.lineno)
                sets.setdefault(node.lineno, {})
            case ast.match_case(pattern):
                crowded.add(pattern.lineno)
    effects.sets = {line: list(names) for line, names in sets.items()}
    loops = [node for node in nodes if isinstance(node, ast.comprehension)]
    fleeting = {(each.lineno, each.id) for loop in loops for each in _names_in(loop.target)}
    for line in crowded & sets.keys():
        effects.early[line] = [name for name in sets[line] if (line, name) not in fleeting]
    return effects


def _order_in_line(node: ast.AST) -> tuple[bool, int]:
    return isinstance(node, ast.ExceptHandler), getattr(node, "col_offset", 0)


def method_like(operator: ast.operator) -> str:
    """The method of a list or a set that changes it as that augmented assignment does."""
    return _METHODS.get(type(operator), "")


def _names_in(node: ast.AST) -> list[ast.Name]:
    return [each for each in ast.walk(node) if isinstance(each, ast.Name)]
