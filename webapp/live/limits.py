"""What one connection, and all together, may use. None is by address: a class may share one."""

from dataclasses import dataclass

BATCH_EVENTS = 200
"""Everyone else waits while a batch is made, so it is small."""

BULK_BATCH_EVENTS = 1000
"""After a pull's first batch. These take turns, so only one at a time is in anyone's way."""

PULL_EVENTS = 20_000
SKIPPED_PER_PULL = 100_000
"""A pull also holds up its own connection's heartbeat, so catching up takes several."""


@dataclass(frozen=True)
class Limits:
    connections: int = 2000
    runs_per_connection: int = 4
    runs: int = 2000
    memory_bytes: int = 400 * 1024 * 1024
    message_bytes: int = 256 * 1024
    class_connections: int = 5000
    unsent_messages: int = 32
    unread_broadcasts: int = 200
    idle_seconds: float = 5
    """After this long with no pull, a run is the first to go when room is short."""
