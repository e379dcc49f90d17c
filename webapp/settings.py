"""Where a site keeps its data, and what it is one process of."""

from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Settings:
    data_dir: Path = field(default_factory=lambda: user_data_path("recursion-lab", appauthor=False))
    database: str | None = None
    """PostgreSQL's address. Without it, classes are kept in SQLite."""
    redis: str | None = None
    behind_proxy: bool = False
