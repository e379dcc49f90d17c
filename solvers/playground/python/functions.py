"""What the tracer knows of each function's code before it runs."""

from collections.abc import Iterator
from inspect import CO_GENERATOR
from types import CodeType

from solvers.playground.python.analysis import MODULE, SourceAnalysis
from solvers.playground.python.bytecode import comprehension_offsets
from solvers.playground.python.waiting import Site
from solvers.tracing import events
from solvers.tracing.listing import MAX_ITEMS


class Function:
    def __init__(self, code: CodeType, number: int, analysis: SourceAnalysis) -> None:
        self.code, self.number = code, number
        self.outline = (analysis.listing.outline or ())[number]
        self.name, self.params = self.outline.name, self.outline.params[:MAX_ITEMS]
        is_counted = self.name not in {MODULE, "main"}
        self.opening = events.VISIT if is_counted else events.CALL
        self.is_module = self.name == MODULE
        self.first_line = 0 if self.is_module else self.outline.line
        self.is_generator = bool(code.co_flags & CO_GENERATOR)
        self.inner_loops = comprehension_offsets(code)
        """The offsets of its code that repeat for each item of a comprehension."""
        self.locals = dict.fromkeys(() if self.is_module else code.co_varnames + code.co_cellvars)
        self.other_params = [p for p in analysis.parameters[number] if p not in self.params]
        """Those that its title leaves out, such as `self`, and that are shown as locals."""
        self.outer = [name for name in code.co_freevars if name in analysis.variables]
        self.indexed = analysis.indexed[number]
        self.cell_args = analysis.cell_args_by_function.get(self.name)
        self.is_recursing = self.name in analysis.recursing
        self.has_extras = bool(self.other_params or self.outer)
        self.is_plain = is_counted and not (self.is_generator or self.inner_loops)
        self.sites: dict[int, Site | None] = {}
        """Where it calls itself, by the offset in its code."""

    def encloses(self, other: "Function") -> bool:
        return other.code.co_qualname.startswith(f"{self.code.co_qualname}.<locals>.")


def functions_of(analysis: SourceAnalysis) -> dict[int, Function]:
    """By the identity of the code, which is far cheaper than its hash."""
    numbered = ((code, analysis.number_of(code)) for code in _codes_in(analysis))
    return {id(code): Function(code, n, analysis) for code, n in numbered if n is not None}


def _codes_in(analysis: SourceAnalysis) -> Iterator[CodeType]:
    codes = [code for code in analysis.codes.values() if isinstance(code, CodeType)]
    for code in codes:
        yield code
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
