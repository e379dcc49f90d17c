"""Chooses the translator for a program in C++'s files, which often hold plain C."""

import json
import pkgutil
import re
from contextlib import suppress
from dataclasses import replace

from solvers.c.errors import CodeError
from solvers.c.unit import Unit
from solvers.c.unit import translate as translate_c
from solvers.cpp.unit import CppUnit
from solvers.cpp.unit import translate as translate_cpp
from solvers.playground import c_calls
from solvers.playground.c_probe import blanked
from solvers.playground.cpp import calls
from solvers.tracing.listing import Listing

_ONLY_CPP = re.compile(
    r"\b(?:namespace|cout|cin|nullptr|template|vector\s*<|class\s+\w+\s*[{:])|::"
)
_WIDE = r"\b(?:double|float|long|u?int64_t)\b|\d[.]|[.]\d"
_DIFFERENCES = (
    # C takes `auto x` for an int.
    (r"\bauto\s+(?!(?:int|char|long|short|unsigned|float|double|struct)\b)",),
    # A character and a comparison are ints in C.
    (r"\bsizeof\s*(?:'|[(](?:[^();]|[(][^();]*[)])*(?:['<!?]|==|&&|[|][|]|(?<!-)>|true|false))",),
    # C++ has an `abs` and a `sqrt` for each type of number.
    (r"\babs\s*[(]", _WIDE),
    (r"\bfloat\b", r"\b(?:sqrt|pow|exp|log\d*|a?sin|a?cos|a?tan2?|hypot|cbrt)\s*[(]"),
    (r"\b__cplusplus\b",),
    (r"\bstruct\s+\w*\s*[{]\s*[}]",),
)
"""Each is the patterns that together show C that may mean something else in C++."""


def translate_either(listing: Listing, main: str) -> Unit:
    """Visual Studio and Dev-C++ name plain C `.cpp`, and let it be looser than g++ does. So what
    means the same in both languages runs as C. Any error is C++'s."""
    if _may_be_c(listing.source):
        with suppress(CodeError):
            return translate_c(listing, main=main)
    return translate_cpp(listing, main)


def _may_be_c(source: str) -> bool:
    code = re.sub(r'//[^\n]*|/[*].*?[*]/|"(?:\\.|[^"\\\n])*"', " ", source, flags=re.DOTALL)
    differs = any(all(re.search(each, code) for each in signs) for signs in _DIFFERENCES)
    return not differs and not _ONLY_CPP.search(blanked(source))


def calls_for(unit: Unit) -> list[str]:
    if isinstance(unit, CppUnit):
        return calls.suggested_calls(unit)
    return c_calls.suggested_calls(unit)


def main_for(unit: Unit, call: str) -> str:
    """Plain C may be given a list in either language's way: `{1, 2}` or `(int[]){1, 2}`."""
    if not isinstance(unit, CppUnit) and re.search(r"[(,]\s*[\[{]", call):
        unit = translate_cpp(replace(unit.listing, outline=None))
    if isinstance(unit, CppUnit):
        return calls.main_for(unit, call)
    return c_calls.main_for(unit, call)


def catalogue_for(locale: str) -> dict[str, str]:
    """The translations of C++'s messages, which the server packs beside this module."""
    return dict(json.loads(pkgutil.get_data(__package__, f"cpp.{locale}.json") or "{}"))
