"""Calls with values, for C that has functions and no `main`."""

from solvers.c import kinds
from solvers.c.kinds import Kind
from solvers.c.scopes import Function
from solvers.c.unit import Unit
from solvers.playground import sample_values


def suggested_calls(unit: Unit) -> list[str]:
    """The last function first, since C defines a helper before its caller."""
    functions = [each for each in unit.functions.values() if each.number >= 0]
    return [_call_of(each, unit) for each in sorted(functions, key=lambda each: -each.number)]


def main_for(unit: Unit, call: str) -> str:
    call = call.strip().rstrip(";")
    function = unit.functions.get(call.partition("(")[0].strip())
    result = function.result if function else kinds.VOID
    if isinstance(result, kinds.Real):
        call = f'printf("%g\\n", {call})'
    elif isinstance(result, kinds.IntType):
        form = "%ld" if result in {kinds.LONG, kinds.ULONG} else "%d"
        call = f'printf("{form}\\n", {call})'
    return f"int main(void) {{\n    {call};\n    return 0;\n}}\n"


def _call_of(function: Function, unit: Unit) -> str:
    names = [name for name, _ in function.params]
    targets = [kind.to for _, kind in function.params if isinstance(kind, kinds.Pointer)]
    has_grid = any(isinstance(each, kinds.Array) for each in targets)
    numbers = sample_values.numbers_for(
        [name for name, kind in function.params if isinstance(kind, kinds.IntType)],
        has_list=bool(targets),
        has_grid=has_grid or {"row", "col"} <= set(names) or {"i", "j"} == set(names),
    )
    values: list[str] = []
    for index, (name, kind) in enumerate(function.params):
        earlier = [each for _, each in function.params[:index]].count(kind)
        if kind == kinds.CHAR:
            is_peg = sample_values.is_peg(name, function.name, names)
            values.append(f"'{'ABC'[earlier % 3] if is_peg else 'a'}'")
        elif isinstance(kind, kinds.Pointer) and name in unit.global_codes:
            values.append(name)
        else:
            values.append(str(numbers.get(name, _value_for(name, kind, earlier))))
    return f"{function.name}({', '.join(values)})"


def _value_for(name: str, kind: Kind, earlier: int) -> str:
    """The parameter's own name, if it is a struct or the like, is left for the student to fill."""
    match kind:
        case kinds.Real():
            return "2.0"
        case kinds.Pointer(kinds.CHAR):
            return '(char[16]){"abca"}'
        case kinds.Pointer(kinds.IntType() | kinds.Real() as element):
            return f"({element.name}[]){_braced(sample_values.LISTS[earlier % 2])}"
        case kinds.Pointer(kinds.Array(kinds.IntType() as element, int(width))):
            rows = [row[:width] for row in sample_values.GRID[:width]]
            return f"({element.name}[{width}][{width}]){_braced(rows)}"
        case kinds.Pointer():
            return "NULL"
    return name


def _braced(values: object) -> str:
    return str(values).replace("[", "{").replace("]", "}")
