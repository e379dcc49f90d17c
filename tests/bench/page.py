import json
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from solvers.catalogue import prepare
from tests.bench.figure import Figure, best_seconds
from tests.bench.tracer import trace
from tests.support import browser as browsers
from tests.support.grids import empty_field, open_room
from tests.support.server import Server


@contextmanager
def opener():
    """Gives a function that opens the lab with the probes in it, closing the page before."""
    if not browsers.find_browser():
        raise SystemExit(browsers.HOW_TO_GET_ONE)
    expect.set_options(timeout=60_000)
    with Server() as server, sync_playwright() as playwright:
        browser = browsers.launch(playwright)

        def open_lab(path, on_socket=None, **params):
            for context in browser.contexts:
                context.close()
            page = browser.new_context(**browsers.DESKTOP).new_page()
            page.add_init_script(path=Path(__file__).with_name("probes.js"))
            if on_socket:
                page.on("websocket", on_socket)
            page.goto(browsers.address(server, path, **params), wait_until="networkidle")
            return browsers.LabPage(page)

        yield open_lab


def wire_bytes(open_lab):
    frames = []

    def keep(frame):
        frames.append(frame)

    def listen(socket):
        socket.on("framereceived", keep)
        socket.on("framesent", keep)

    lab = open_lab("/maze", listen)
    lab.press("End")
    lab.reports("Finished")
    total, calls = sum(len(frame) + 8 for frame in frames), lab.number("calls")
    basis = f"{total} bytes both ways, {calls} calls"
    return Figure("Bytes on the wire for a call, classic maze", total / calls, "", 400, basis)


def first_highlight(open_lab):
    def once():
        page = open_lab("/maze").page
        return page.evaluate("probes.untilShown('toggle', 'calls', '1')")

    taken = median(once() for _ in range(9))
    page = open_lab("/maze").page
    floor = page.evaluate("probes.roundTrip()") + 1000 / page.evaluate("probes.framesASecond(500)")
    basis = f"{taken:.1f} ms against {floor:.1f} ms"
    return Figure("Play to the first highlight", taken / floor, "x", 3, basis)


def end_of_open_room(open_lab):
    def once():
        page = open_lab("/maze", grid=open_room(5)).page
        return page.evaluate("probes.untilShown('end', 'narration', '8512 paths')")

    encode = partial(json.dumps, separators=(",", ":"))
    floor = 1000 * best_seconds(partial(trace, prepare("all-paths", open_room(5), {}), use=encode))
    taken = median(once() for _ in range(5))
    basis = f"{taken:.0f} ms against {floor:.0f} ms"
    return Figure("End in the page, open 5x5", taken / floor, "x", 3, basis)


def frame_rates(open_lab):
    def playing(path, step, **params):
        lab = open_lab(path, step=step, **params)
        lab.shows(step=step)
        lab.page.get_by_label("Speed").fill("5")  # 60 a second, so every frame draws a new step
        lab.press("Play")
        return lab.page.evaluate("probes.framesASecond(3000)")

    classic = playing("/maze", 1)
    large = {
        "minefield at depth 52,000": playing("/mines", 1_500_000, grid=empty_field(256)),
        "maze at depth 48,000": playing("/maze", 400_000, grid=open_room(256)),
    }
    for name, rate in large.items():
        basis = f"{rate:.1f} against {classic:.1f} a second"
        yield Figure(f"Frame rate, 256x256 {name}", rate / classic, "x", 0.9, basis, at_least=True)


def first_load(open_lab):
    page = open_lab("/maze", lang="zh").page
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    basis = f"in Chinese, {sum(map(bool, sizes))} requests"
    return Figure("The lab's first load", sum(sizes) / 1000, " KB", 150, basis)


def figures():
    with opener() as open_lab:
        yield wire_bytes(open_lab)
        yield first_highlight(open_lab)
        yield end_of_open_room(open_lab)
        yield from frame_rates(open_lab)
        yield first_load(open_lab)
