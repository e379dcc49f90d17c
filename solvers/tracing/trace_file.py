"""Writes a trace file, and reads one for a class. docs/trace-format.md is its contract.

The page's reader also checks that each step can happen.
"""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

from solvers.errors import RefusalError
from solvers.i18n import translatable
from solvers.released_traces import with_roles
from solvers.tracing.events import Event
from solvers.tracing.listing import Listing, describe
from solvers.tracing.program import Program

FORMAT = "recursion-lab-trace"
VERSION, PLAYGROUND_VERSION = 1, 3
PLAYGROUND_PUZZLE = "code"

_MAX_UNPACKED_BYTES = 320 * 1024 * 1024
_MAX_LINE_BYTES = 8 * 1024 * 1024
_USUAL_LINE_BYTES = 1024 * 1024
"""Steps are written in lines of at most this, since a reader can pause only between lines."""
_MAX_LINES = 100_000
_HEAD_TYPES = {
    "puzzle": str,
    "solver": str,
    "grid": str,
    "settings": dict,
    "listing": dict,
    "boards": list,
}

_encode = json.JSONEncoder(separators=(",", ":")).encode


def head_of(puzzle: str, solver: str, program: Program) -> dict[str, object]:
    fields = {"puzzle": puzzle, "solver": solver, "grid": "/".join(program.grid)}
    # An iterative solver's objects and focus came with the version of students' programs.
    version = PLAYGROUND_VERSION if program.listing.is_iterative else VERSION
    return {"version": version, **fields, "settings": program.settings, **program.header()}


def playground_head(listing: Listing, boards: list[dict[str, Any]]) -> dict[str, object]:
    """For a student's own program."""
    fields = {
        "version": PLAYGROUND_VERSION,
        "puzzle": PLAYGROUND_PUZZLE,
        "solver": listing.language,
        "grid": "",
    }
    return fields | {"settings": {}, "listing": describe(listing), "boards": boards}


def recorded(
    batches: Iterable[list[Event]], file: BinaryIO, head: dict[str, object]
) -> Iterator[list[Event]]:
    """Passes a run's batches on, writing each to the file as it goes by."""
    checksum = steps = size = 0
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as packed:

        def write_line(line: bytes) -> None:
            nonlocal checksum, size
            checksum, size = zlib.crc32(line, checksum), size + len(line)
            if size > _MAX_UNPACKED_BYTES:
                text = translatable(
                    "The trace passes the limit of {limit} MiB after step {steps:,}, so it was "
                    "not saved. Lower --max-steps."
                )
                raise RefusalError("too-large", text, limit=_MAX_UNPACKED_BYTES >> 20, steps=steps)
            packed.write(line)

        write_line(_line_of({"format": FORMAT, **head, "bookmarks": []}))
        for batch in batches:
            for line in _lines_of_steps(batch):
                write_line(line)
            steps += len(batch)
            yield batch
        write_line(_line_of({"steps": steps, "crc32": checksum}))


def _line_of(value: object) -> bytes:
    return f"{_encode(value)}\n".encode()


def _lines_of_steps(batch: list[Event]) -> list[bytes]:
    line, half = _line_of(batch), len(batch) // 2
    if len(line) <= _USUAL_LINE_BYTES or not half:
        return [line]
    return [*_lines_of_steps(batch[:half]), *_lines_of_steps(batch[half:])]


def read_head(file: bytes) -> dict[str, Any]:
    _, head = next(_lines(file))
    match head:
        case {"format": found, "version": int(version)} if found == FORMAT:
            has_fields = all(isinstance(head.get(name), kind) for name, kind in _HEAD_TYPES.items())
            if has_fields and version <= PLAYGROUND_VERSION:
                return with_roles(head)
    raise _damaged()


def read_batches(file: bytes) -> Iterator[list[Event]]:
    checksum = steps = 0
    for number, (line, value) in enumerate(_lines(file)):
        if isinstance(value, list) and all(isinstance(event, list) and event for event in value):
            steps += len(value)
            yield list(map(tuple, value))
        elif number > 0:
            if value == {"steps": steps, "crc32": checksum}:
                return
            break
        checksum = zlib.crc32(line, checksum)
    raise _damaged()


def _lines(file: bytes) -> Iterator[tuple[bytes, Any]]:
    plain = io.BytesIO(file)
    room = _MAX_UNPACKED_BYTES
    with gzip.GzipFile(fileobj=plain) if file.startswith(b"\x1f\x8b") else plain as source:
        for _ in range(_MAX_LINES):
            try:
                line = source.readline(min(room, _MAX_LINE_BYTES))
                value = json.loads(line)
            except (OSError, EOFError, zlib.error, ValueError, RecursionError):
                raise _damaged() from None
            room -= len(line)
            yield line, value


def _damaged() -> RefusalError:
    return RefusalError("bad-trace", translatable("This is not a whole trace, or it is too large."))
