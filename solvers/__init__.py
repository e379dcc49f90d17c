"""Puzzles, their solvers and the tracer, with no Flask and no sockets.

Every module here is private: docs/architecture.md lists what programs may rely on.
"""
