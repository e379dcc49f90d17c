"""Supplies the roles of a trace that was saved before listings had them.

Released source can no longer change, so here alone its text is a safe guide. For each puzzle,
released_roles.json lists pieces of text, and a line has the roles of the first that it contains.
The page reads the same table, in static/src/trace/file/released.ts.
"""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from solvers.tracing.roles import HELPER, lines_by_role

_MAX_LINES = 100
"""No released listing is as long, and an uploaded one may be of any length."""


def with_roles(head: dict[str, Any]) -> dict[str, Any]:
    listing, rules = head["listing"], _rules_by_puzzle().get(head["puzzle"])
    if not rules or isinstance(listing.get("roles"), dict):
        return head
    lines = str(listing.get("source")).split("\n", _MAX_LINES)[:_MAX_LINES]
    return head | {"listing": listing | {"roles": lines_by_role(tuple(_roles_of(lines, rules)))}}


def _roles_of(lines: list[str], rules: list[list[str]]) -> Iterator[tuple[str, ...]]:
    in_helper = False
    for line in lines:
        roles = tuple(next((names for text, names in rules if text in line), "").split())
        is_body = line.startswith(" ")
        in_helper = in_helper if is_body else HELPER in roles
        yield () if is_body and in_helper else roles


@cache
def _rules_by_puzzle() -> dict[str, list[list[str]]]:
    return dict(json.loads((files("solvers") / "released_roles.json").read_bytes()))
