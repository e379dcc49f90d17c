import multiprocessing
import threading
import time

from tests.bench.figure import Figure, percentile
from tests.support.grids import open_room
from tests.support.server import Server, Wire
from webapp.live.limits import PULL_EVENTS


def pull_flat_out(port, ready, deadline):
    with Wire(port) as wire:
        wire.ask("start", {"run": 1, "solver": "all-paths", "grid": open_room(8)})
        wire.send("pull", {"run": 1, "count": PULL_EVENTS})
        ready.release()
        while time.monotonic() < deadline:
            assert "next" in wire.ask("pull", {"run": 1, "count": PULL_EVENTS})


def crowd(port, ready, pullers, seconds):
    deadline = time.monotonic() + seconds * 1.25
    for _ in range(pullers):
        threading.Thread(target=pull_flat_out, args=(port, ready, deadline)).start()


def round_trips(wire, seconds):
    """Milliseconds for one batch, asked for as a page that is playing would."""
    times, deadline = [], time.monotonic() + seconds
    while (began := time.monotonic()) < deadline:
        wire.ask("pull", {"run": 1})
        times.append((time.monotonic() - began) * 1000)
        time.sleep(0.005)
    return times


def figures(tiny=False):
    pullers, seconds = (2, 0.2) if tiny else (30, 8)
    with Server() as server, Wire(server.port) as wire:
        wire.ask("start", {"run": 1, "solver": "all-paths", "grid": open_room(8)})
        alone = percentile(round_trips(wire, seconds / 4), 0.99)
        ready = multiprocessing.Semaphore(0)
        others = multiprocessing.Process(target=crowd, args=(server.port, ready, pullers, seconds))
        others.start()
        assert all(ready.acquire(timeout=30) for _ in range(pullers))
        times = round_trips(wire, seconds)
        others.join()
    basis = f"{len(times)} trips; {alone:.1f} ms alone"
    name = f"Another client's round trip while {pullers} pull flat out, p99"
    yield Figure(name, percentile(times, 0.99), " ms", 100, basis)
