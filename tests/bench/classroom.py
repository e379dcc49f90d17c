import asyncio
import json
import re
import statistics
import sys
import time
from dataclasses import replace
from pathlib import Path

from tests.bench.crowd import Client, crowd
from tests.bench.figure import Figure, percentile
from tests.support.class_programs import python_run, question_at, trace_of
from tests.support.classroom import Room, values_of
from tests.support.grids import open_room
from tests.support.server import Server
from webapp.server import allow_many_sockets

BARE = (sys.executable, "-m", "tests.bench.bare_server")
EVENTS_A_STEP = 6
PROGRAM = """def merge_sort(items):
    if len(items) < 2:
        return items
    left, right = merge_sort(items[: len(items) // 2]), merge_sort(items[len(items) // 2 :])
    merged = []
    while left and right:
        merged.append((left if left[0] <= right[0] else right).pop(0))
    print(merged + left + right)
    return merged + left + right

merge_sort([number * 37 % 101 for number in range(100)])
"""


class Maze:
    prefix = ""

    def show(self, room):
        room.show(open_room(5))

    def ask(self, room, _step):
        return room.ask()


class Program:
    """As the teacher's playground sends it, and a question that the page has made."""

    prefix = "Following a program: "

    def __init__(self, steps):
        run = python_run(PROGRAM)
        assert len(run.events) > steps
        self.trace = trace_of(run)

    def show(self, room):
        room.upload(self.trace, editable=1)

    def ask(self, room, step):
        return room.pose(question_at(step))


async def delays(clients, send):
    """Milliseconds from one step's sending to its arrival at each client."""
    arrivals, everyone = [], asyncio.Event()

    def arrived(moment):
        arrivals.append(moment)
        if len(arrivals) == len(clients):
            everyone.set()

    for client in clients:
        client.on_step = arrived
    began = time.perf_counter()
    await asyncio.wait_for(asyncio.gather(send, everyone.wait()), 60)
    return [1000 * (moment - began) for moment in arrivals]


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1000


async def following(server, bare, room, subject, followers, steps):
    subject.show(room)
    room.teacher.socket.shutdown()
    teacher = await Client().connect(server.port, room.visitor.cookie)
    students, plain = await crowd(server, followers, room), await crowd(bare, followers)
    sender = await Client().connect(bare.port)

    def step(number):
        place = {"run": room.run, "step": number * EVENTS_A_STEP, "switches": ""}
        return delays(students, teacher.ask("step", code=room.code, **place))

    ours, theirs = [], []
    for number in range(1, steps + 1):
        ours += await step(number)
        theirs += await delays(
            plain, sender.ask("step", **json.loads(students[0].last_step[9:])[1])
        )
    mine, base = percentile(ours, 0.99), percentile(theirs, 0.99)
    name = f"A step reaching {followers} followers, p99, against a bare broadcast"
    yield Figure(name, mine / base, "x", 1.5, f"{mine:.0f} ms against {base:.0f} ms")

    before = megabytes(server)
    for number in range(steps + 1, 10 * steps + 1):
        await step(number)
    after = megabytes(server)
    yield Figure(
        "Server memory with those followers", after, " MB", 300, f"after {10 * steps} steps"
    )
    yield Figure(
        "The same against a tenth of the steps", after / before, "x", 1.1, f"{before:.0f} MB then"
    )

    room.connect_teacher()
    poll, began = subject.ask(room, 10 * steps * EVENTS_A_STEP), time.perf_counter()
    vote = {"code": room.code, "poll": poll["id"], "value": values_of(poll)[0]}
    replies = await asyncio.gather(*(student.ask("answer", **vote) for student in students))
    seconds, counted = time.perf_counter() - began, room.advance(poll, "shown")["results"]["count"]
    astray = abs(followers - counted) + followers - replies.count([{}])
    yield Figure(
        f"Of {followers} answers at once, lost or doubled", astray, "", 0, f"in {seconds:.1f} s"
    )
    for client in (teacher, sender, *students, *plain):
        client.close()


async def seconds_to_join(server, joiners, room=None):
    began = time.perf_counter()
    clients = await crowd(server, joiners, room)
    seconds = time.perf_counter() - began
    for client in clients:
        client.close()
    # The server sees them off before the next are timed.
    await asyncio.sleep(joiners / 300)
    return seconds


async def measure(subject, followers, joiners, steps, rounds):
    ours, theirs = [], []
    with Server() as server, Server(BARE) as bare:
        for _ in range(rounds):
            with Room(server.url) as room:
                subject.show(room)
                ours.append(await seconds_to_join(server, joiners, room))
            theirs.append(await seconds_to_join(bare, joiners))
    mine, base = statistics.median(ours), statistics.median(theirs)
    name = f"{joiners} students joining at once, against bare connections"
    joining = Figure(name, mine / base, "x", 3, f"{mine:.2f} s against {base:.2f} s")
    with Server() as server, Server(BARE) as bare, Room(server.url) as room:
        return [joining] + [
            figure async for figure in following(server, bare, room, subject, followers, steps)
        ]


def figures(tiny=False):
    allow_many_sockets()
    followers, joiners, steps, rounds = (5, 5, 2, 1) if tiny else (1000, 300, 50, 5)
    for subject in (Maze(), Program(10 * steps * EVENTS_A_STEP)):
        for figure in asyncio.run(measure(subject, followers, joiners, steps, rounds)):
            yield replace(figure, name=subject.prefix + figure.name)
