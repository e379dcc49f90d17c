"""Makes a C++ answer into a program for each input. It may take containers, or arrays as C does."""

from contextlib import suppress
from typing import Any

from solvers.c import kinds
from solvers.c.scopes import Function
from solvers.cpp.kinds import is_class, referred
from solvers.cpp.library.text import STRING
from solvers.cpp.unit import CppUnit
from solvers.exercises.c_trials import CTrials, Main
from solvers.exercises.harness import arguments_of, no_function
from solvers.playground.cpp import spelling
from solvers.playground.cpp.calls import callees_in, free_name, needs_variable
from solvers.playground.cpp.spelling import UnsuitedError

_USING = "using namespace std;"
"""An answer may write `std::` instead."""
_PYTHON_WORDS = ("False", "True", "None")


class CppTrials(CTrials):
    language = "cpp"

    def _given_for(self, _code: str) -> str:
        """The translator defines the nodes."""
        return ""

    def _check_function(self) -> None:
        if not isinstance(self._unit, CppUnit):
            super()._check_function()
        elif all(each.name != self._name for each in callees_in(self._unit)):
            raise no_function(self._name)

    def _main_for(self, call: str) -> tuple[Main, Function]:
        """Of overloads it takes the shortest that the input fills, since the rest are helpers."""
        if not isinstance(self._unit, CppUnit):
            return super()._main_for(call)
        count = len(arguments_of(call, self._name))
        callee = min(
            (each for each in callees_in(self._unit) if each.name == self._name),
            key=lambda each: (len(each.function.params) < count, each.required),
        )
        main = _CppMain(call, self._name, callee.function.params[: max(count, callee.required)])
        main.callee = callee.spelled
        return main, callee.function


class _CppMain(Main):
    _first: tuple[str, kinds.Kind] | None = None
    """The first variable that was made, if it is a container or a node."""

    def lengths_of(self, value: Any, kind: kinds.Kind) -> list[int]:
        if spelling.item_of(referred(kind)) or referred(kind) == STRING:
            return [len(value)]
        return super().lengths_of(value, referred(kind))

    def print_value(self, value: str, kind: kinds.Kind) -> None:
        kind = referred(kind)
        if kind == STRING:
            self.prints_text = True
            self.lines.append(f"std::cout << {value} << std::endl;")
            return
        with suppress(UnsuitedError):
            if is_class(kind):
                self.lines += [
                    f"auto result = {value};",
                    _USING,
                    "cout << setprecision(17);",
                    *spelling.printing("result", kind, _PYTHON_WORDS),
                    "cout << endl;",
                ]
                return
        super().print_value(value, kind)

    def print_argument(self) -> None:
        if self._first:
            self.print_value(*self._first)
        else:
            super().print_argument()

    def _argument(self, value: Any, param: str, kind: kinds.Kind) -> str:
        target = referred(kind)
        if isinstance(target, kinds.Pointer) and not spelling.node_of(target):
            return super()._argument(value, param, target)
        try:
            if not (is_class(target) or needs_variable(kind)):
                return spelling.literal(value, target)
            self.lines += [_USING] * (_USING not in self.lines)
            name = free_name(param, len(self.lines), self._function)
            self.lines += spelling.declaration(name, value, kind)
        except UnsuitedError:
            raise self._unsuited() from None
        if not self._first and not self._changeable and isinstance(value, list | tuple | str):
            self._first = name, target
        return name
