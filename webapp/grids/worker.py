"""Does one job and exits. A process of its own cannot stall the runs, or crash the server.

It reads a line of JSON and then the file from standard input, and prints JSON.
"""

import base64
import json
import sys
from typing import Any

from solvers.catalogue import GRID_CODECS, puzzle_of
from solvers.errors import RefusalError
from solvers.grid_io.importing import export_grid, import_grid
from solvers.grid_io.legend import Choices, colour_name
from solvers.i18n import Message

_MAX_NAME_LENGTH = 40


def _plain(message: Message) -> dict[str, object]:
    params = {
        name: _plain(value) if isinstance(value, Message) else value
        for name, value in message.params.items()
    }
    return {"text": message.text, "params": params}


def _plain_error(refusal: RefusalError) -> dict[str, object]:
    return {"code": refusal.code, **_plain(refusal.message)}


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
        "colours": {symbol: _plain(name) for symbol, name in names.items() if name},
        "notes": [_plain(note.message) for note in reading.notes],
        "error": reading.error and _plain_error(reading.error),
    }


def _export(job: dict[str, Any], data: bytes) -> dict[str, object]:
    written = export_grid(data.decode(errors="replace"), GRID_CODECS[job["kind"]], job["to"])
    return {"file": base64.b64encode(written).decode()}


def _generate(job: dict[str, Any], _data: bytes) -> dict[str, object]:
    generate = puzzle_of(job["solver"]).generate
    sizes = (job[name] for name in ("rows", "cols", "seed", "loops"))
    return {"rows": generate(job["solver"], *sizes) if generate else []}


def main() -> None:
    job = json.loads(sys.stdin.buffer.readline())
    work = {"import": _import, "export": _export, "generate": _generate}[job["work"]]
    try:
        result = work(job, sys.stdin.buffer.read())
    except RefusalError as refusal:
        result = {"error": _plain_error(refusal)}
    print(json.dumps(result))


if __name__ == "__main__":
    main()
