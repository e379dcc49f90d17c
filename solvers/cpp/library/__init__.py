"""The standard library. Importing a module enters what it offers in the registry."""

from solvers.cpp.library import (
    algorithms,
    function,
    maps,
    numerals,
    pair,
    streams,
    string_ranges,
    strings,
    vector,
)

__all__ = [
    "algorithms",
    "function",
    "maps",
    "numerals",
    "pair",
    "streams",
    "string_ranges",
    "strings",
    "vector",
]
