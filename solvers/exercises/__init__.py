"""Exercises: what one declares, observing an answer to it, and judging what was observed."""
