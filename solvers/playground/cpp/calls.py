"""For C++ that has no `main`: the calls to offer, and the `main` that makes one."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.c import kinds
from solvers.c.kinds import Kind
from solvers.c.scopes import Function, params_of
from solvers.c.tokens import scan
from solvers.cpp.kinds import Reference, referred
from solvers.cpp.library.pair import Pair
from solvers.cpp.library.text import STRING
from solvers.cpp.unit import CppUnit
from solvers.playground import sample_values
from solvers.playground.cpp import spelling
from solvers.playground.cpp.spelling import UnsuitedError, item_of, node_of

_AS_PYTHON = {"{": "[", "}": "]", "true": "True", "false": "False"} | dict.fromkeys(
    ("null", "nullptr", "NULL"), "None"
)
_CALL = re.compile(
    r"(?:(\w+)\s*(?:[(]\s*[)]\s*[.]|[{]\s*[}]\s*[.]|::))?\s*(\w+)\s*[(](.*)[)]", re.S
)
_TREE = [4, 2, 6, 1, 3]
_FILLED_IN = re.compile(r"res\w*|ans\w*|out\w*|path|cur\w*|te?mp|found|all|ret", re.IGNORECASE)
"""The names of lists that a search starts empty."""
_USED_IN_MAIN = re.compile(r"result|solution|nodes|at|last|item\d*s?|cout|endl|vector|string")


@dataclass(frozen=True)
class Callee:
    name: str
    owner: str
    """Its class, if it is a method."""
    function: Function
    required: int
    """How many parameters have no default."""

    @property
    def spelled(self) -> str:
        return f"{self.owner}().{self.name}" if self.owner else self.name


def callees_in(unit: CppUnit) -> list[Callee]:
    """What a `main` could call, in the order of the source."""
    members = {
        id(each): (kind.title, getattr(each, "decl", each))
        for kind in unit.own_classes
        for each in kind.node.others
    }
    found = []
    for node in unit.definitions:
        owner, decl = members.get(id(node), (node.decl.owner, node.decl))
        is_plain = node.name.isidentifier() and node.name != owner
        is_outermost = id(node) in members or node in unit.declarations
        if is_plain and is_outermost and decl.access == "public":
            required = sum(not getattr(each, "init", None) for each in params_of(decl.type))
            found.append(Callee(node.name, owner, unit.functions[node.decl.name], required))
    return found


def suggested_calls(unit: CppUnit) -> list[str]:
    """First those that no other function calls, and of them a judge's `Solution`."""
    lines, outline = unit.listing.source.split("\n"), unit.listing.outline or ()

    def rank(callee: Callee) -> tuple[bool, bool, bool, int]:
        number = callee.function.number
        own = outline[number]
        others = (
            "\n".join(lines[each.line - 1 : each.last_line])
            for each in outline
            if not own.line <= each.line <= own.last_line
        )
        is_helper = any(re.search(rf"\b{callee.name}\s*[(]", text) for text in others)
        return callee.owner != "Solution", bool(callee.owner), is_helper, -number

    return [_call_of(each, unit) for each in sorted(callees_in(unit), key=rank)]


def _call_of(callee: Callee, unit: CppUnit) -> str:
    params = [(name, referred(kind)) for name, kind in callee.function.params[: callee.required]]
    names, items = [name for name, _ in params], [_item_of(kind) for _, kind in params]
    numbers = sample_values.numbers_for(
        [name for name, kind in params if isinstance(kind, kinds.IntType)],
        has_list=any(items) or any(kind == STRING for _, kind in params),
        has_grid=any(item and _item_of(item) for item in items),
    )
    values = []
    for index, (name, kind) in enumerate(params):
        earlier = [each for _, each in params[:index]].count(kind)
        if sample_values.is_peg(name, callee.name, names) and kind in (kinds.CHAR, STRING):
            values.append(spelling.literal("ABC"[earlier % 3], kind))
        elif name in unit.global_codes and not isinstance(kind, kinds.IntType):
            values.append(name)
        elif name in numbers and kind not in (kinds.CHAR, kinds.BOOL):
            values.append(str(numbers[name]))
        else:
            values.append(_sample(name, kind, earlier))
    return f"{callee.spelled}({', '.join(values)})"


def _item_of(kind: Kind) -> Kind | None:
    if isinstance(kind, kinds.Pointer):
        return None if isinstance(kind.to, kinds.Struct) else kind.to
    return kind.of if isinstance(kind, kinds.Array) else item_of(kind)


def _sample(name: str, kind: Kind, earlier: int) -> str:
    """The parameter's own name, if it is a struct or the like, is left for the student to fill."""
    if node := node_of(kind):
        is_tree = sum(member == kind for member, _ in node.members.values()) > 1
        return str(_TREE if is_tree else sample_values.LISTS[earlier % 2])
    if _FILLED_IN.fullmatch(name) and (item_of(kind) or kind == STRING):
        return '""' if kind == STRING else "{}"
    with suppress(UnsuitedError):
        is_array = isinstance(kind, kinds.Pointer) and kind.to != kinds.CHAR
        whole = kinds.Array(kind.to, None) if is_array and isinstance(kind, kinds.Pointer) else kind
        return spelling.literal(_sample_value(whole, earlier), whole)
    return "{}" if kind.name.startswith(("map<", "unordered_map<")) else name


def _sample_value(kind: Kind, earlier: int) -> Any:
    if kind in (STRING, kinds.Pointer(kinds.CHAR)):
        return ("abca", "bca")[earlier % 2]
    if isinstance(kind, Pair):
        return [_sample_value(member, 0) for member, _ in kind.members.values()]
    if not (item := _item_of(kind)):
        return "a" if kind == kinds.CHAR else False if kind == kinds.BOOL else 2
    if cell := item != kinds.Pointer(kinds.CHAR) and _item_of(item):
        convert = str if cell == kinds.CHAR else bool if cell == kinds.BOOL else int
        width = item.length if isinstance(item, kinds.Array) else None
        rows = [list(map(convert, row)) for row in sample_values.GRID]
        return [row[:width] for row in rows] if isinstance(width, int) else rows
    if item in (kinds.CHAR, kinds.BOOL, STRING):
        return [False] * 4 if item == kinds.BOOL else list("abca")
    is_number = isinstance(item, kinds.IntType | kinds.Real)
    return sample_values.LISTS[earlier % 2] if is_number else [_sample_value(item, 0)]


def main_for(unit: CppUnit, call: str) -> str:
    """It prints the result."""
    body = "".join(f"    {line}\n" for line in [*_printed(*made_call(unit, call)), "return 0;"])
    return f"{_heading(unit.listing.source, body)}int main() {{\n{body}}}\n"


class MadeCall(NamedTuple):
    setup: list[str]
    """The lines that make its arguments."""
    call: str
    result: Kind = kinds.VOID
    changed: tuple[str, Kind] | None = None
    """The variable in which a judge's method that returns nothing leaves its answer."""


def made_call(unit: CppUnit, call: str) -> MadeCall:
    """A call that names no function of the program is made as it is written."""
    call = call.strip().rstrip(";")
    if not (found := _CALL.fullmatch(call)):
        return MadeCall([], call)
    texts = list(_arguments_in(found[3]))
    fitting = [
        each
        for each in callees_in(unit)
        if each.name == found[2]
        and each.owner == (found[1] or each.owner)
        and len(texts) <= len(each.function.params)
    ]
    fitting.sort(key=lambda each: (each.required > len(texts), not _suits(each, texts)))
    return _calling(fitting[0], texts) if fitting else MadeCall([], call)


def _printed(
    setup: list[str], call: str, result: Kind, changed: tuple[str, Kind] | None
) -> list[str]:
    words = ("false", "true", "null")
    if isinstance(result, kinds.IntType | kinds.Real) and result != kinds.BOOL:
        return [*setup, f"auto result = {call};", "cout << result << endl;"]
    with suppress(UnsuitedError):
        if result != kinds.VOID:
            shown = spelling.printing("result", result, words)
            return [*setup, f"auto result = {call};", *shown, "cout << endl;"]
        if changed:
            return [*setup, f"{call};", *spelling.printing(*changed, words), "cout << endl;"]
    return [*setup, f"{call};"]


def _heading(source: str, body: str) -> str:
    """What g++ would need for that `main`. A judge's solution has no heading at all."""
    if "#include" not in source:
        return ""
    headers = [
        f"#include <{header}>\n"
        for word, header in (("cout", "iostream"), ("vector<", "vector"))
        if word in body and not re.search(rf"<({header}|bits/stdc[+][+][.]h)>", source)
    ]
    is_open = re.search(r"using\s+namespace\s+std", source)
    lines = [
        *headers,
        *["using namespace std;\n"] * (bool(re.search("cout|vector|string", body)) and not is_open),
    ]
    return "".join(lines) + "\n" * bool(lines)


def _suits(callee: Callee, texts: list[str]) -> bool:
    try:
        for text, (_, kind) in zip(texts, callee.function.params, strict=False):
            spelling.declaration("", _value_of(text), kind)
    except UnsuitedError:
        return False
    return True


def _calling(callee: Callee, texts: list[str]) -> MadeCall:
    lines, arguments, changed = list[str](), list[str](), list[tuple[str, Kind]]()
    for place, (text, (param, kind)) in enumerate(zip(texts, callee.function.params, strict=False)):
        argument = re.sub(rf"^{param}\s*=(?!=)\s*", "", text)
        name = free_name(param, place, callee.name)
        with suppress(UnsuitedError):
            if needs_variable(kind) or item_of(kind) or argument.startswith("["):
                is_empty = argument == "{}" and not isinstance(referred(kind), kinds.Pointer)
                lines += (
                    [f"{referred(kind).name} {name} = {{}};"]
                    if is_empty
                    else spelling.declaration(name, _value_of(argument), kind)
                )
                argument = name
                if isinstance(kind, Reference) or node_of(kind):
                    changed.append((name, referred(kind)))
            elif referred(kind) == kinds.CHAR:
                # A judge writes a character in double quotes.
                argument = spelling.literal(_value_of(argument), kinds.CHAR)
        arguments.append(argument)
    if callee.owner:
        lines.append(f"{callee.owner} solution{{}};")
    making = f"{'solution.' * bool(callee.owner)}{callee.name}({', '.join(arguments)})"
    answer = changed[0] if changed and callee.owner == "Solution" else None
    return MadeCall(lines, making, referred(callee.function.result), answer)


def needs_variable(kind: Kind) -> bool:
    """A literal cannot be given for a reference that may change it, nor for an array."""
    return not kind.is_const if isinstance(kind, Reference) else isinstance(kind, kinds.Pointer)


def free_name(param: str, place: int, function: str) -> str:
    """The parameter's own name where it can be, since errors and the stack show it."""
    is_taken = not param or param == function or _USED_IN_MAIN.fullmatch(param)
    return f"argument{place + 1}" if is_taken else param


def _arguments_in(text: str) -> Iterator[str]:
    depth, argument = 0, ""
    for token in scan(text):
        depth += (token.text in {"(", "[", "{"}) - (token.text in {")", "]", "}"})
        if token.text == "," and not depth:
            yield argument.strip()
            argument = ""
        else:
            argument += token.text
    if argument.strip():
        yield argument.strip()


def _value_of(text: str) -> Any:
    """Lists may be in a judge's square brackets, or in braces."""
    try:
        return ast.literal_eval("".join(_AS_PYTHON.get(t.text, t.text) for t in scan(text)))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise UnsuitedError from None
