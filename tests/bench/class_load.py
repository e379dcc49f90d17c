"""A lecture hall's heaviest moments: everyone hands in, and everyone follows a fast run."""

import asyncio
import base64
import json
import time
from functools import lru_cache

from tests.bench.crowd import Client, crowd
from tests.bench.figure import Figure
from tests.support.classroom import Room
from tests.support.grids import open_room
from tests.support.server import Server, Wire
from webapp.classroom.packing import PackedEvents

PATIENCE_SECONDS = 120
STEP_GAP_SECONDS = 0.04
"""As in static/src/features/classroom/conductor.ts."""
SPEEDS = {"300 stops a second": 1800, "3,000 stops a second": 18_000, "top speed": None}
"""In events a second."""
PULL_EVENTS = 10_000


async def hand_in(student, room, task, grid):
    """Returns whether the board was taken, and a future for when its verdict comes."""
    verdict = asyncio.get_running_loop().create_future()
    student.on_work = lambda _: verdict.done() or verdict.set_result(time.perf_counter())
    (reply,) = await student.ask("hand-in", code=room.code, task=task, grid=grid)
    return "error" not in reply, verdict


async def seconds_to_check(server, side):
    """For one student of a class of their own."""
    with Room(server.url) as room:
        task = room.set_task(open_room(side), paths=3)
        (student,) = await crowd(server, 1, room)
        began = time.perf_counter()
        _, verdict = await hand_in(student, room, task, open_room(side))
        seconds = await asyncio.wait_for(verdict, PATIENCE_SECONDS) - began
        student.close()
        return seconds


def with_walls(grid, number):
    """A different grid for each number, with walls only in its last two rows."""
    cells = list(grid)
    places = [place for place, symbol in enumerate(cells) if symbol == "."][-8:]
    for bit, place in enumerate(places):
        cells[place] = "#" if number >> bit & 1 else "."
    return "".join(cells)


async def handing_in(server, count, side):
    grid, alone = open_room(side), await seconds_to_check(server, side)
    with Room(server.url) as room:
        task, students = room.set_task(grid, paths=3), await crowd(server, count, room)
        began = time.perf_counter()
        sent = await asyncio.gather(*(hand_in(each, room, task, grid) for each in students))
        stored = time.perf_counter() - began
        verdicts = asyncio.gather(*(verdict for is_taken, verdict in sent if is_taken))
        checked = max(await asyncio.wait_for(verdicts, PATIENCE_SECONDS)) - began
        boards = [with_walls(grid, number + 1) for number in range(count)]
        sent += await asyncio.gather(
            *(hand_in(each, room, task, own) for each, own in zip(students, boards, strict=True))
        )
        beside = await seconds_to_check(server, side)
        for student in students:
            student.close()
    refused = sum(not is_taken for is_taken, _ in sent)
    name = f"Of {count} costly boards at once, all equal and then all different, refused"
    yield Figure(name, refused, "", 0, f"the equal ones stored in {stored:.2f} s")
    name = f"Checking {count} equal costly boards, against one"
    yield Figure(name, checked / alone, "x", 4, f"{checked:.1f} s against {alone:.1f} s")
    name = f"Another class's costly board behind {count} different ones, against alone"
    yield Figure(name, beside / alone, "x", 4, f"{beside:.1f} s against {alone:.1f} s")


@lru_cache(maxsize=8)
def count_packed(packed):
    return len(PackedEvents.inflated(base64.b64decode(packed)).symbols)


class Follower:
    """Takes the events that come with a step, and pulls any that are missing, as a page does."""

    def __init__(self, client, room):
        self.client, self.room, self.pulling = client, room, None
        self.step = self.length = self.level_at = 0
        client.on_step = self.moved

    def moved(self, _moment):
        place = json.loads(self.client.last_step[9:])[1]
        self.step = place["step"]
        self.take(place)
        if self.length < self.step and (not self.pulling or self.pulling.done()):
            self.pulling = asyncio.create_task(self.pull())

    def take(self, batch):
        if "from" in batch and batch["from"] <= self.length:
            count = count_packed(batch["packed"]) if "packed" in batch else len(batch["events"])
            self.length = max(self.length, batch["from"] + count)
            self.level_at = time.perf_counter()

    async def pull(self):
        while self.length < self.step:
            wish = {"code": self.room.code, "run": self.room.run, "from": self.length, "packed": 1}
            self.take((await self.client.ask("pull", **wish))[0])


class Player:
    """The teacher's own run, which the server traces too. Top speed is as fast as that comes."""

    def __init__(self):
        self.step, self.paused_at = 0, None

    def play(self, server, grid, rate, seconds):
        with Wire(server.port) as wire:
            wire.ask("start", {"run": 1, "solver": "all-paths", "grid": grid})
            began, fetched = time.perf_counter(), 0
            while (elapsed := time.perf_counter() - began) < seconds:
                if rate and fetched > rate * elapsed:
                    time.sleep(1 / 60)
                else:
                    assert "error" not in wire.ask("pull", {"run": 1, "count": PULL_EVENTS})
                    fetched += PULL_EVENTS
                self.step = min(fetched, int(rate * elapsed) + 1) if rate else fetched
            self.paused_at = time.perf_counter()


async def conduct(teacher, room, player):
    sent = 0
    while not player.paused_at or sent < player.step:
        began, rest = time.perf_counter(), 0
        if sent < player.step:
            sent = player.step
            place = {"code": room.code, "run": room.run, "step": sent, "switches": ""}
            rest = (await teacher.ask("step", **place))[0]["rest_ms"] / 1000
        await asyncio.sleep(max(STEP_GAP_SECONDS, rest - (time.perf_counter() - began)))


async def following_fast(server, count, speed, seconds):
    with Room(server.url) as room:
        room.show(grid := open_room(7))
        room.teacher.socket.shutdown()
        teacher = await Client().connect(server.port, room.visitor.cookie)
        followers = [Follower(client, room) for client in await crowd(server, count, room)]
        for follower in followers:
            follower.client.bytes_read = 0
        player = Player()
        playing = asyncio.to_thread(player.play, server, grid, SPEEDS[speed], seconds)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.gather(playing, conduct(teacher, room, player))
            while any(follower.length < player.step for follower in followers):
                await asyncio.sleep(0.01)
        for client in (teacher, *(follower.client for follower in followers)):
            client.close()
    rate = max(follower.client.bytes_read for follower in followers) / seconds / 1000
    lag = max(0, max(follower.level_at for follower in followers) - player.paused_at)
    basis = f"{player.step:,} steps in {seconds:g} s"
    yield Figure(f"Sent to each of {count} followers at {speed}", rate, " KB/s", 15, basis)
    yield Figure("The last of them is level after a pause", lag, " s", 1, speed)


async def measure(count, side, seconds):
    found = []
    with Server() as server:
        for speed in SPEEDS:
            found += [figure async for figure in following_fast(server, count, speed, seconds)]
        # Last, since it leaves boards that take minutes to check.
        return found + [figure async for figure in handing_in(server, count - 1, side)]


def figures(tiny=False):
    return asyncio.run(measure(*((4, 4, 0.2) if tiny else (200, 7, 8))))
