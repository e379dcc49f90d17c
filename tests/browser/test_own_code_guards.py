"""What a program that never ends, or that reaches out, can and cannot do."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOST, address
from tests.support.code_page import CodePage

REACHING = """
import js
def attempt(address):
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.send()
    return request.status
for name, reach in dict(
    own=lambda: attempt("pyodide-lock.json"),
    site=lambda: attempt("/maze"),
    other=lambda: attempt("http://OTHER/"),
    sideways=lambda: attempt("..%2f..%2fmaze"),
    script=lambda: js.eval("1"),
).items():
    try:
        print(name, reach())
    except Exception:
        print(name, "refused")
for reach in (
    lambda: js.fetch("http://OTHER/"),
    lambda: js.WebSocket.new("ws://OTHER/"),
    lambda: js.EventSource.new("http://OTHER/"),
):
    try:
        reach()
    except Exception:
        pass
"""


@pytest.fixture
def bystander():
    """Another server of the test's own, which notes whatever reaches it."""
    reached = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reached.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"{HOST}:{server.server_port}", reached
        server.shutdown()


def still_runs(lab):
    lab.run_to_end("print('alive', 6 * 7)\n")
    lab.prints("alive 42")


def test_a_program_reaches_no_other_route_or_address(browser, server, bystander):
    other, reached = bystander
    # Not `open_lab`: the browser logs each refusal as an error.
    with browser.new_context() as context:
        lab = CodePage(context.new_page())
        lab.page.goto(address(server, "/code"))
        lab.run_to_end(REACHING.replace("OTHER", other))
        lab.prints("own 200\nsite refused\nother refused\nsideways refused\nscript refused")
        still_runs(lab)
        lab.page.goto(f"http://{other}/control")
    assert set(reached) - {"/favicon.ico"} == {"/control"}


def test_a_forged_message_ends_the_run(open_lab):
    lab = CodePage(open_lab("/code").page)
    forged = '{"type": "events", "boards": [], "events": [["visit", 1, 99, [], null]]}'
    lab.run(f"import js\njs.postMessage('{forged}')\n")
    lab.reports("something that it cannot use")
    still_runs(lab)


def test_what_never_ends_is_stopped_with_a_reason(open_lab):
    lab = CodePage(open_lab("/code").page)
    for source, reason in {
        "def f(n):\n    f(n + 1)\nf(0)\n": "The stack grew past",
        "void f(int n) {\n    f(n + 1);\n}\nint main() { f(0); }": "The stack grew past",
        "while True:\n    pass\n": "It may never end",
        "int main() {\n    for (;;) {}\n}": "It may never end",
        "while True:\n    print('x' * 9999)\n": "has printed more than",
        "a = []\nwhile True:\n    a.append(bytes(10 ** 8))\n": "memory",
    }.items():
        lab.run_to_end(source)
        expect(lab.page.locator(".error-note")).to_contain_text(reason)
        assert lab.number("step") > 0
    still_runs(lab)


def test_stop_ends_even_one_endless_step(open_lab):
    lab = CodePage(open_lab("/code").page)
    lab.wait_for_runtime()
    lab.run("import itertools\nsum(itertools.count())\n")
    expect(lab.page.locator(".loading")).to_contain_text("Running")
    lab.press("Stop")
    expect(lab.page.locator(".loading")).to_contain_text("Loading the runtime")
    still_runs(lab)
