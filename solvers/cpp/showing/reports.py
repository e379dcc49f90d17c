"""Writes the code with which a C++ program reports its containers and references."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from solvers.c.kinds import Array, Kind, Struct
from solvers.c.scopes import Function, Variable
from solvers.c.showing import objects, reports
from solvers.cpp.kinds import Object, Reference, family_of, referred
from solvers.cpp.showing.sites import Sites
from solvers.cpp.showing.uses import ContainerUses
from solvers.tracing.listing import MAX_ITEMS, Outline


def is_grid(kind: Kind) -> bool:
    """Whether it is a vector or an array whose elements are vectors or strings."""
    row = getattr(kind, "of", None) if isinstance(kind, Array) or _is_row(kind) else None
    return row is not None and _is_row(row) and not isinstance(getattr(row, "of", None), Object)


def _is_row(kind: Kind) -> bool:
    return isinstance(kind, Object) and kind.owns and family_of(kind) in {"vector", "string"}


class Reports(reports.Reports):
    uses: ContainerUses
    sites_class = Sites

    @cached_property
    def _declared(self) -> dict[str, list[Variable]]:
        return defaultdict(list)

    def declared(self, variable: Variable, line: int) -> str:
        self._declared[self.function].append(variable)
        return super().declared(variable, line)

    def with_passing(self, outline: Outline, function: Function) -> Outline:
        """A name that is a reference in one block and a variable in another is left out."""
        own = [*function.params, *((v.name, v.kind) for v in self._declared[function.name])]
        others = {name for name, kind in own if not isinstance(kind, Reference)}
        references = dict.fromkeys(name for name, _ in own if name and name not in others)
        copies = (
            name
            for name, kind in function.params
            if name and (isinstance(kind, Struct) or (isinstance(kind, Object) and kind.owns))
        )
        return replace(outline, references=tuple(references), copies=tuple(copies))

    def result(self, code: str, kind: Kind, line: int) -> str:
        if isinstance(kind, Reference) and not isinstance(kind.to, Object | Struct | Array):
            return self.shown(f"_load_all(*{code}, 1)[0]", kind.to, line)
        return super().result(code, kind, line)

    def shown(
        self,
        code: str,
        kind: Kind,
        line: int | str,
        kept: int = objects.ARGUMENT,
        use: str | None = None,
    ) -> str:
        if isinstance(kind, Reference):
            to = self._constants.code_for(kind.to)
            return f"_reference({line}, {code}, {to}, {kept}, {use or ''!r})"
        if isinstance(kind, Object):
            return f"_object({line}, {code}, {self._constants.code_for(kind)})"
        return super().shown(code, kind, line, kept, use)

    def parameter(self, variable: Variable, number: int, line: int) -> str:
        if isinstance(variable.kind, Object) and variable.kind.owns and number < MAX_ITEMS:
            return f"_declared({line}, {variable.code}, (), '')"
        return super().parameter(variable, number, line)

    def argument(self, code: str, function: str, param: tuple[str, Kind], line: int | str) -> str:
        name, kind = param
        whole = referred(kind)
        is_working = function in self.uses.recursing or not self.uses.recursing
        if (
            is_working
            and _is_row(whole)
            and is_grid(whole)
            and self.uses.may_be_grid(function, name)
        ):
            if kind is not whole:
                return (
                    f"_grid_reference({line}, {name!r}, {code}, {self._constants.code_for(whole)})"
                )
            code = f"_grids.meet({line}, {name!r}, {code})"
        if isinstance(kind, Object):
            use = self.uses.use_of(function, name) or ""
            return f"_argument({line}, {code}, {self._constants.code_for(kind)}, {use!r})"
        return super().argument(code, function, param, line)
