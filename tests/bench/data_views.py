import random
import tempfile
from pathlib import Path

from tests.bench.figure import Figure, percentile
from tests.bench.page import opener
from tests.bench.replay import held_bytes, load
from tests.support.data_programs import MERGE_SORT, balanced_tree, write_trace


def programs(size):
    data = random.Random(1).sample(range(size), size)
    yield f"a merge sort of {size:,}", f"{MERGE_SORT}data = {data}\nmerge_sort(data)\n"
    yield f"a tree of {size:,} nodes", balanced_tree(size)


def seek(lab, steps, count):
    """The wait and the work of each of some random seeks."""
    lab.page.locator(".data-views li").first.wait_for(state="attached")
    targets = random.Random(1).choices(range(steps), k=count)
    times = lab.page.evaluate("steps => probes.seeks(steps)", targets)
    lab.shows(step=targets[-1])
    return zip(*times, strict=True)


def figures(tiny=False):
    size, seeks = (8, 2) if tiny else (1000, 150)
    with tempfile.TemporaryDirectory() as folder, opener() as open_lab:
        path = Path(folder, "program.py")
        for (title, source), (_, small) in zip(programs(size), programs(8), strict=True):
            lab = open_lab("/replay")
            frame = 1000 / lab.page.evaluate("probes.framesASecond(500)")
            # A small run first loads and compiles the panels, which is no cost of a step.
            few = len(write_trace(path, small))
            seek(load(lab, path, few), few, seeks)
            before = held_bytes(lab.page)
            steps = len(write_trace(path, source))
            wait, work = (
                percentile(each, 0.95) for each in seek(load(lab, path, steps), steps, seeks)
            )
            basis = f"{wait:.1f} ms, with {work:.1f} ms of work, a frame being {frame:.1f} ms"
            yield Figure(f"A seek in {title}, p95", wait / frame, " frames", 2, basis)
            grown = held_bytes(lab.page) - before
            basis = f"{grown / 1e6:.2f} MB for {steps} steps"
            yield Figure(f"Browser memory a step, {title}", grown / steps, " bytes", 60, basis)
