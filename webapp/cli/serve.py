"""`recursion-lab serve`."""

import argparse
import sys
import threading
import webbrowser

from solvers.messages import Message, read_number, translatable
from webapp.cli.console import Console

SUMMARY = translatable("serve the site (the default command)")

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
        "--data-dir", metavar="DIR", help=_("the folder for stored data; the lab stores none")
    )


def run(args: argparse.Namespace, console: Console) -> None:
    # Imported here so that `solve` starts without Flask and gevent.
    from webapp.app import create_app  # noqa: PLC0415
    from webapp.server import listen, serve_until_interrupted  # noqa: PLC0415

    port = read_number("--port", args.port, 0, _HIGHEST_PORT)
    server = listen(create_app(), args.host or "127.0.0.1", port)
    bound = str(server.server_host)
    host = _LOOPBACK_FOR.get(bound, bound)
    address = f"http://{f'[{host}]' if ':' in host else host}:{server.server_port}/"
    running = translatable("Recursion Lab is running at {address} (press Ctrl+C to stop)")
    console.say(Message(running, {"address": address}))
    sys.stdout.flush()
    if not args.no_browser:
        # Some browsers keep their caller waiting until they close.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    serve_until_interrupted()
