"""The files that a command reads and writes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from solvers.errors import RefusalError
from solvers.grid_io.finding import MAX_FILE_BYTES
from solvers.i18n import translatable


def read_bytes(name: str) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError as error:
        missing = translatable("There is no file {name}.")
        raise RefusalError("unreadable", missing, name=name) from error
    except OSError as error:
        raise RefusalError(
            "unreadable",
            translatable("Cannot read {name}: {reason}"),
            name=name,
            reason=str(error.strerror),
        ) from error


@contextmanager
def replacing(name: str, *never: str) -> Iterator[BinaryIO]:
    """A file that takes the name only once it is whole, so a failure spoils no earlier one."""
    target = Path(name).resolve()
    if name == "-" or target.is_dir() or any(target == Path(each).resolve() for each in never):
        text = translatable("{name} cannot take the trace: name a file of its own.")
        raise RefusalError("unwritable", text, name=name)
    # A device or a pipe is written in place; renaming would remove it.
    in_place = target.exists() and not target.is_file()
    draft = target if in_place else target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            yield file
        if not in_place:
            draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        text = translatable("Cannot write {name}: {reason}")
        raise RefusalError("unwritable", text, name=name, reason=str(error.strerror)) from error
    finally:
        if not in_place:
            with suppress(OSError):
                draft.unlink()
