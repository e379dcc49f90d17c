"""The maze solvers that students read. The page shows each function, less its role comments."""
