import threading
from functools import partial
from urllib.request import ProxyHandler, Request, build_opener

from solvers.build.rules import generate
from solvers.catalogue import EXCHANGES
from solvers.importing import export_grid
from tests.bench.figure import Figure, best_seconds, percentile
from tests.bench.load import round_trips
from tests.support.files import picture_of, read, saved, workbook
from tests.support.grids import open_room
from tests.support.server import Server, Wire

SIDES = (81, 255)
"""Ten times as many cells."""

SECONDS = 6


def files_of(side):
    rows = generate("division", side, side, 1, 0)
    grid = "/".join(rows)
    texts = {form: export_grid(grid, EXCHANGES["maze"], form) for form in ("text", "csv", "c")}
    picture, book = saved(picture_of(grid, 7)), workbook(rows, fills={"#": "000000", ".": None})
    return texts | {"picture": picture, "workbook": book}


def keep_uploading(server, data, enough):
    headers = {"Content-Type": "application/octet-stream"}
    while not enough.is_set():
        upload = Request(f"{server.url}/grids/import?kind=maze", data, headers)
        with build_opener(ProxyHandler({})).open(upload, timeout=60) as reply:
            assert b'"rows"' in reply.read()


def figures():
    small, large = map(files_of, SIDES)
    for name in small:
        few, many = (best_seconds(partial(read, files[name]), 3) for files in (small, large))
        basis = f"{many * 1000:.0f} ms against {few * 1000:.0f} ms"
        yield Figure(f"Reading ten times the cells, {name}", many / few, "x", 15, basis)

    with Server() as server, Wire(server.port) as wire:
        wire.ask("start", {"run": 1, "solver": "all-paths", "grid": open_room(8)})
        alone = percentile(round_trips(wire, 2), 0.99)
        enough = threading.Event()
        job = {"target": keep_uploading, "args": (server, large["workbook"], enough)}
        uploaders = [threading.Thread(**job) for _ in range(4)]
        for uploader in uploaders:
            uploader.start()
        times = round_trips(wire, SECONDS)
        enough.set()
        for uploader in uploaders:
            uploader.join()
    name = "A round trip while four upload the largest workbook, p99"
    yield Figure(name, percentile(times, 0.99), " ms", 100, f"{alone:.1f} ms alone")
