"""What C++'s compiler and headers give a program, beyond C's."""

from solvers.c import headers
from solvers.c.macros import Macro

_OF_C = (
    "assert ctype errno float inttypes limits locale math stdarg stddef stdint stdio "
    "stdlib string time"
).split()
_STANDARD = frozenset(
    "algorithm array bitset chrono complex deque exception forward_list fstream functional "
    "initializer_list iomanip ios iostream istream iterator limits list locale map memory new "
    "numeric optional ostream queue random set sstream stack stdexcept string string_view thread "
    "tuple type_traits unordered_map unordered_set utility vector bits/stdc++.h cstdbool "
    "ciso646 cwchar cwctype csignal mutex regex typeinfo valarray variant".split()
) | {f"c{name}" for name in _OF_C}
"""What one of them offers and is not supported is refused where it is used."""
_MACROS = {
    "__cplusplus": "201703L", "and": "&&", "or": "||", "not": "!", "xor": "^", "not_eq": "!=",
    "bitand": "&", "bitor": "|", "compl": "~", "NULL": "nullptr", "and_eq": "&=", "or_eq": "|=",
    "xor_eq": "^=", "LONG_LONG_MAX": "LLONG_MAX", "LONG_LONG_MIN": "LLONG_MIN",
}  # fmt: skip


class Provisions(headers.Provisions):
    def first_macros(self) -> dict[str, Macro]:
        macros = super().first_macros() | self._macros(_MACROS)
        return {n: m for n, m in macros.items() if n not in {"bool", "true", "false"}}

    def is_given(self, header: str) -> bool:
        return header.replace("\\", "/") in _STANDARD or super().is_given(header)

    def check_language(self, header: str, is_quoted: bool, line: int) -> None:
        """An unknown header gets the usual message."""

    def include(self, header: str) -> dict[str, Macro]:
        if header.replace("\\", "/") not in _STANDARD:
            # Under g++, windows.h leaves `min` and `max` to the library.
            return {n: m for n, m in super().include(header).items() if n not in {"min", "max"}}
        # One header of C++ brings in many of C's.
        added: dict[str, Macro] = {}
        for name in ("math", "float", "stdint", "errno", "inttypes"):
            added |= super().include(f"{name}.h")
        return added
