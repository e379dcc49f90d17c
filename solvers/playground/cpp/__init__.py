"""What only a program in C++ needs. The worker fetches it with `solvers.cpp`, as cpp.zip."""
