"""A program's trace and a question on it, as the teacher's page sends them."""

import io

from solvers.tracing.trace_file import playground_head, recorded
from tests.support.playground import run_own

SUM_DIGITS = """def sum_digits(n):
    if n < 10:
        return n
    return n % 10 + sum_digits(n // 10)

print("total", sum_digits(4729) * 1001)
"""
STOPPED = ("end", 0, "stopped", {})


def trace_of(run, steps=None):
    """With `steps`, it is cut short, as at a prompt."""
    file, events = io.BytesIO(), run.events if steps is None else [*run.events[:steps], STOPPED]
    head = playground_head(run.listing, run.boards) | {"program": {"input": "kept back"}}
    batches = (events[first : first + 2000] for first in range(0, len(events), 2000))
    list(recorded(batches, file, head))
    return file.getvalue()


def python_run(source=SUM_DIGITS):
    return run_own(source, "python")


def message(text, /, **params):
    return {"text": text, "params": params}


def verbatim(text):
    return message("{text}", text=text)


def question_at(step, /, **changes):
    right, wrong = {"type": "named", "name": "the-right-one"}, {"type": "call", "index": step + 4}
    held = {"name": "unwinds", "belief": verbatim("It unwinds."), "truth": verbatim("It waits.")}
    return {
        "kind": "value",
        "step": step,
        "picks": "choice",
        "prompt": message("Line {line}", line=verbatim("4")),
        "choices": [
            {"value": wrong, "label": verbatim("4")},
            {"value": right, "label": verbatim("22")},
        ],
        "key": {
            "accepted": [right],
            "shown_at": step + 9,
            "hint": verbatim("A hint."),
            "explanation": verbatim("The explanation."),
            "misconceptions": [held | {"value": wrong, "view": "stack"}],
        },
    } | changes
