"""Makes a C answer into a program for each input, with a `main` that suits its signature."""

import re
from collections import deque
from collections.abc import Sequence
from typing import Any

from solvers.c import kinds
from solvers.c.errors import CodeError
from solvers.c.scopes import Function
from solvers.exercises.harness import (
    PRINTED,
    Harness,
    Trial,
    arguments_of,
    blaming,
    lines_of,
    no_function,
    no_list,
    unfilled,
)
from solvers.i18n import translatable
from solvers.playground.c_probe import blanked
from solvers.playground.programs import translated
from solvers.playground.project import Project

_LINKS = {"ListNode": "*next", "TreeNode": "*left, *right"}
_MAX_NODES = 200
"""That are printed, since a wrong answer may link them in a ring."""
_USED_IN_MAIN = ("i", "at", "size", "end", "nodes", "printf", "puts", "calloc")
_UNSUITED = translatable("The parameters of {name} do not suit the input {call}.")
_UNREADABLE = translatable("{name} returns {kind}, which cannot be checked.")


def without_main(source: str) -> str:
    """A student's own `main` stays where it is, under a name that nothing calls."""
    for found in reversed(list(re.finditer(r"\b(_t)?main(?=\s*[(])", blanked(source)))):
        source = f"{source[: found.start()]}unused_main{source[found.end() :]}"
    return source


def _missing_nodes(code: str) -> str:
    """The definitions of the nodes that the code names and does not define."""
    return "".join(
        f"typedef struct {name} {{\n    int val;\n    struct {name} {links};\n}} {name};\n\n"
        for name, links in _LINKS.items()
        if re.search(rf"\b{name}\b", code)
        and not re.search(rf"\bstruct\s+{name}\s*[{{]|[}}]\s*{name}\b", code)
    )


class CTrials:
    language = "c"

    def __init__(self, source: str, harness: Harness) -> None:
        self._harness, self._name = harness, harness["function"]
        code = blanked(source)
        if blank := re.search(r"\b___\b", code):
            raise unfilled(code.count("\n", 0, blank.start()) + 1)
        given = self._given_for(code)
        self._source, self._own_lines = given + without_main(source), lines_of(source, given)
        with blaming(self._own_lines):
            self._unit = translated(Project.of_source(self._source, self.language))
        self._check_function()

    def _given_for(self, code: str) -> str:
        return _missing_nodes(code)

    def _check_function(self) -> None:
        functions = self._unit.functions
        if self._name not in functions or functions[self._name].number < 0:
            raise no_function(self._name)

    def _main_for(self, call: str) -> tuple["Main", Function]:
        function = self._unit.functions[self._name]
        return Main(call, self._name, function.params), function

    def trial(self, call: str) -> Trial:
        main, function = self._main_for(call)
        arguments = main.arguments()
        making, result = f"{main.callee}({', '.join(arguments)})", self._harness["result"]
        if result == "argument":
            main.lines.append(f"{making};")
            main.print_argument()
        elif result in PRINTED:
            main.lines.append(f"{making};")
        else:
            kind = function.result
            is_bool = self._harness.get("returns") == "bool" and isinstance(kind, kinds.IntType)
            main.print_value(making, kinds.BOOL if is_bool else kind)
        body = "".join(f"    {line}\n" for line in [*main.lines, "return 0;"])
        program = f"{self._source}\n\nint main(void) {{\n{body}}}\n"
        return Trial(program, self._own_lines, main.prints_text, main.lines)


class Main:
    """The lines that set up one call's arguments and print its result, as Python would spell it."""

    def __init__(self, call: str, function: str, params: Sequence[tuple[str, kinds.Kind]]) -> None:
        self.lines: list[str] = []
        self.prints_text = False
        self.callee = function
        self._call, self._function = call, function
        self._params = params
        self._taken = {function, *_USED_IN_MAIN}.union(
            *(re.findall(r"\w+", kind.name) for _, kind in params)
        )
        self._changeable: list[tuple[str, kinds.Kind, Any]] = []
        """Each array or first node: its name, the kind of its items, and its value in the input."""

    def arguments(self) -> list[str]:
        """While the function has parameters to spare, an array is followed by its length."""
        values, left = arguments_of(self._call, self._function), deque(self._params)
        spare, arguments = len(left) - len(values), list[str]()
        for value in values:
            if not left:
                raise self._unsuited()
            param, kind = left.popleft()
            arguments.append(self._argument(value, param, kind))
            for length in self.lengths_of(value, kind):
                if spare > 0 and isinstance(left[0][1], kinds.IntType):
                    arguments.append(str(length))
                    left.popleft()
                    spare -= 1
        if left:
            raise self._unsuited()
        return arguments

    def lengths_of(self, value: Any, kind: kinds.Kind) -> list[int]:
        return _lengths(value, kind)

    def print_value(self, value: str, kind: kinds.Kind) -> None:
        match kind:
            case kinds.Void():
                self.lines += [f"{value};", 'puts("None");']
            case kinds.Pointer(kinds.Struct() as node) if _links(node):
                self._print_nodes(value, node)
            case kinds.Pointer(kinds.CHAR) | kinds.CHAR:
                self.prints_text = True
                form = "%c" if kind == kinds.CHAR else "%s"
                self.lines.append(f'printf("{form}\\n", {value});')
            case kinds.BOOL:
                self.lines.append(f'puts({value} ? "True" : "False");')
            case kinds.IntType() | kinds.Real():
                self.lines.append(f'printf("{_format(kind)}\\n", {value});')
            case _:
                raise CodeError(0, _UNREADABLE, name=self._function, kind=kind.name)

    def print_argument(self) -> None:
        if not self._changeable:
            raise no_list(self._call)
        name, item, value = self._changeable[0]
        if isinstance(item, kinds.Struct) or isinstance(value, str):
            self.print_value(name, kinds.Pointer(item))
        else:
            self.lines += ['printf("[");', *_printing_items(name, item, value), 'puts("]");']

    def _argument(self, value: Any, param: str, kind: kinds.Kind) -> str:
        """An array has its parameter's name where it can, since errors and the stack show it."""
        if not isinstance(kind, kinds.Pointer) or value is None:
            return self._literal(value, kind)
        is_free = param and param not in self._taken
        name, item = param if is_free else f"argument{len(self._changeable) + 1}", kind.to
        if isinstance(value, str) and item in (kinds.CHAR, kinds.UCHAR):
            text = _quoted(value, '"')
            self.lines.append(f"{item.name} {name}[] = {text};")
        elif isinstance(value, list | tuple) and isinstance(item, kinds.Struct) and _links(item):
            self._build_nodes(name, item, list(value))
        elif isinstance(value, list | tuple):
            base, bracket, inner = item.name.partition("[")
            if isinstance(item, kinds.Array) and not isinstance(item.length, int):
                inner = f"{len(value[0]) if value else 1}]"
            items = self._literal(value, kinds.Array(item, None))
            self.lines.append(f"{base} {name}[]{bracket}{inner} = {items};")
        else:
            raise self._unsuited()
        self._changeable.append((name, item, value))
        return name

    def _literal(self, value: Any, kind: kinds.Kind) -> str:
        match value, kind:
            case None, kinds.Pointer():
                return "NULL"
            case str(), kinds.Pointer(kinds.CHAR):
                return _quoted(value, '"')
            case str(), kinds.IntType() if len(value.encode()) == 1:
                return _quoted(value, "'")
            case int() | float(), kinds.IntType() | kinds.Real():
                return repr(int(value) if isinstance(value, bool) else value)
            case list() | tuple(), kinds.Array(item):
                # C has no empty array.
                return f"{{{', '.join(self._literal(each, item) for each in value) or '0'}}}"
        raise self._unsuited()

    def _build_nodes(self, name: str, node: kinds.Struct, values: list[Any]) -> None:
        """On the heap, since an answer may free one. A list is a tree with one link to a node."""
        self.lines.append(f"{node.name} *{name} = NULL;")
        field, places = _value_field(node), deque([name])
        for value in values:
            place = places.popleft() if places else None
            if place and value is not None:
                self.lines.append(
                    f"{place} = calloc(1, sizeof({node.name})); "
                    f"{place}->{field} = {self._literal(value, node.members[field][0])};"
                )
                places += [f"{place}->{link}" for link in _links(node)]

    def _print_nodes(self, first: str, node: kinds.Struct) -> None:
        """In level order, up to the last node that is there."""
        field, links = _value_field(node), _links(node)
        self.lines += [
            f"{node.name} *nodes[{len(links) * _MAX_NODES + 1}];",
            f"nodes[0] = {first};",
            'printf("[");',
            f"for (int at = 0, size = 1, end = !!nodes[0]; at < end && at < {_MAX_NODES}; at++) {{",
            '    if (!nodes[at]) { printf("None, "); continue; }',
            f'    printf("{_format(node.members[field][0])}, ", nodes[at]->{field});',
            *(f"    if ((nodes[size++] = nodes[at]->{link})) end = size;" for link in links),
            "}",
            'puts("]");',
        ]

    def _unsuited(self) -> CodeError:
        return CodeError(0, _UNSUITED, name=self._function, call=self._call[:200])


def _links(node: kinds.Struct) -> list[str]:
    return [name for name, (kind, _) in node.members.items() if kind == kinds.Pointer(node)][:2]


def _value_field(node: kinds.Struct) -> str:
    return min(node.members, key=lambda name: isinstance(node.members[name][0], kinds.Pointer))


def _lengths(value: Any, kind: kinds.Kind) -> list[int]:
    if not isinstance(kind, kinds.Pointer) or isinstance(kind.to, kinds.Struct):
        return []
    if not isinstance(value, list | tuple | str):
        return []
    if isinstance(kind.to, kinds.Array):
        return [len(value), len(value[0]) if value else 0]
    return [len(value.encode() if isinstance(value, str) else value)]


def _printing_items(name: str, item: kinds.Kind, value: Any) -> list[str]:
    if isinstance(item, kinds.Array):
        rows = (_printing_items(f"{name}[{n}]", item.of, row) for n, row in enumerate(value))
        return [line for row in rows for line in ('printf("[");', *row, 'printf("], ");')]
    return [f'for (int i = 0; i < {len(value)}; i++) printf("{_format(item)}, ", {name}[i]);']


def _format(kind: kinds.Kind) -> str:
    if isinstance(kind, kinds.IntType):
        plain = f"%{'l' * (kind.size == kinds.LONG.size)}{'d' if kind.low else 'u'}"
        return "'%c'" if kind == kinds.CHAR else plain
    return "%.17g" if isinstance(kind, kinds.Real) else "'%s'"


def _quoted(text: str, quote: str) -> str:
    escapes = {"\\": "\\\\", quote: f"\\{quote}"}
    spelled = (escapes.get(each, each if each >= " " else f"\\{ord(each):03o}") for each in text)
    return f"{quote}{''.join(spelled)}{quote}"
