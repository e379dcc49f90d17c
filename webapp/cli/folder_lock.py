"""Tells whether another server is using the same data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

FILE_NAME = "server.lock"


@contextmanager
def using_folder(data_dir: Path) -> Iterator[bool]:
    """Yields whether another server was there first.

    Each server holds a shared lock on an empty database. SQLite's locks work alike on every
    system, and end with the process however it ends, so none is ever stale.
    """
    is_shared = False
    with ExitStack() as stack:
        # A folder that cannot be written to is reported by the class database.
        with suppress(sqlite3.Error):
            lock = stack.enter_context(closing(sqlite3.connect(data_dir / FILE_NAME, timeout=0.2)))
            try:
                lock.execute("BEGIN EXCLUSIVE")
                lock.rollback()
            except sqlite3.OperationalError as error:
                is_shared = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            lock.execute("BEGIN")
            lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
        yield is_shared
