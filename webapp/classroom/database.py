"""Opens the class database, and brings it up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import OperationalError, SQLAlchemyError
from sqlalchemy.orm import Session

from solvers.messages import Message, RefusalError, translatable

FILE_NAME = "classes.sqlite3"

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 7_310_001
_PRAGMAS = ("foreign_keys = ON", "journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON")


class Database:
    """With SQLite nothing may yield inside a session: it would hold the lock against the rest."""

    def __init__(self, data_dir: Path, address: str | None) -> None:
        self.fault: Message | None = None
        """Why classes cannot be used. The rest of the site works without them."""
        self.is_sqlite = not address
        self.place = "PostgreSQL" if address else str(data_dir / FILE_NAME)
        try:
            self.engine = _postgres(address) if address else _sqlite(data_dir)
            self._migrate()
        except CommandError:
            newer = translatable("{place} was written by a newer version of Recursion Lab.")
            self.fault = Message(newer, {"place": self.place})
        except (OSError, SQLAlchemyError) as error:
            self.fault = self._unusable(error)
        if self.fault:
            self.close()

    @contextmanager
    def session(self, durable: bool = False) -> Iterator[Session]:
        """Committed on leaving. Any commit outlives the process; a durable one, a power cut."""
        if self.fault:
            raise RefusalError("no-storage", "{reason}", reason=self.fault)
        try:
            with self.engine.connect() as connection:
                driver: Any = connection.connection.driver_connection
                if durable and self.is_sqlite:
                    driver.execute("PRAGMA synchronous = FULL")
                try:
                    with Session(connection, expire_on_commit=False) as session, session.begin():
                        yield session
                finally:
                    if durable and self.is_sqlite:
                        driver.execute("PRAGMA synchronous = NORMAL")
        except OperationalError as error:
            failed = translatable("The class could not be read or saved. Try again shortly.")
            raise RefusalError("no-storage", failed) from error

    def forget_deleted(self) -> None:
        """Deleted rows would linger in SQLite's log."""
        if self.is_sqlite:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        if hasattr(self, "engine"):
            self.engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        with self.engine.begin() as connection:
            # All or nothing, and one process at a time.
            lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            connection.execute(text("BEGIN IMMEDIATE" if self.is_sqlite else lock))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    def _unusable(self, error: Exception) -> Message:
        cause = getattr(error, "strerror", None) or getattr(error, "orig", None) or error
        told = translatable("Classes cannot be kept in {place}: {reason}")
        return Message(told, {"place": self.place, "reason": str(cause).splitlines()[0]})


def _sqlite(data_dir: Path) -> Engine:
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = create_engine(URL.create("sqlite", database=str(data_dir / FILE_NAME)))

    @event.listens_for(engine, "connect")
    def configure(driver: Any, _record: object) -> None:
        for pragma in _PRAGMAS:
            driver.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(address: str) -> Engine:
    url = make_url(address).set(drivername="postgresql+psycopg")
    return create_engine(url, pool_size=10, max_overflow=0, pool_timeout=120, pool_pre_ping=True)
