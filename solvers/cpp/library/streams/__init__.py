"""iostream, iomanip, fstream and sstream, on the streams of C's library."""

from solvers.cpp.library.streams import files, manipulators, reading, status, writing

__all__ = ["files", "manipulators", "reading", "status", "writing"]
