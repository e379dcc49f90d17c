"""The first Run with nothing cached: its time against a start from source, and its bytes."""

import sys
from statistics import median

from solvers.standalone import standalone_program
from tests.bench.figure import Figure
from tests.support.code_page import CodePage
from tests.support.grids import CLASSIC_MAZE
from tests.support.server import Server

FROM_SOURCE = (sys.executable, "-m", "tests.bench.source_server")
WITHOUT_CPP = (sys.executable, "-m", "tests.bench.without_cpp_server")
_AS_CPP = "#include <iostream>\nusing namespace std;\n"


def first_run(open_lab, options, heading="", **how):
    """Milliseconds from opening the page to the end of the run."""
    lab = CodePage(open_lab("/code", wait_until="load", **how).page)
    lab.write(heading + standalone_program("all-paths", CLASSIC_MAZE, options))
    return lab.page.evaluate("probes.runToEnd().then(() => performance.now())")


def cpp_figures(open_lab, tries=5):
    """What C++ costs a student of C, and what it costs its own."""
    in_c = {"language": "c"}

    def measured(heading="", **how):
        responses = []
        taken = first_run(open_lab, in_c, heading, on_response=responses.append, **how)
        return taken, sum(int(each.headers.get("content-length", 0)) for each in responses)

    with Server(WITHOUT_CPP) as without:
        without.get("/code")
        runs = [(measured(), measured(site=without), measured(_AS_CPP)) for _ in range(tries)]
    c, floor, cpp = ([*map(median, zip(*each, strict=True))] for each in zip(*runs, strict=True))
    basis = f"{c[0] / 1000:.1f} s against {floor[0] / 1000:.1f} s on a site without C++"
    yield Figure("The first Run of C, beside C++", c[0] / floor[0], "x", 1.05, basis)
    basis = f"{c[1] / 1e6:.2f} MB against {floor[1] / 1e6:.2f} MB"
    yield Figure("Downloaded for it", c[1] / floor[1], "x", 1.001, basis)
    basis = f"{cpp[0] / 1000:.1f} s, with {(cpp[1] - c[1]) / 1000:.0f} kB more"
    yield Figure("The first Run of C++, against C", cpp[0] / c[0], "x", 1.5, basis)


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
