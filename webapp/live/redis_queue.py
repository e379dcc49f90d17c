"""The queue through which a site's processes share their broadcasts."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from gevent.queue import Full, Queue
from socketio import RedisManager

_MAX_UNPUBLISHED = 1000


class RedisQueue(RedisManager):  # type: ignore[misc]
    """Never makes a handler wait for Redis. What Redis misses is lost, so a listener can watch
    what does arrive, and make up for the rest."""

    def __init__(self, address: str) -> None:
        super().__init__(address, channel="recursion-lab")
        self.on_broadcast: Callable[[str, Any, str], None] = lambda *_: None
        """Called with the name, body and room of each that reaches this process."""
        self._unpublished: Queue[dict[str, Any]] = Queue(_MAX_UNPUBLISHED)
        gevent.spawn(self._keep_publishing)

    def rooms_in(self, namespace: str) -> set[str]:
        """Those with a member on this process."""
        return {room for room in self.rooms.get(namespace, ()) if room}

    def _publish(self, data: dict[str, Any]) -> None:
        with suppress(Full):
            self._unpublished.put_nowait(data)

    def _keep_publishing(self) -> None:
        for data in self._unpublished:
            super()._publish(data)

    def _handle_emit(self, message: dict[str, Any]) -> None:
        super()._handle_emit(message)
        self.on_broadcast(message["event"], next(iter(message["data"]), None), message["room"])
