import random
import time
from functools import partial

from solvers.playground.job import Job
from solvers.playground.programs import read_program
from tests.bench.figure import Figure, best_seconds

FIBONACCI = """
def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)

fib({size})
"""
MERGE_SORT = """
def merge_sort(a, lo, hi):
    if hi - lo < 2:
        return
    mid = (lo + hi) // 2
    merge_sort(a, lo, mid)
    merge_sort(a, mid, hi)
    merged, i, j = [], lo, mid
    while i < mid or j < hi:
        if j == hi or (i < mid and a[i] <= a[j]):
            merged.append(a[i])
            i += 1
        else:
            merged.append(a[j])
            j += 1
    for k in range(lo, hi):
        a[k] = merged[k - lo]

data = {data}
merge_sort(data, 0, len(data))
"""
cpu_seconds = partial(best_seconds, clock=time.process_time)


def trace(program):
    job = Job(len)
    program.run(job)
    return job.steps


def nanoseconds_a_step(size, repeats):
    source = MERGE_SORT.format(data=random.Random(1).sample(range(size), size))
    program = read_program(source, "python")
    return cpu_seconds(partial(trace, program), repeats) * 1e9 / trace(program)


def figures(tiny=False):
    size, items, repeats = (5, 5, 1) if tiny else (22, 500, 7)
    source = FIBONACCI.format(size=size)
    code = compile(source, "<plain>", "exec")
    # Windows counts CPU time in steps of 16 ms, so a plain run is too short to time alone.
    plain = cpu_seconds(lambda: [exec(code, {}) for _ in range(30)], repeats) / 30
    traced = cpu_seconds(partial(trace, read_program(source, "python")), repeats)
    basis = f"{traced * 1000:.0f} ms against {plain * 1000:.1f} ms"
    name = "A student's fib(22), traced against plain"
    yield Figure(name, traced / max(plain, 1e-9), "x", 100, basis)

    small, large = (
        nanoseconds_a_step(items, repeats),
        nanoseconds_a_step(10 * items, 1 + 2 * (not tiny)),
    )
    basis = f"{large:.0f} ns with {10 * items:,} items against {small:.0f} ns"
    name = "Time a step in a student's merge sort, with ten times the data"
    yield Figure(name, large / max(small, 1e-9), "x", 2, basis)
