"""The part of C's library that a first course uses. Each module declares its own functions."""

from solvers.c.library import calendar, general, maths, stdio, texts, unix, windows
from solvers.c.library.declaring import ANY, SIGNATURES, TEXT, WAITING, bound_to
from solvers.c.library.process import Process

__all__ = [
    "ANY",
    "SIGNATURES",
    "TEXT",
    "WAITING",
    "Process",
    "bound_to",
    "calendar",
    "general",
    "maths",
    "stdio",
    "texts",
    "unix",
    "windows",
]
