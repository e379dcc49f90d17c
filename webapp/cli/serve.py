"""`recursion-lab serve`."""

import argparse
import os
import sys
import threading
import webbrowser
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path

from solvers.errors import RefusalError, read_number
from solvers.i18n import Message, translatable
from webapp.cli import services
from webapp.cli.console import Console
from webapp.cli.folder_lock import using_folder
from webapp.settings import Settings

SUMMARY = translatable("serve the site (the default command)")

_SERVICES = {
    "database": translatable("keep classes in this PostgreSQL database"),
    "redis": translatable("share classes with other processes through this Redis"),
}
_SHARED_FOLDER = translatable(
    "Another Recursion Lab is already using {folder}. A class's pages are not told of what "
    "happens on the other one. Close one of the two, or give this one its own --data-dir."
)
_HIGHEST_PORT = 65535
# A browser cannot visit "every interface", but loopback is among them.
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # noqa: S104


def add_arguments(parser: argparse.ArgumentParser, console: Console) -> None:
    _ = console.translate
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help=_("the address to listen on; 0.0.0.0 lets other devices in (default: 127.0.0.1)"),
    )
    parser.add_argument("--port", default="8000", help=_("0 picks a free one (default: 8000)"))
    parser.add_argument("--no-browser", action="store_true", help=_("do not open a browser"))
    parser.add_argument(
        "--data-dir", metavar="DIR", help=_("the folder for classes and your own lessons")
    )
    parser.add_argument(
        "--behind-proxy", action="store_true", help=_("trust one proxy's X-Forwarded headers")
    )
    for name, about in _SERVICES.items():
        usual = os.environ.get(f"RECURSION_LAB_{name.upper()}")
        parser.add_argument(f"--{name}", metavar="URL", default=usual, help=_(about))


def run(args: argparse.Namespace, console: Console) -> None:
    port = read_number("--port", args.port, 0, _HIGHEST_PORT)
    settings = Settings(database=args.database, redis=args.redis, behind_proxy=args.behind_proxy)
    if args.data_dir:
        settings = replace(settings, data_dir=Path(args.data_dir).expanduser().absolute())
    services.prepare(settings)
    # Imported here so that `solve` starts without Flask and gevent.
    import gevent  # noqa: PLC0415

    from webapp.app import create_app  # noqa: PLC0415
    from webapp.server import listen, serve_until_interrupted  # noqa: PLC0415

    app = create_app(settings)
    classroom = app.extensions["classroom"]
    database = classroom.school.database
    database.warn = console.warn
    if database.error:
        if settings.database:
            raise RefusalError("no-storage", "{reason}", reason=database.error)
        console.warn(database.error)
    # Processes on PostgreSQL are meant to share a folder, for its lessons.
    folder = using_folder(settings.data_dir) if database.is_sqlite else nullcontext(False)
    with closing(database), folder as is_shared:
        server = listen(app, args.host or "127.0.0.1", port)
        if is_shared:
            console.warn(Message(_SHARED_FOLDER, {"folder": str(settings.data_dir)}))
        classroom.lan.adopt(server)
        classroom.settle_lan()
        gevent.spawn(database.keep_checkpointing)

        def announce() -> None:
            address = _address_of(str(server.server_host), server.server_port)
            _announce(address, classroom.lan.opened, console)
            if not args.no_browser:
                # Some browsers keep their caller waiting until they close.
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        serve_until_interrupted(announce)


def _address_of(bound: str, port: int | None) -> str:
    host = _LOOPBACK_FOR.get(bound, bound)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _announce(address: str, opened: list[str], console: Console) -> None:
    running = translatable("Recursion Lab is running at {address} (press Ctrl+C to stop)")
    console.say(Message(running, {"address": address}))
    if opened:
        still_open = translatable("A class is still open to the room, at {addresses}.")
        console.say(Message(still_open, {"addresses": ", ".join(opened)}))
    sys.stdout.flush()
