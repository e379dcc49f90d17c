"""Writes a trace file. docs/trace-format.md is its contract; the page has the reader."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from solvers.tracing.events import Event
from solvers.tracing.listing import describe
from solvers.tracing.program import Program

FORMAT = "recursion-lab-trace"
VERSION = 1

_encode = json.JSONEncoder(separators=(",", ":")).encode


def recorded(
    batches: Iterable[list[Event]], file: BinaryIO, puzzle: str, solver: str, program: Program
) -> Iterator[list[Event]]:
    """Passes a run's batches on, writing each to the file as it goes by."""
    checksum = steps = 0
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as packed:

        def write_line(value: object) -> None:
            nonlocal checksum
            line = f"{_encode(value)}\n".encode()
            checksum = zlib.crc32(line, checksum)
            packed.write(line)

        write_line(
            {
                "format": FORMAT,
                "version": VERSION,
                "puzzle": puzzle,
                "solver": solver,
                "grid": "/".join(program.grid),
                "settings": program.settings,
                "listing": describe(program.listing),
                "boards": program.describe_boards(),
                "bookmarks": [],
            }
        )
        for batch in batches:
            write_line(batch)
            steps += len(batch)
            yield batch
        write_line({"steps": steps, "crc32": checksum})
