"""A teacher and students as programs, on the class's own routes and messages."""

import base64
import csv
import io
import json
import re
import secrets
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import websocket

from tests.support.grids import CLASSIC_MAZE
from webapp.classroom.packing import PackedEvents

PREFIX = "/class,"


class Visitor:
    """Keeps cookies, as a browser does."""

    def __init__(self, url):
        self.url, self.jar = url, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))

    def fetch(self, path, data=None, headers=None):
        try:
            response = self._opener.open(Request(self.url + path, data, headers or {}), timeout=60)
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.read()

    def token(self):
        return re.search(r'name="token" value="(.+?)"', self.fetch("/class")[1].decode())[1]

    def submit(self, path, headers=None):
        return self.fetch(path, urlencode({"token": self.token()}).encode(), headers)

    def post(self, path, body=b"", **headers):
        headers |= {"X-Form-Token": self.token(), "Content-Type": "application/octet-stream"}
        return json.loads(self.fetch(path, body, headers)[1])

    def start_class(self):
        return re.search(r'"class-code">(\w+)', self.submit("/class")[1].decode())[1]

    @property
    def cookie(self):
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)


class ClassWire:
    """`heard` holds every packet that the server has sent."""

    def __init__(self, url, code, **options):
        address = f"ws{url.removeprefix('http')}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(
            address, timeout=60, skip_utf8_validation=True, **options
        )
        self.code, self.heard, self._unread = code, [], []
        self.socket.recv()
        self.socket.send(f"40{PREFIX}")
        self.socket.recv()

    def send(self, name, /, **fields):
        self.socket.send(f"42{PREFIX}0" + json.dumps([name, {"code": self.code} | fields]))

    def ask(self, name, /, **fields):
        self.send(name, **fields)
        return self.reply()

    def refusal(self, name, /, **fields):
        return self.ask(name, **fields).get("error", {}).get("code")

    def reply(self):
        while not (packet := self._receive()).startswith("43"):
            self._unread.append(packet)
        return json.loads(packet.removeprefix(f"43{PREFIX}0"))[0]

    def hears(self, name, wanted=lambda _: True):
        """The next such message. Being disconnected is heard as `dismissed`."""
        while True:
            packet = self._unread.pop(0) if self._unread else self._receive()
            payload = json.loads(packet.removeprefix(f"42{PREFIX}")) if packet[:2] == "42" else None
            heard, body = payload or ("dismissed", None)
            if heard == name and wanted(body):
                return body

    def hand_in(self, task, grid):
        """Waits for the board's verdict."""
        self._unread.clear()
        work = self.ask("hand-in", task=task, grid=grid)
        return work["latest"] if work["latest"]["verdict"] else self.verdict()["latest"]

    def verdict(self):
        return self.hears("work", lambda work: work["latest"]["verdict"])

    def _receive(self):
        while (packet := self.socket.recv()) == "2":
            self.socket.send("3")
        assert packet, "the server closed the connection"
        self.heard.append(packet)
        return packet


class Room:
    """A class with its teacher connected."""

    def __init__(self, url):
        self.url, self.visitor, self._wires = url, Visitor(url), []
        self.code = self.visitor.start_class()
        self.connect_teacher()
        self.show(CLASSIC_MAZE)

    def wire(self, url=None, **options):
        self._wires.append(ClassWire(url or self.url, self.code, **options))
        return self._wires[-1]

    def connect_teacher(self):
        self.teacher = self.wire(cookie=self.visitor.cookie)
        return self.teacher.ask("teach")

    def student(self, nickname, token=None, url=None, **options):
        wire = self.wire(url, **options)
        wire.token = token or secrets.token_hex()
        wire.welcome = wire.ask("join", token=wire.token, nickname=nickname)
        return wire

    def show(self, grid, solver="all-paths"):
        self.run = secrets.token_hex(8)
        request = {"solver": solver, "grid": grid}
        assert self.teacher.ask("show", run=self.run, request=request, settings={}) == {}

    def upload(self, file, **query):
        reply = self.visitor.post(f"/class/{self.code}/trace?{urlencode(query)}", file)
        self.run = reply["run"]

    def pose(self, question):
        assert self.teacher.ask("pose", run=self.run, question=question) == {}
        return self.teacher.ask("teach")["state"]["poll"]

    def step(self, step):
        assert "rest_ms" in self.teacher.ask("step", run=self.run, step=step, switches="")

    def ask(self, kind="telling"):
        assert self.teacher.ask("ask", kind=kind) == {}
        return self.teacher.ask("teach")["state"]["poll"]

    def set_task(self, grid, solver="all-paths", **bounds):
        request = {"solver": solver, "grid": grid}
        assert self.teacher.ask("set-task", bounds=bounds, text="", request=request) == {}
        return self.teacher.ask("teach")["state"]["task"]["id"]

    def table(self, language="en"):
        status, content = self.visitor.fetch(f"/class/{self.code}/results.csv?lang={language}")
        assert (status, content[:3]) == (200, b"\xef\xbb\xbf")
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))

    def advance(self, poll, to):
        assert self.teacher.ask("advance", poll=poll["id"], to=to) == {}
        return self.teacher.ask("teach")["state"]["poll"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for wire in self._wires:
            wire.socket.shutdown()


def events_in(message):
    """Those of a step or a pull, as JSON has them."""
    if "packed" not in message:
        return json.loads(json.dumps(message.get("events", [])))
    return json.loads(
        json.dumps(PackedEvents.inflated(base64.b64decode(message["packed"])).unpacked())
    )


def call(index):
    return {"type": "call", "index": index}


def line(number):
    return {"type": "line", "line": number}


def cell(row, col):
    return {"type": "cell", "cell": [row, col]}


def cells(*pairs):
    return {"type": "cells", "cells": list(map(list, pairs))}


def counted(value, count):
    return {"value": value, "count": count}


def values_of(poll):
    return [choice["value"] for choice in poll["posed"]["en"]["choices"]]
