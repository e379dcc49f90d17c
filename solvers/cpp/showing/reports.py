"""Writes the code with which a C++ program reports its containers and references."""

from solvers.c.kinds import Kind
from solvers.c.scopes import Variable
from solvers.c.showing import objects, reports
from solvers.cpp.kinds import Object, Reference
from solvers.tracing.listing import MAX_ITEMS


class Reports(reports.Reports):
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
        if isinstance(kind, Object):
            use = self.uses.use_of(function, name) or ""
            return f"_own_copy({line}, {code}, {self._constants.code_for(kind)}, {use!r})"
        return super().argument(code, function, param, line)
