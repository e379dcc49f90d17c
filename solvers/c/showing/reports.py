"""Writes the code with which a student's program reports its values and variables."""

from collections.abc import Callable, Iterable

from solvers.c.errors import Node
from solvers.c.kinds import Array, Kind, Pointer, Struct
from solvers.c.scopes import Scopes, Variable
from solvers.c.showing import objects, plain
from solvers.c.showing.memos import Memo
from solvers.c.showing.sites import Sites
from solvers.c.showing.spans import Spans
from solvers.c.showing.uses import ArrayUses
from solvers.c.values import Constants, Value
from solvers.tracing import events
from solvers.tracing.listing import MAX_TEXT


class Reports:
    sites_class = Sites

    def __init__(
        self,
        scopes: Scopes,
        constants: Constants,
        spans: Spans,
        uses: ArrayUses,
        evaluate: Callable[[Node], Value],
    ) -> None:
        self._scopes, self._constants, self.spans, self.uses = scopes, constants, spans, uses
        self.sites = self.sites_class(spans, scopes, evaluate, self.shown)
        self.function = ""
        """The one that is being translated, or "" among the globals."""
        self._titles: dict[str, str] = {}
        """What each global or static variable is shown as, by its Python name."""

    @property
    def memo(self) -> Memo | None:
        return self.uses.memos.get(self.function)

    def shown(
        self,
        code: str,
        kind: Kind,
        line: int | str,
        kept: int = objects.ARGUMENT,
        use: str | None = None,
    ) -> str:
        if plain.is_shown_as_it_is(kind):
            return code
        if isinstance(kind, Pointer):
            return f"_pointer({line}, {code}, {self._constants.code_for(kind.to)}, {kept}, {use!r})"
        constant = self._constants.code_for(kind)
        if isinstance(kind, Struct):
            return f"_result({line}, {code}, {constant})"
        return f"_plain({code}, {constant})"

    def argument(self, code: str, function: str, param: tuple[str, Kind], line: int | str) -> str:
        name, kind = param
        if isinstance(kind, Struct):
            return f"_by_value({line}, {code}, {self._constants.code_for(kind)}, {name!r})"
        return self.shown(code, kind, line, use=self.uses.use_of(function, name))

    def result(self, code: str, kind: Kind, line: int) -> str:
        return self.shown(code, kind, line, objects.LASTING)

    def declared(self, variable: Variable, line: int) -> str:
        """Code that reports a variable that has just been made."""
        if not variable.is_local:
            name = variable.name[:MAX_TEXT]
            is_taken = name in self._titles.values()
            self._titles[variable.code] = (
                f"{name} in {self.function}"[:MAX_TEXT] if is_taken else name
            )
        if not variable.in_memory:
            return self.assigned(variable, line)
        lengths, kind = "", variable.kind
        while isinstance(kind, Array):
            lengths, kind = f"{lengths}{kind.length}, ", kind.of
        use = self.uses.use_of(self.function, variable.name) or ""
        return self._event(
            variable, line, f"_declared({line}, {variable.code}, ({lengths}), {use!r})"
        )

    def parameter(self, variable: Variable, _number: int, line: int) -> str:
        """Code that reports a parameter which its call could not show as it now is."""
        return self.declared(variable, line)

    def assigned(self, variable: Variable, line: int) -> str:
        """Code that reports the present value of a variable."""
        if variable.in_memory:
            return self._event(variable, line, f"_home({variable.code})")
        kept = objects.LOCAL if variable.is_local else objects.LASTING
        use = self.uses.use_of(self.function, variable.name)
        return self._event(
            variable, line, self.shown(variable.code, variable.kind, line, kept, use)
        )

    def ended(self, count: int, line: int) -> list[str]:
        """Code for leaving so many of the innermost blocks."""
        maps = self._scopes.names.maps
        inner, outer = maps[:count], maps[count:]
        ending = [each for names in inner for each in _locals_among(names.values())]
        blocks = [each.code for each in ending if each.in_memory]
        codes = [f"_outlived({line}, {objects.LOCAL}, {', '.join(blocks)})"] * bool(blocks)
        for name in dict.fromkeys(each.name for each in ending if each.name):
            hidden = next(iter(_locals_among(names.get(name) for names in outer)), None)
            unset = f"_emit(({events.UNSET!r}, {line}, {name[:MAX_TEXT]!r}))"
            codes.append(self.assigned(hidden, line) if hidden else unset)
        return codes

    def returning(self, blocks: list[str], line: int) -> str:
        """Code for the end of a function's locals, once its result has been shown."""
        return f"_outlived({line}, {objects.LASTING}, {', '.join(blocks)})"

    def _event(self, variable: Variable, line: int, shown: str) -> str:
        kind = events.LOCAL if variable.is_local else events.GLOBAL
        name = self._titles.get(variable.code, variable.name[:MAX_TEXT])
        return f"_emit(({kind!r}, {line}, {name!r}, {shown}))"


def _locals_among(found: Iterable[object]) -> list[Variable]:
    return [each for each in found if isinstance(each, Variable) and each.is_local]
