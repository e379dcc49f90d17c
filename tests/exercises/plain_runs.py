"""Runs an exercise's answer in plain Python, which is quick and owes nothing to the checker."""

import re
from functools import cache

from solvers.playground.python.judge import build_tree

FAILED = object()
_MAX_TICKS = 50_000
"""Calls, and turns of loops: a mutant may append to the list that it loops over."""


@cache
def _compiled_arguments(call):
    return compile(f"[{call[call.index('(') + 1 : -1]}]", "input", "eval")


def plain_runner(source, harness):
    """A function from an input to its result, or to FAILED. Raises SyntaxError."""
    bounded = re.sub(r"(?m)^( *)(def|for) .*:$", r"\g<0>\n\1    tick()", source)
    code = compile(bounded, "answer", "exec")

    def run(call):
        words, arguments = [], eval(_compiled_arguments(call))
        names = {
            "tick": iter(range(_MAX_TICKS)).__next__,
            "print": lambda *values, **_: words.extend(map(str, values)),
        }
        if "nodes" in harness:
            arguments = list(map(build_tree, arguments))
        try:
            exec(code, names)
            value = names[harness["function"]](*arguments)
            match harness["result"]:
                case "words":
                    return words
                case "argument":
                    return arguments[0]
                case "any-order":
                    return sorted(value)
                case "sets":
                    return sorted(map(sorted, value))
        except Exception:  # noqa: BLE001 - a mutant may fail in any way
            return FAILED
        return value

    return run
