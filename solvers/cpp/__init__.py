"""A first course's C++, translated to Python on top of `solvers.c`."""
