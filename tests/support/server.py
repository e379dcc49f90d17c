"""A real server in a process of its own, and a bare client for it."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import websocket

ROOT = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "webapp")
WATCHED = (sys.executable, "-m", "tests.support.watched_server")
_MAX_LOOKS = 5000


class Server:
    def __init__(self, command=COMMAND, cwd=ROOT, env=None, data=None, data_dir=None):
        self._launch = {"command": command, "cwd": cwd, "env": env}
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._data = tempfile.TemporaryDirectory()
        self.data_dir = data_dir or Path(self._data.name)
        if data:
            shutil.copy(data, self.data_dir / "classes.sqlite3")
        self.port = 0
        self.start()

    def start(self):
        """After a `kill`, starts again on the same port."""
        self.process = subprocess.Popen(
            [
                *self._launch["command"],
                "--no-browser",
                f"--port={self.port}",
                f"--data-dir={self.data_dir}",
            ],
            cwd=self._launch["cwd"],
            env=self._launch["env"],
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )
        greeting = self.process.stdout.readline().decode(errors="replace")
        found = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
        assert found, greeting + self.errors()
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def get(self, path):
        with build_opener(ProxyHandler({})).open(self.url + path, timeout=60) as response:
            return response.read()

    def held(self, until=lambda _: True):
        """What a WATCHED server holds, looked at again and again until it is as hoped."""
        for _ in range(_MAX_LOOKS):
            if until(held := json.loads(self.get("/held"))):
                return held
        raise AssertionError(f"the server still holds {held}")

    def errors(self):
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._errors.close()
        self._data.cleanup()


class Wire:
    """Socket.IO by hand, for clients that misbehave or must cost next to nothing."""

    def __init__(self, port, **options):
        address = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(
            address, timeout=60, skip_utf8_validation=True, **options
        )
        self.socket.recv()
        self.socket.send("40")
        self.greeting = self.socket.recv()

    def send(self, name, body):
        self.socket.send("420" + json.dumps([name, body]))

    def reply(self):
        """The next acknowledgement. Batches before it are passed over."""
        while not (packet := self.socket.recv()).startswith("430"):
            assert packet, "the server closed the connection"
            if packet == "2":
                self.socket.send("3")
        return json.loads(packet[3:])[0]

    def ask(self, name, body):
        self.send(name, body)
        return self.reply()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.shutdown()
