"""`string`: its constructors, operators and methods."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from solvers.c import memory
from solvers.c.errors import CodeError, RunError
from solvers.c.expressions import Place, spelled
from solvers.c.kinds import BOOL, CHAR, INT, LONG, VOID, Kind
from solvers.c.memory import Address, Block
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.kinds import Reference
from solvers.cpp.library.text import CHARACTERS, NPOS, STRING, String, Text, quoted
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, lvalue, rvalue
from solvers.cpp.registry import SIZE, Borrowed, Call, Listed, Overload, Param, runs
from solvers.i18n import translatable

_READ = Borrowed(STRING)
_ITSELF = Reference(STRING)

registry.TYPES["string"] = STRING
registry.INNER_TYPES["size_type"].append(lambda outer: SIZE if outer == STRING else None)
registry.value("string::npos")(lambda _ex, _node: rvalue(str(NPOS), SIZE))


def changed(call: Call) -> Reference:
    """The parameter for a method's own string, which may be a temporary."""
    return Reference(STRING, is_rvalue=not call.args[0].place)


def _name_in(call: Call) -> str:
    return spelled(call.args[0].node) if call.args[0].node else STRING.name


def _start(content: bytes, position: int) -> int:
    """C++ throws at a position past the end."""
    if position <= len(content):
        return position
    if position == NPOS:
        text = translatable(
            "The position is -1, or npos, which find gives when it finds nothing. "
            "{text} has no such position."
        )
        raise RunError(text, text=quoted(content))
    text = translatable("The position {position} is outside {text}, whose length is {length}.")
    raise RunError(text, position=_signed(position), text=quoted(content), length=len(content))


def _signed(size: int) -> int:
    """As the student wrote it, before it became a size_t."""
    return size - (NPOS + 1) * (size > LONG.high)


def _part(whole: Text, position: int = 0, count: int = NPOS) -> bytes:
    content = bytes(whole)
    return content[_start(content, position) : min(position + count, len(content))]


def _character(value: int) -> bytes:
    return bytes([value & 0xFF])


def _repeated(count: int, value: int) -> bytes:
    if count > LONG.high:
        text = translatable("A string cannot have {count} characters.")
        raise RunError(text, count=_signed(count))
    if count > memory.MAX_SLOTS:
        raise MemoryError
    return _character(value) * count


def counted(first: Address, count: int) -> bytes:
    if count:
        memory.checked_slot(first, count - 1, 1)
    return listed(memory.read(first, count))


def listed(values: list[int | None]) -> bytes:
    return bytes((memory.unset("char") if each is None else each) & 0xFF for each in values)


def _sliced(first: Address, position: int, count: int) -> bytes:
    return _part(Text(memory.text_of(first)), position, count)


class Source(NamedTuple):
    """One way in which arguments give some text."""

    read: Callable[..., bytes]
    params: tuple[Param, ...]
    optional: int = 0


_WHOLE = (Source(bytes, (_READ,)), Source(memory.text_of, (CHARACTERS,)))
ONE = Source(_character, (CHAR,))
REPEATED = Source(_repeated, (SIZE, CHAR))
BRACED = Source(listed, (Listed(CHAR),))
_PARTS = (
    Source(counted, (CHARACTERS, SIZE)),
    Source(_sliced, (CHARACTERS, SIZE, SIZE)),
    Source(_part, (_READ, SIZE, SIZE), optional=1),
)
ANY = (*_WHOLE, *_PARTS, REPEATED, BRACED)


def with_text(
    work: Callable[..., Any], result: Kind, first: tuple[Param, ...], sources: tuple[Source, ...]
) -> Iterator[Overload]:
    """Overloads of `work(at, *first, content)`, one for each way to give the content."""
    for read, params, optional in sources:
        given = (work, read, len(first))
        yield runs(_read_then, result, *first, *params, given=given, optional=optional)


def _read_then(
    at: Site, work: Callable[..., Any], read: Callable[..., bytes], count: int, *args: Any
) -> Any:
    return work(at, *args[:count], read(*args[count:]))


def _made(_at: Site, content: bytes) -> Text:
    return Text(content)


@registry.constructor(String)
def _constructors(_call: Call) -> Iterator[Overload]:
    yield from with_text(_made, STRING, (), ANY[1:])


def _bytes_in(kind: Kind) -> tuple[Param, Callable[..., bytes]] | None:
    """The operators are templates, which take these three types and convert no other."""
    found = next(
        (each for each in (*_WHOLE, ONE) if each.params[0] in {kind, Borrowed(kind)}), None
    )
    return found and (found.params[0], found.read)


@registry.operator("+ == != < > <= >=")
def _binary(call: Call) -> Iterator[Overload]:
    given = [overloads.decayed(each.kind) for each in call.args]
    if STRING not in given or (call.name != "+" and CHAR in given):
        return
    sides = [side for kind in given if (side := _bytes_in(kind))]

    def build(call: Call, codes: list[str]) -> Operand:
        ex = call.ex
        left, right = (ex.context.scopes.fresh() for _ in codes)
        # As g++ does, it works out the right side first, and reads both only then.
        call.note_right_first()
        held = f"(({right} := {codes[1]}), ({left} := {codes[0]}))"
        made = f"{ex.constant(sides[0][1])}({left}) {call.name} {ex.constant(sides[1][1])}({right})"
        if call.name == "+":
            return rvalue(f"({held} and {ex.constant(_joined)}({made}))", STRING)
        return rvalue(f"({held} and +({made}))", BOOL)

    if len(sides) == 2:
        yield Overload([param for param, _ in sides], build)


def _joined(content: bytes) -> Text:
    if len(content) > memory.MAX_SLOTS:
        raise MemoryError
    return Text(content)


def append(at: Site, address: Address, content: bytes) -> Address:
    text = lifetime.load(STRING, address)
    text.put(at.line, len(text.items), 0, content)
    return address


def assign(at: Site, address: Address, content: bytes) -> Address:
    lifetime.load(STRING, address).set(at.line, content)
    return address


def _replace(at: Site, address: Address, position: int, count: int, content: bytes) -> Address:
    text = lifetime.load(STRING, address)
    text.put(at.line, position, len(_part(text, position, count)), content)
    return address


def _insert(at: Site, address: Address, position: int, content: bytes) -> Address:
    return _replace(at, address, position, 0, content)


def _erase(at: Site, address: Address, position: int = 0, count: int = NPOS) -> Address:
    return _replace(at, address, position, count, b"")


@registry.operator("+= =", String)
def _assignments(call: Call) -> Iterator[Overload]:
    work = assign if call.name == "=" else append
    yield from with_text(work, _ITSELF, (changed(call),), (*_WHOLE, ONE, BRACED))


@registry.method(String, "append assign insert replace")
def _edits(call: Call) -> Iterator[Overload]:
    edits: dict[str, tuple[Callable[..., Address], int]] = {
        "append": (append, 0), "assign": (assign, 0),
        "insert": (_insert, 1), "replace": (_replace, 2),
    }  # fmt: skip
    work, numbers = edits[call.name]
    yield from with_text(work, _ITSELF, (changed(call), *[SIZE] * numbers), ANY)


@registry.method(String, "erase")
def _erasing(call: Call) -> Iterator[Overload]:
    yield runs(_erase, _ITSELF, changed(call), SIZE, SIZE, optional=2)


@registry.method(String, "clear")
def _clearing(call: Call) -> Iterator[Overload]:
    yield runs(_erase, VOID, changed(call))


@registry.method(String, "push_back")
def _pushing(call: Call) -> Iterator[Overload]:
    yield from with_text(append, VOID, (changed(call),), (ONE,))


@registry.method(String, "pop_back")
def _popping(call: Call) -> Iterator[Overload]:
    yield runs(_pop, VOID, changed(call), given=(_name_in(call),))


def _pop(at: Site, name: str, address: Address) -> None:
    text = lifetime.load(STRING, address)
    text.put(at.line, _end(at, name, "pop_back", text)[1], 1, b"")


@registry.method(String, "front back")
def _ends(call: Call) -> Iterator[Overload]:
    result = Reference(CHAR, call.args[0].is_const)
    yield runs(_end, result, _READ, given=(_name_in(call), call.name))


def _end(_at: Site, name: str, method: str, text: Text) -> Address:
    if not text.items:
        message = translatable("{name} is empty, so {method}() has no character to work on.")
        raise RunError(message, name=name, method=method)
    return text.address(0 if method == "front" else text.size - 1)


@registry.method(String, "resize")
def _resizing(call: Call) -> Iterator[Overload]:
    yield runs(_resize, VOID, changed(call), SIZE, CHAR, optional=1)


def _resize(at: Site, address: Address, size: int, filler: int = 0) -> None:
    text = lifetime.load(STRING, address)
    kept = min(size, text.size)
    text.put(at.line, kept, text.size - kept, _repeated(size, filler)[kept:])


@registry.method(String, "reserve")
def _reserving(_call: Call) -> Iterator[Overload]:
    yield runs(lambda at, text, size: text.reserve(at.line, size), VOID, _READ, SIZE)


@registry.method(String, "swap")
def _swapping(call: Call) -> Iterator[Overload]:
    yield runs(_swap, VOID, changed(call), _ITSELF)


def _swap(at: Site, a: Address, b: Address) -> None:
    first, second = (bytes(lifetime.load(STRING, each)) for each in (a, b))
    assign(at, a, second)
    assign(at, b, first)


@registry.method(String, "size length empty capacity")
def _measures(call: Call) -> Iterator[Overload]:
    forms = {"empty": "(+(not {}.items))", "capacity": "{}.capacity"}
    form, kind = forms.get(call.name, "len({}.items)"), BOOL if call.name == "empty" else SIZE
    yield Overload((_READ,), lambda _, codes: rvalue(form.format(*codes), kind))


@registry.operator("[]", String)
def _index(_call: Call) -> Iterator[Overload]:
    def build(call: Call, codes: list[str]) -> Operand:
        ex = call.ex
        text, index = ex.context.scopes.fresh(), ex.context.scopes.fresh()
        held = f"(({text} := {codes[0]}), ({index} := {codes[1]}))"
        beyond = f"{ex.constant(_terminator)}({text}, {index}, {_name_in(call)!r})"
        block = f"({text}.items if {held} and 0 <= {index} < len({text}.items) else {beyond})"
        slot = f"({index} if {index} < len({text}.items) else 0)"
        return lvalue(Place(block, slot, CHAR), call.args[0].is_const)

    yield Overload((_READ, LONG), build)


def _terminator(text: Text, index: int, name: str) -> Block:
    """`s[s.size()]` may be read, and is zero."""

    def refuse(_line: int, _slot: int, value: int) -> None:
        if value:
            raise _outside(text, index, name)

    if index != text.size or text.items.is_gone:
        raise _outside(text, index, name)
    block = Block([0])
    block.name, block.element, block.watch = name, CHAR, refuse
    return block


def _outside(text: Text, index: int, name: str) -> RunError:
    if text.items:
        message = translatable("The index {index} is outside {name}, which goes from 0 to {last}.")
        return RunError(message, index=index, name=name, last=text.size - 1)
    message = translatable("{name} is empty, so it has no index {index}. Add characters with +=.")
    return RunError(message, index=index, name=name)


@registry.method(String, "at")
def _checked_index(call: Call) -> Iterator[Overload]:
    yield runs(_at, Reference(CHAR, call.args[0].is_const), _READ, LONG, given=(_name_in(call),))


def _at(_site: Site, name: str, text: Text, index: int) -> Address:
    if not 0 <= index < text.size:
        raise _outside(text, index, name)
    return text.address(index)


@registry.method(String, "c_str data")
def _for_c(call: Call) -> Iterator[Overload]:
    given = (f"{_name_in(call)}.{call.name}()",)
    yield runs(lambda _, name, text: text.terminated(name), CHARACTERS, _READ, given=given)


@registry.function("printf fprintf sprintf puts strlen strcmp strcpy atoi scanf fscanf sscanf gets")
def _refused_by_c(call: Call) -> Iterator[Overload]:
    if any(each.kind == STRING for each in call.args) and not call.ex.context.overloads.get(
        call.name
    ):
        text = (
            translatable("{name} cannot read into a string. Use >> or getline.")
            if call.name in {"scanf", "fscanf", "gets"}
            else translatable("{name} is from C, and takes no string. Put .c_str() after it.")
        )
        raise CodeError(call.line, text, name=call.name)
    yield from ()


@registry.method(String, "substr")
def _substring(_call: Call) -> Iterator[Overload]:
    yield runs(lambda _, *args: Text(_part(*args)), STRING, _READ, SIZE, SIZE, optional=2)


@registry.method(String, "copy")
def _copying(_call: Call) -> Iterator[Overload]:
    yield runs(_copy, SIZE, _READ, CHARACTERS, SIZE, SIZE, optional=1)


def _copy(at: Site, text: Text, target: Address, count: int, position: int = 0) -> int:
    content = _part(text, position, count)
    memory.write(at.line, target, memory.signed(content))
    return len(content)


@registry.method(String, "compare")
def _comparing(_call: Call) -> Iterator[Overload]:
    yield from with_text(_compare, INT, (_READ,), _WHOLE)
    yield from with_text(_compare, INT, (_READ, SIZE, SIZE), (*_WHOLE, *_PARTS))


def _compare(_at: Site, text: Text, *args: Any) -> int:
    """C++ promises only the sign. The size is that of g++'s."""
    own, other = _part(text, *args[:-1]), args[-1]
    return next((a - b for a, b in zip(own, other, strict=False) if a != b), len(own) - len(other))


@registry.method(String, "find rfind find_first_of find_last_of find_first_not_of find_last_not_of")
def _searches(call: Call) -> Iterator[Overload]:
    for read, params, _ in (*_WHOLE, ONE):
        yield runs(_find, SIZE, _READ, *params, SIZE, given=(call.name, read), optional=1)
    yield runs(_find_counted, SIZE, _READ, CHARACTERS, SIZE, SIZE, given=(call.name,))


def _find_counted(at: Site, method: str, text: Text, first: Address, *numbers: int) -> int:
    start, count = numbers
    return _find(at, method, bytes, text, counted(first, count), start)


def _find(_at: Site, method: str, read: Callable[..., bytes], text: Text, *args: Any) -> int:
    content, wanted, is_backward = bytes(text), read(args[0]), method == "rfind" or "last" in method
    start = min(args[1] if args[1:] else NPOS * is_backward, len(content) + 1)
    if method == "find":
        return content.find(wanted, start) & NPOS
    if method == "rfind":
        return content.rfind(wanted, 0, start + len(wanted)) & NPOS
    last = len(content) - 1
    order = range(min(start, last), -1, -1) if is_backward else range(start, last + 1)
    return next((n for n in order if (content[n] in wanted) != ("not" in method)), NPOS)
