"""A lecture hall loads the join page at once, with empty caches, while the teacher steps."""

import asyncio
import gzip
import re
import sys
import time
from itertools import count
from urllib.parse import urljoin

from tests.bench.crowd import Client
from tests.bench.figure import Figure, percentile
from tests.support.classroom import Room
from tests.support.grids import open_room
from tests.support.server import ROOT, Server
from webapp.server import allow_many_sockets

MAX_REQUESTS = 8
MAX_STEP_MS, MAX_SLOWDOWN = 250, 10
MAX_SECONDS = 180
SECONDS_BETWEEN_STEPS = 0.02
CONNECTIONS_A_PHONE = 6

_REQUEST = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nAccept-Encoding: gzip\r\n"
    "Accept-Language: {language}\r\n\r\n"
)
_IN_PAGE = re.compile(r'(?:src|href)="(/static/[^"]+)"')
_IN_SCRIPT = re.compile(r'(?:from|import)"(\./[^"]+)"')


class Phone:
    """Fetches a page and all that it needs, as a browser does, and then joins."""

    def __init__(self, port, language, needs):
        self._port, self._language = port, language
        # Shared by the phones, so that each file is searched only once.
        self._needs = needs
        self._idle, self._slots = [], asyncio.Semaphore(CONNECTIONS_A_PHONE)
        self.paths, self.uncached = set(), set()

    async def load(self, path):
        if path in self.paths:
            return
        self.paths.add(path)
        head, body = await self._get(path)
        if path.startswith("/static/") and "immutable" not in head:
            self.uncached.add(path)
        if path not in self._needs:
            pattern = _IN_SCRIPT if path.endswith(".js") else _IN_PAGE
            names = pattern.findall(gzip.decompress(body).decode())
            self._needs[path] = [urljoin(path, name) for name in names]
        await asyncio.gather(*map(self.load, self._needs[path]))

    async def join(self, code, number):
        await self.load(f"/join/{code}")
        self._client = await Client().connect(self._port)
        fields = {"code": code, "token": f"{number:064x}", "nickname": f"Student {number}"}
        assert "state" in (await self._client.ask("join", **fields))[0]

    def close(self):
        self._client.close()
        for _, writer in self._idle:
            writer.close()

    async def _get(self, path):
        async with self._slots:
            connection = self._idle.pop() if self._idle else None
            reader, writer = connection or await asyncio.open_connection("127.0.0.1", self._port)
            request = _REQUEST.format(path=path, port=self._port, language=self._language)
            writer.write(request.encode())
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            assert head.startswith("HTTP/1.1 200"), head
            body = await reader.readexactly(int(re.search(r"Content-Length: (\d+)", head)[1]))
            self._idle.append((reader, writer))
            return head, body


async def hall(port, code, size):
    """Prints the most requests of any phone, with its socket, and the most files not immutable."""
    needs = {}
    phones = [Phone(port, ("en", "zh")[number % 2], needs) for number in range(size)]
    print("ready", flush=True)
    await asyncio.gather(*(phone.join(code, number) for number, phone in enumerate(phones)))
    requests = max(len(phone.paths) for phone in phones) + 1
    print(requests, max(len(phone.uncached) for phone in phones), flush=True)
    for phone in phones:
        phone.close()


async def step_timer(server, room):
    """Gives a function that times one step, from the teacher to a student who has joined."""
    room.show(open_room(5))
    room.teacher.socket.shutdown()
    teacher = await Client().connect(server.port, room.visitor.cookie)
    student = await Client().connect(server.port)
    await student.ask("join", code=room.code, token="f" * 64, nickname="Early")
    steps, arrivals = count(1), asyncio.Queue()
    student.on_step = arrivals.put_nowait

    async def milliseconds():
        await asyncio.sleep(SECONDS_BETWEEN_STEPS)
        began = time.perf_counter()
        await teacher.ask("step", code=room.code, run=room.run, step=next(steps), switches="")
        return 1000 * (await arrivals.get() - began)

    return milliseconds, (teacher, student)


async def measure(server, room, size, idle_steps):
    step, clients = await step_timer(server, room)
    idle = [await step() for _ in range(idle_steps)]
    # In a process of their own, so that the phones' work does not delay the clock.
    arguments = ("-m", __spec__.name, str(server.port), room.code, str(size))
    phones = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    await phones.stdout.readline()
    began, report = time.perf_counter(), asyncio.create_task(phones.stdout.readline())
    busy = [await step()]
    while not report.done():
        busy.append(await step())
    seconds = time.perf_counter() - began
    await phones.communicate()
    for client in clients:
        client.close()
    assert phones.returncode == 0
    requests, uncached = map(int, report.result().split())
    busy_ms, idle_ms = percentile(busy, 0.99), percentile(idle, 0.99)
    return [
        Figure("Requests to join a class", requests, "", MAX_REQUESTS, "with the socket"),
        Figure("Of its files, not cached as immutable", uncached, "", 0, "all but the page"),
        Figure(
            f"A step while {size} phones load the join page, p99",
            busy_ms,
            " ms",
            round(max(MAX_STEP_MS, MAX_SLOWDOWN * idle_ms)),
            f"{idle_ms:.1f} ms when idle; {len(busy)} steps, all joined in {seconds:.1f} s",
        ),
    ]


def figures(tiny=False):
    allow_many_sockets()
    with Server() as server, Room(server.url) as room:
        work = measure(server, room, *((3, 3) if tiny else (200, 100)))
        yield from asyncio.run(asyncio.wait_for(work, MAX_SECONDS))


if __name__ == "__main__":
    allow_many_sockets()
    port, code, size = sys.argv[1:]
    asyncio.run(asyncio.wait_for(hall(int(port), code, int(size)), MAX_SECONDS))
