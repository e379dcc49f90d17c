import random
import tempfile
from pathlib import Path
from statistics import mean

from solvers.catalogue import prepare
from solvers.tracing.trace_file import head_of, recorded
from solvers.tracing.tracer import MAX_STEPS, Run
from tests.bench.figure import Figure, percentile
from tests.bench.page import opener
from tests.support.grids import open_room

PANELS = ("Stack", "Tree", "Moments")


def write_trace(path, side, max_steps=MAX_STEPS):
    program = prepare("all-paths", open_room(side), {})
    head = head_of("maze", "all-paths", program)
    with path.open("wb") as file:
        return sum(map(len, recorded(Run(program, max_steps).batches(), file, head)))


def load(lab, path, steps):
    lab["trace-file"].set_input_files(path)
    lab.press("End")
    lab.shows(step=steps)
    return lab


def seek_times(lab, steps, seeks):
    """The p95 of the wait and of the work, behind whichever tab is slowest."""
    dice, waits, works = random.Random(1), [], []
    for panel in PANELS:
        lab.tab(panel)
        lab.page.wait_for_load_state("networkidle")
        targets = [dice.randrange(steps) for _ in range(seeks)]
        wait, work = zip(*lab.page.evaluate("steps => probes.seeks(steps)", targets), strict=True)
        lab.shows(step=targets[-1])
        waits.append(percentile(wait, 0.95))
        works.append(percentile(work, 0.95))
    return max(waits), max(works)


def held_bytes(page):
    browser = page.context.new_cdp_session(page)
    browser.send("HeapProfiler.collectGarbage")
    usage = browser.send("Runtime.getHeapUsage")
    return usage["usedSize"] + usage["backingStorageSize"]


def back_against_step(lab, steps, presses):
    lab.tab("Stack")
    lab.scrub(steps // 2)
    step, back = (
        mean(work for _, work in lab.page.evaluate(f"probes.presses('{control}', {presses})"))
        for control in ("step", "back")
    )
    return Figure(
        "Back against Step", back / step, "x", 1.5, f"{back:.2f} ms against {step:.2f} ms"
    )


def figures(tiny=False):
    side, seeks, presses = (3, 2, 2) if tiny else (5, 150, 200)
    with tempfile.TemporaryDirectory() as folder, opener() as open_lab:
        whole, tenth = Path(folder, "whole"), Path(folder, "tenth")
        steps = write_trace(whole, side)
        few = write_trace(tenth, side, steps // 10)
        _, short_work = seek_times(load(open_lab("/replay"), tenth, few), few, seeks)

        lab = open_lab("/replay")
        frame, empty = 1000 / lab.page.evaluate("probes.framesASecond(500)"), held_bytes(lab.page)
        wait, work = seek_times(load(lab, whole, steps), steps, seeks)
        basis = f"{wait:.1f} ms, a frame being {frame:.1f} ms"
        yield Figure("A random seek in the open 5x5, p95", wait / frame, " frames", 2, basis)
        basis = f"{work:.1f} ms of work against {short_work:.1f} ms"
        yield Figure("The same against a trace a tenth as long", work / short_work, "x", 2, basis)
        yield back_against_step(lab, steps, presses)
        grown = held_bytes(lab.page) - empty
        basis = f"{grown / 1e6:.1f} MB for {steps} steps"
        yield Figure("Browser memory a step", grown / steps, " bytes", 32, basis)
        size = lab.download("Save trace").stat().st_size / 1e6
        basis = f"{whole.stat().st_size / 1e6:.2f} MB from the command line"
        yield Figure("The open 5x5 as a file", size, " MB", 5, basis)
