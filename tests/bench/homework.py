"""Homework's figures. Each part is a module with a function `homework_figures(tiny)`."""

from tests.bench import homework_server, homework_table

PARTS = (homework_server, homework_table)


def figures(tiny=False):
    for part in PARTS:
        yield from part.homework_figures(tiny)
