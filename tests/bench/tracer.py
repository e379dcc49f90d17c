from functools import partial

from solvers.catalogue import prepare
from solvers.tracing.tracer import MAX_STEPS, Run
from tests.bench.figure import Figure, best_seconds
from tests.support.grids import empty_field, open_room
from tests.support.running import untraced
from webapp.live.limits import BATCH_EVENTS


def trace(program, max_steps=MAX_STEPS, use=len):
    run = Run(program, max_steps)
    while batch := run.take(BATCH_EVENTS):
        use(batch)
    return run.steps


def nanoseconds_a_step(program, max_steps=MAX_STEPS):
    return best_seconds(partial(trace, program, max_steps), 3) * 1e9 / trace(program, max_steps)


def figures(tiny=False):
    room_side, deep_side, shallow_side, steps = (3, 9, 3, 100) if tiny else (5, 256, 81, 300_000)
    room = prepare("all-paths", open_room(room_side), {})
    field = prepare("reveal", empty_field(deep_side), {"click": "0,0"})
    for name, program in (("open 5x5", room), ("empty 256x256", field)):
        plain = best_seconds(lambda program=program: untraced(program)[1]())
        traced = best_seconds(partial(trace, program))
        basis = f"{traced * 1000:.0f} ms against {plain * 1000:.0f} ms"
        yield Figure(f"Traced against untraced, {name}", traced / plain, "x", 25, basis)

    endless = prepare("all-paths", open_room(7), {})
    shallow = prepare("reveal", empty_field(shallow_side), {"click": "0,0"})
    pairs = {
        "long": (nanoseconds_a_step(endless, steps), nanoseconds_a_step(endless, 10 * steps)),
        "deep": (nanoseconds_a_step(shallow), nanoseconds_a_step(field)),
    }
    for name, (small, large) in pairs.items():
        basis = f"{large:.0f} ns against {small:.0f} ns"
        yield Figure(f"Time a step, ten times as {name}", large / small, "x", 1.5, basis)
