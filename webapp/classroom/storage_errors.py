"""Finds the cause of a database's error, and says what can be done about it."""

import errno
import shutil
import sqlite3
from enum import Enum
from pathlib import Path

from sqlalchemy import exc

from solvers.i18n import Message, translatable

_MIN_FREE_BYTES = 256 * 1024
_POSTGRES_DISK_FULL = "53100"


class DamagedError(Exception):
    """What the database holds is not what was written to it."""


class Cause(Enum):
    DAMAGED = translatable(
        "The file of classes, {place}, is damaged. It has been kept, and everything "
        "but classes still works. Stop Recursion Lab, move the file to another folder, put a "
        "backup in its place if you have one, and start again."
    )
    FULL = translatable(
        "The disk that holds {place} is full, so nothing can be saved. Free some space on it."
    )
    LOCKED = translatable(
        "Another program has locked {place}, so nothing can be saved. Close that program."
    )
    OTHER = translatable("Classes cannot be kept in {place}: {reason}")


_SQLITE_CAUSES = {
    sqlite3.SQLITE_CORRUPT: Cause.DAMAGED,
    sqlite3.SQLITE_NOTADB: Cause.DAMAGED,
    sqlite3.SQLITE_FULL: Cause.FULL,
    sqlite3.SQLITE_BUSY: Cause.LOCKED,
}


def cause_of(error: Exception, folder: Path | None) -> Cause | None:
    """None for our own mistake, such as a broken constraint. `folder` is SQLite's."""
    inner = getattr(error, "orig", None) or error
    if isinstance(inner, DamagedError):
        return Cause.DAMAGED
    # The low byte of an extended code is its primary code.
    code = getattr(inner, "sqlite_errorcode", 0) & 0xFF
    if code in _SQLITE_CAUSES:
        return _SQLITE_CAUSES[code]
    # With no room for its log or the log's index, SQLite reports only that a file failed.
    has_file_failed = code in {sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN}
    if (
        (has_file_failed and folder and is_disk_full(folder))
        or getattr(inner, "errno", None) == errno.ENOSPC
        or getattr(inner, "sqlstate", None) == _POSTGRES_DISK_FULL
    ):
        return Cause.FULL
    is_outside = isinstance(
        error, exc.OperationalError | exc.TimeoutError | sqlite3.OperationalError
    )
    return Cause.OTHER if is_outside else None


def describe(cause: Cause, place: str, error: Exception | None) -> Message:
    reason = getattr(error, "strerror", None) or getattr(error, "orig", None) or error
    return Message(cause.value, {"place": place, "reason": str(reason).partition("\n")[0]})


def is_disk_full(folder: Path) -> bool:
    try:
        return shutil.disk_usage(folder).free < _MIN_FREE_BYTES
    except OSError:
        return False
