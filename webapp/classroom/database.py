"""Opens the class database, brings it up to date, and keeps its failures from the rest."""

import json
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import gevent
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

from solvers.errors import RefusalError
from solvers.i18n import Message, translatable
from webapp.classroom import storage_errors
from webapp.classroom.storage_errors import Cause, DamagedError

FILE_NAME = "classes.sqlite3"

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 7_310_001
_PRAGMAS = (
    "foreign_keys = ON",
    "journal_mode = WAL",
    "synchronous = NORMAL",
    "secure_delete = ON",
    # On macOS a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
)
_ERRORS = (SQLAlchemyError, sqlite3.Error, DamagedError)
_MAX_LOCK_WAIT_SECONDS = 2
_LOCK_RETRY_SECONDS = 0.02
_CHECKPOINT_SECONDS = 10
_REPEAT_WARNING_SECONDS = 60


def _log(message: Message) -> None:
    logging.getLogger(__name__).error(message.localize())


class Database:
    """With SQLite nothing may yield inside a session: it would hold the lock against the rest."""

    def __init__(self, data_dir: Path, address: str | None) -> None:
        self.error: Message | None = None
        """Why classes cannot be used. The rest of the site works without them."""
        self.warn: Callable[[Message], None] = _log
        """Tells whoever runs the server of a failure that comes after the start."""
        self.is_sqlite = not address
        self.place = "PostgreSQL" if address else str(data_dir / FILE_NAME)
        self._data_dir, self._address = data_dir, address
        self._may_reopen = False
        self._locked_since: float | None = None
        self._log_holds_deleted_rows = False
        self._warned_at: dict[str, float] = {}
        self._open()

    @contextmanager
    def session(self, durable: bool = False) -> Iterator[Session]:
        """Committed on leaving. Any commit outlives the process; a durable one, a power cut.

        Entering it may yield, while another program has the database locked.
        """
        if self.error and self._may_reopen:
            self._open()
        if self.error:
            raise RefusalError("no-storage", "{reason}", reason=self.error)
        try:
            with self._connect() as connection:
                driver: Any = connection.connection.driver_connection
                if durable and self.is_sqlite:
                    driver.execute("PRAGMA synchronous = FULL")
                try:
                    with Session(connection, expire_on_commit=False) as session, session.begin():
                        yield session
                finally:
                    if durable and self.is_sqlite:
                        driver.execute("PRAGMA synchronous = NORMAL")
        except _ERRORS as error:
            if not (cause := self._cause_of(error)):
                raise
            raise self._refusal(cause, error) from error

    def check(self) -> None:
        """Refuses unless the database can be written to now."""
        with self.session() as session:
            # SQLite skips an UPDATE that changes nothing, but always writes this pragma.
            write = "UPDATE alembic_version SET version_num = version_num"
            session.execute(text("PRAGMA user_version = 0" if self.is_sqlite else write))
        if self.is_sqlite and storage_errors.is_disk_full(self._data_dir):
            raise self._refusal(Cause.FULL)

    def forget_deleted(self) -> None:
        """Deleted rows would linger in SQLite's log."""
        self._log_holds_deleted_rows = True
        self._checkpoint()

    def keep_checkpointing(self) -> None:
        """Runs for good, so that the one file is nearly whole even after the server is killed."""
        while self.is_sqlite:
            gevent.sleep(_CHECKPOINT_SECONDS)
            self._checkpoint()

    def close(self) -> None:
        """Leaves everything in the one file, even if another program has it open too."""
        self._checkpoint()
        if hasattr(self, "engine"):
            self.engine.dispose()

    def _open(self) -> None:
        self.error, self._may_reopen = None, False
        try:
            self.engine = _postgres(self._address) if self._address else _sqlite(self._data_dir)
            self._migrate()
        except CommandError:
            newer = translatable("{place} was written by a newer version of Recursion Lab.")
            self.error = Message(newer, {"place": self.place})
        except (OSError, *_ERRORS) as error:
            cause = self._cause_of(error)
            self._may_reopen = cause in {Cause.LOCKED, Cause.FULL}
            self.error = storage_errors.describe(cause or Cause.OTHER, self.place, error)
        if self.error:
            self.close()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        with self.engine.connect() as connection:
            revision = MigrationContext.configure(connection).get_current_revision()
        if revision == ScriptDirectory.from_config(config).get_current_head():
            return
        with self.engine.begin() as connection:
            # All or nothing, and one process at a time.
            lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            connection.execute(text("BEGIN IMMEDIATE" if self.is_sqlite else lock))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def _connect(self) -> Connection:
        """Waits a little for another program's lock, while every other page is served.

        Once the lock has lasted, nobody waits: reads go through, and a write fails at once.
        """
        while True:
            connection = self.engine.connect()
            if not self.is_sqlite or not _is_locked(connection):
                self._locked_since = None
                return connection
            self._locked_since = self._locked_since or time.monotonic()
            if time.monotonic() > self._locked_since + _MAX_LOCK_WAIT_SECONDS:
                return connection
            # An empty pool would block the whole process, so none is held while waiting.
            connection.close()
            gevent.sleep(_LOCK_RETRY_SECONDS)

    def _checkpoint(self) -> None:
        if not self.is_sqlite or self.error:
            return
        mode = "TRUNCATE" if self._log_holds_deleted_rows else "PASSIVE"
        try:
            with self.engine.connect() as connection:
                is_blocked = connection.exec_driver_sql(f"PRAGMA wal_checkpoint({mode})").scalar()
            self._log_holds_deleted_rows &= bool(is_blocked)
        except _ERRORS as error:
            self._refusal(self._cause_of(error) or Cause.OTHER, error)

    def _cause_of(self, error: Exception) -> Cause | None:
        return storage_errors.cause_of(error, self._data_dir if self.is_sqlite else None)

    def _refusal(self, cause: Cause, error: Exception | None = None) -> RefusalError:
        """Also warns of the failure, and stops all use of a damaged file."""
        message = storage_errors.describe(cause, self.place, error)
        now, last = time.monotonic(), self._warned_at.get(message.text)
        if last is None or now > last + _REPEAT_WARNING_SECONDS:
            self._warned_at[message.text] = now
            # The log may be on the disk that is full.
            with suppress(OSError):
                self.warn(message)
        if cause is Cause.DAMAGED:
            self.error = message
            self.close()
        if cause is Cause.OTHER:
            # PostgreSQL's own words name its host and user, which are not for visitors.
            failed = translatable("The class could not be read or saved. Try again shortly.")
            return RefusalError("no-storage", failed)
        return RefusalError("no-storage", "{reason}", reason=message)


def _is_locked(connection: Connection) -> bool:
    driver: Any = connection.connection.driver_connection
    try:
        driver.execute("BEGIN IMMEDIATE")
        driver.rollback()
    except sqlite3.Error as error:
        # The session will meet any other error for itself.
        return storage_errors.cause_of(error, None) is Cause.LOCKED
    return False


def _read_json(stored: str) -> object:
    """SQLite's own check cannot see damage in the last page of a long value."""
    try:
        return json.loads(stored)
    except ValueError as error:
        raise DamagedError(str(error)) from error


def _check_integrity(file: Path) -> None:
    """On a bare connection, since setting the journal's mode would write to the file."""
    with closing(sqlite3.connect(file, timeout=0)) as connection:
        (found,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if found != "ok":
        raise DamagedError(found.splitlines()[-1])


def _sqlite(data_dir: Path) -> Engine:
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    _check_integrity(data_dir / FILE_NAME)
    url = URL.create("sqlite", database=str(data_dir / FILE_NAME))
    # SQLite's own wait for a lock would freeze every page.
    engine = create_engine(url, connect_args={"timeout": 0}, json_deserializer=_read_json)

    @event.listens_for(engine, "connect")
    def configure(driver: Any, _record: object) -> None:
        for pragma in _PRAGMAS:
            driver.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(address: str) -> Engine:
    url = make_url(address).set(drivername="postgresql+psycopg")
    return create_engine(url, pool_size=10, max_overflow=0, pool_timeout=120, pool_pre_ping=True)
