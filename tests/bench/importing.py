import threading
from functools import partial
from urllib.request import ProxyHandler, Request, build_opener

from solvers.catalogue import GRID_CODECS
from solvers.errors import RefusalError
from solvers.grid_io.importing import export_grid
from solvers.mazegen.rules import generate
from tests.bench.figure import Figure, best_seconds, percentile
from tests.bench.load import round_trips
from tests.support.files import picture_of, read, saved, workbook
from tests.support.grids import open_room
from tests.support.server import Server, Wire

SIDES = (81, 255)
"""Ten times as many cells."""

SECONDS = 6

HOSTILE = {
    "brackets that never pair": lambda size: "[" * 99 + ")" * size,
    "one small array after another": lambda size: "[1]" * (size // 3),
    "an array that never ends": lambda size: "[" + "1," * (size // 2),
    "an array that is too large": lambda size: str([[0, 1] * 400] * (size // 2400 + 1)),
    "a CSV that is too large": lambda size: ("0,1," * 500 + "\n") * (size // 2001 + 1),
    "quotes and backslashes": lambda size: "(" + '"\\' * (size // 2),
    "lines of prose": lambda size: "There is no maze in this line of the text.\n" * (size // 43),
    "lines of sizes": lambda size: ("12 34" + " " * 36 + "\n") * (size // 42 + 300),
}
HOSTILE_BYTES = 1_980_000


def refuse(data):
    try:
        read(data)
    except RefusalError:
        return
    raise AssertionError("It was read as a grid.")


def files_of(side):
    rows = generate("division", side, side, 1, 0)
    grid = "/".join(rows)
    texts = {form: export_grid(grid, GRID_CODECS["maze"], form) for form in ("text", "csv", "c")}
    picture, book = saved(picture_of(grid, 7)), workbook(rows, fills={"#": "000000", ".": None})
    return texts | {"picture": picture, "workbook": book}


def keep_uploading(server, data, enough):
    headers = {"Content-Type": "application/octet-stream"}
    while not enough.is_set():
        upload = Request(f"{server.url}/grids/import?kind=maze", data, headers)
        with build_opener(ProxyHandler({})).open(upload, timeout=60) as reply:
            assert b'"rows"' in reply.read()


def figures(tiny=False):
    small, large = map(files_of, (5, 15) if tiny else SIDES)
    for name in small:
        few, many = (best_seconds(partial(read, files[name]), 3) for files in (small, large))
        basis = f"{many * 1000:.0f} ms against {few * 1000:.0f} ms"
        yield Figure(f"Reading ten times the cells, {name}", many / few, "x", 15, basis)

    ordinary = best_seconds(partial(read, large["csv"]), 3)
    for name, make in HOSTILE.items():
        seconds = best_seconds(partial(refuse, make(3000 if tiny else HOSTILE_BYTES).encode()), 3)
        basis = f"{seconds * 1000:.0f} ms against {ordinary * 1000:.0f} ms to read the largest CSV"
        yield Figure(f"Refusing {name}", seconds / ordinary, "x", 3, basis)

    with Server() as server, Wire(server.port) as wire:
        wire.ask("start", {"run": 1, "solver": "all-paths", "grid": open_room(8)})
        alone = percentile(round_trips(wire, 0.1 if tiny else 2), 0.99)
        enough = threading.Event()
        job = {"target": keep_uploading, "args": (server, large["workbook"], enough)}
        uploaders = [threading.Thread(**job) for _ in range(1 if tiny else 4)]
        for uploader in uploaders:
            uploader.start()
        times = round_trips(wire, 0.3 if tiny else SECONDS)
        enough.set()
        for uploader in uploaders:
            uploader.join()
    name = "A round trip while four upload the largest workbook, p99"
    yield Figure(name, percentile(times, 0.99), " ms", 100, f"{alone:.1f} ms alone")
