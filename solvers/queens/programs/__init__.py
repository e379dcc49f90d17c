"""The solvers that the page shows."""
