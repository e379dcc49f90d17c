"""Lets the sockets be heard while a whole room loads a page.

gevent runs every request that is ready before it looks at a socket again. So a teacher's step would
wait for all of them, several times over.
"""

import time

import gevent
from gevent.lock import Semaphore

_SLICE_SECONDS = 0.005
# Not 0, which lets other greenlets run but reads no socket.
_PAUSE_SECONDS = 0.001


class Turns:
    def __init__(self) -> None:
        self._queue = Semaphore()
        self._paused_at = 0.0

    def wait(self) -> None:
        """Call it before a request's work. After each slice of work, all requests pause."""
        with self._queue:
            if time.monotonic() - self._paused_at > _SLICE_SECONDS:
                gevent.sleep(_PAUSE_SECONDS)
                self._paused_at = time.monotonic()


page_loads = Turns()
