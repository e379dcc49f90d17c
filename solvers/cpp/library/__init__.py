"""The standard library. Importing a module enters what it offers in the registry."""

from solvers.cpp.library import (
    adaptors,
    algorithms,
    array,
    copying,
    deque,
    function,
    maps,
    maths,
    numerals,
    pair,
    streams,
    string_ranges,
    strings,
    utility,
    vector,
)

__all__ = [
    "adaptors",
    "algorithms",
    "array",
    "copying",
    "deque",
    "function",
    "maps",
    "maths",
    "numerals",
    "pair",
    "streams",
    "string_ranges",
    "strings",
    "utility",
    "vector",
]
