"""A room in which each student asks for a question deep in a long run."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

from tests.bench.figure import Figure
from tests.support.classroom import Visitor
from tests.support.grids import open_room
from tests.support.server import Server


def ask(server, grid, step):
    """Whether a question came. A page would ask again if told `busy`; here that is a refusal."""
    body = json.dumps({"solver": "all-paths", "grid": grid, "step": step, "asked": ""}).encode()
    headers = {"Content-Type": "application/json"}
    reply = Visitor(server.url).fetch("/teach/question", body, headers)[1]
    return bool(json.loads(reply).get("question"))


def figures(tiny=False):
    students, last_step = (4, 40_000) if tiny else (60, 950_000)
    # No two are at the same step, so none can be given another's question.
    steps = [last_step - number * last_step // (4 * students) for number in range(students)]
    with Server() as server, ThreadPoolExecutor(students) as pool:
        began = time.perf_counter()
        assert ask(server, open_room(9), last_step)
        alone = time.perf_counter() - began

        began = time.perf_counter()
        answered = list(pool.map(lambda step: ask(server, open_room(8), step), steps))
        together = time.perf_counter() - began
    name = f"{students} students ask for a question at steps {steps[-1]:,} to {last_step:,}"
    yield Figure(f"{name}: refused", answered.count(False), "", 0, "all at once, on one run")
    basis = f"{together:.1f} s; one student alone, {alone:.1f} s"
    yield Figure("The last of them is answered, against one alone", together / alone, "x", 5, basis)
