"""Does one job on a grid. A process of its own cannot stall the runs, or crash the server."""

import base64
from typing import Any

from solvers.catalogue import GRID_CODECS, puzzle_of
from solvers.grid_io.importing import export_grid, import_grid
from solvers.grid_io.legend import Choices, colour_name
from webapp.common import file_jobs

_MAX_NAME_LENGTH = 40


def _import(job: dict[str, Any], data: bytes) -> dict[str, object]:
    choices = Choices(job["board"], job["roles"], swap_ends=job["swap"])
    imported = import_grid(data, GRID_CODECS[job["kind"]], choices)
    reading, table = imported.reading, imported.boards[imported.number - 1]
    names = {symbol: colour_name(table, symbol) for symbol in reading.roles}
    return {
        "boards": [table.name[:_MAX_NAME_LENGTH] for table in imported.boards],
        "board": imported.number,
        "rows": list(reading.grid),
        "legend": list(reading.roles.items()),
        "colours": {symbol: file_jobs.plain(name) for symbol, name in names.items() if name},
        "notes": [file_jobs.plain(note.message) for note in reading.notes],
        "error": reading.error and file_jobs.plain_error(reading.error),
    }


def _export(job: dict[str, Any], data: bytes) -> dict[str, object]:
    written = export_grid(data.decode(errors="replace"), GRID_CODECS[job["kind"]], job["to"])
    return {"file": base64.b64encode(written).decode()}


def _generate(job: dict[str, Any], _data: bytes) -> dict[str, object]:
    generate = puzzle_of(job["solver"]).generate
    sizes = (job[name] for name in ("rows", "cols", "seed", "loops"))
    return {"rows": generate(job["solver"], *sizes) if generate else []}


def _work(job: dict[str, Any], data: bytes) -> dict[str, object]:
    return {"import": _import, "export": _export, "generate": _generate}[job["work"]](job, data)


if __name__ == "__main__":
    file_jobs.do(_work)
