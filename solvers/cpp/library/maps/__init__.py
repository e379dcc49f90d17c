"""`map` and `set`, with their unordered and multi forms."""

from solvers.cpp.library.maps import hashing, methods, positions

__all__ = ["hashing", "methods", "positions"]
