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

        def open_lab(
            path, on_socket=None, on_response=None, site=server, wait_until="networkidle", **params
        ):
            for context in browser.contexts:
                context.close()
            page = browser.new_context(**browsers.DESKTOP).new_page()
            page.add_init_script(path=Path(__file__).with_name("probes.js"))
            if on_response:
                page.context.on("response", on_response)
            if on_socket:
                page.on("websocket", on_socket)
            page.goto(browsers.address(site, path, **params), wait_until=wait_until)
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


def first_highlight(open_lab, tries):
    def once():
        page = open_lab("/maze").page
        return page.evaluate("probes.untilShown('toggle', 'calls', '1')")

    taken = median(once() for _ in range(tries))
    page = open_lab("/maze").page
    floor = page.evaluate("probes.roundTrip()") + 1000 / page.evaluate("probes.framesASecond(500)")
    basis = f"{taken:.1f} ms against {floor:.1f} ms"
    return Figure("Play to the first highlight", taken / floor, "x", 3, basis)


def end_of_open_room(open_lab, side, paths, tries):
    def once():
        page = open_lab("/maze", grid=open_room(side)).page
        return page.evaluate(f"probes.untilShown('end', 'narration', '{paths} paths')")

    encode = partial(json.dumps, separators=(",", ":"))
    program = prepare("all-paths", open_room(side), {})
    floor = 1000 * best_seconds(partial(trace, program, use=encode))
    taken = median(once() for _ in range(tries))
    basis = f"{taken:.0f} ms against {floor:.0f} ms"
    return Figure(f"End in the page, open {side}x{side}", taken / floor, "x", 3, basis)


def frame_rates(open_lab, tiny):
    """Each page is measured as it is, and then with its CPU slowed, as an old phone's is."""
    side, milliseconds = (8, 50) if tiny else (256, 3000)
    bounds = {1: 0.9, 4: 0.7}

    def playing(path, step, **params):
        lab = open_lab(path, step=step, **params)
        lab.shows(step=step)
        lab.fill("Speed", "5")  # 60 a second, so every frame draws a new step
        browser = lab.page.context.new_cdp_session(lab.page)
        rates = {}
        for slowing in bounds:
            lab.scrub(step)
            browser.send("Emulation.setCPUThrottlingRate", {"rate": slowing})
            lab.press("Play")
            rates[slowing] = lab.page.evaluate(f"probes.framesASecond({milliseconds})")
            lab.keys("ArrowRight")  # pauses, even if the run has ended
        return rates

    classic = playing("/maze", 1)
    large = {
        "minefield": playing("/mines", 1 if tiny else 1_500_000, grid=empty_field(side)),
        "maze": playing("/maze", 1 if tiny else 400_000, grid=open_room(side)),
    }
    for name, rates in large.items():
        for slowing, bound in bounds.items():
            title = f"Frame rate, deep {side}x{side} {name}, CPU slowed {slowing}x"
            basis = f"{rates[slowing]:.1f} against {classic[slowing]:.1f} a second"
            yield Figure(title, rates[slowing] / classic[slowing], "x", bound, basis, at_least=True)


def transferred(page):
    """The bytes of each request so far, with its headers."""
    return page.evaluate("performance.getEntries().map((e) => e.transferSize).filter(Boolean)")


def first_load(open_lab):
    sizes = transferred(open_lab("/maze", lang="zh").page)
    basis = f"in Chinese, {len(sizes)} requests"
    return Figure("The lab's first load", sum(sizes) / 1000, " KB", 150, basis)


def figures(tiny=False):
    with opener() as open_lab:
        yield wire_bytes(open_lab)
        yield first_highlight(open_lab, 1 if tiny else 9)
        yield end_of_open_room(open_lab, *((2, 2, 1) if tiny else (5, 8512, 5)))
        yield from frame_rates(open_lab, tiny)
        yield first_load(open_lab)
