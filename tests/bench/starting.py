"""The first Run with nothing cached: its time against a start from source, and its bytes."""

import sys
from statistics import median

from solvers.standalone import standalone_program
from tests.bench.figure import Figure
from tests.support.code_page import CodePage
from tests.support.grids import CLASSIC_MAZE
from tests.support.server import Server

FROM_SOURCE = (sys.executable, "-m", "tests.bench.source_server")


def first_run(open_lab, options, **how):
    """Milliseconds from opening the page to the end of the run."""
    lab = CodePage(open_lab("/code", wait_until="load", **how).page)
    lab.write(standalone_program("all-paths", CLASSIC_MAZE, options))
    return lab.page.evaluate("probes.runToEnd().then(() => performance.now())")


def start_figures(open_lab, languages):
    responses = []
    first_run(open_lab, {}, on_response=responses.append)
    total = sum(int(each.headers.get("content-length", 0)) for each in responses)
    yield Figure("Downloaded for the first Run", total / 1e6, " MB", 7.5, f"{len(responses)} files")

    with Server(FROM_SOURCE) as from_source:
        from_source.get("/code")  # A server packs the runtime when it is first asked.
        for name, options in languages:
            tries = [
                (first_run(open_lab, options), first_run(open_lab, options, site=from_source))
                for _ in range(3)
            ]
            taken, floor = map(median, zip(*tries, strict=True))
            basis = f"{taken / 1000:.1f} s against {floor / 1000:.1f} s with nothing precompiled"
            yield Figure(f"The first Run, nothing cached, {name}", taken / floor, "x", 0.5, basis)
