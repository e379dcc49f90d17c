"""Real PostgreSQL, Redis and nginx, each on a free loopback port and in a folder of its own."""

import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import ROOT


def program(name):
    debian = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join([*map(str, debian), os.environ["PATH"]]))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"{name} is not installed: see .ci/run"
        )
    return found


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def _running(command, ready, stop=signal.SIGTERM, **options):
    with (
        tempfile.TemporaryFile() as rest,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options
        ) as process,
    ):
        try:
            said = b""
            while ready not in said:
                line = process.stdout.readline()
                assert line, said.decode(errors="replace")
                said += line
            # Something must go on reading, or the server would block on its log.
            with subprocess.Popen(["cat"], stdin=process.stdout, stdout=rest):
                try:
                    yield
                finally:
                    process.send_signal(stop)
        finally:
            process.send_signal(stop)


@contextmanager
def postgres():
    initdb, port = program("initdb"), free_port()
    with tempfile.TemporaryDirectory() as folder:
        # It refuses to run as root.
        own = {"user": "nobody", "cwd": folder} if os.geteuid() == 0 else {}
        if own:
            shutil.chown(folder, "nobody")
        flags = ["--username=lab", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([initdb, *flags, folder], check=True, capture_output=True, **own)
        command = [
            program("postgres"),
            "-D",
            folder,
            "-h",
            "127.0.0.1",
            "-p",
            str(port),
            "-k",
            folder,
        ]
        with _running(command, b"ready to accept connections", signal.SIGINT, **own):
            yield f"postgresql://lab@127.0.0.1:{port}/postgres"


@contextmanager
def redis(port=None):
    port = port or free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with _running(command, b"Ready to accept connections"):
        yield f"redis://127.0.0.1:{port}"


@contextmanager
def nginx(*ports, tls=False, redirecting_port=None):
    """With the configuration that the manual gives, before two processes. Yields the site's port.

    The certificate is self-signed. Without `tls`, that port speaks plain HTTP.
    """
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    site, port = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1], free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        _make_certificate(folder)
        real = {
            "listen 80": f"listen 127.0.0.1:{redirecting_port or free_port()}",
            "listen 443 ssl": f"listen 127.0.0.1:{port}{' ssl' if tls else ''}",
            ":8001": f":{ports[0]}",
            ":8002": f":{ports[1]}",
            "/etc/ssl/recursion-lab": folder,
            "lab.example.org": "classroom.test",
        }
        assert all(written in site for written in real)
        site = re.sub("|".join(real), lambda found: real[found[0]], site)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        head = f"daemon off; pid {folder}/pid; error_log stderr notice; events {{}}"
        Path(folder, "conf").write_text(f"{head} http {{ access_log off; {paths}\n{site} }}")
        with _running(
            [program("nginx"), "-e", "stderr", "-c", f"{folder}/conf"], b"start worker process "
        ):
            yield port


def _make_certificate(folder):
    flags = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -days 1"
    files = "-subj /CN=classroom.test -keyout privkey.pem -out fullchain.pem"
    command = [program("openssl"), *flags.split(), *files.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
