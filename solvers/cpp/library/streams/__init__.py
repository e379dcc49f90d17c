"""iostream, iomanip, fstream and sstream, on the streams of C's library."""

from solvers.cpp.library.streams import (
    files,
    manipulators,
    printing_iterator,
    reading,
    redirecting,
    status,
    writing,
)

__all__ = [
    "files",
    "manipulators",
    "printing_iterator",
    "reading",
    "redirecting",
    "status",
    "writing",
]
