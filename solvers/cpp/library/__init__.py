"""The standard library. Importing a module enters what it offers in the registry."""

from solvers.cpp.library import algorithms, maps, pair, streams, strings, vector

__all__ = ["algorithms", "maps", "pair", "streams", "strings", "vector"]
