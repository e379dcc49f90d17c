"""Finds a browser, and drives the lab page as a user does."""

import os
import shutil
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import parse_qs, quote, urlsplit

from playwright.sync_api import Error, expect

# Not localhost: a classroom's plain http lacks APIs that localhost has.
HOST = "classroom.test"
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
HOW_TO_GET_ONE = (
    "No Chrome, Chromium or Edge was found. Install one (on Debian: apt install chromium), "
    "or set RECURSION_LAB_BROWSER to its path."
)

_ON_PATH = ("chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge", "msedge")
_ON_MACOS = ("Google Chrome", "Chromium", "Microsoft Edge")
_ON_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")


def find_browser():
    folders = map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"))
    places = [
        os.environ.get("RECURSION_LAB_BROWSER"),
        # The same engine with no window. A full browser builds its toolbar anew for each test.
        shutil.which("chromium-headless-shell"),
        *map(shutil.which, _ON_PATH),
        *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS),
        *(f"{folder}/{name}" for folder in folders if folder for name in _ON_WINDOWS),
    ]
    return next((place for place in places if place and Path(place).is_file()), None)


def launch(playwright):
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    return playwright.chromium.launch(
        executable_path=find_browser(), args=[rules, "--no-proxy-server", "--disable-quic"]
    )


def address(server, path, **params):
    query = "&".join(f"{name}={quote(str(value), safe='/,')}" for name, value in params.items())
    return f"http://{HOST}:{server.port}{path}{'?' if query else ''}{query}"


class LabPage:
    def __init__(self, page):
        self.page = page
        self.board = page.get_by_test_id("board")

    def __getitem__(self, hook):
        return self.page.get_by_test_id(hook)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            with self._named("button", name) as button:
                button.click()

    @contextmanager
    def _named(self, role, name):
        control = self.page.get_by_role(role, name=name, exact=True)
        if control.count():
            yield control
            return
        with self.reach(self.page.get_by_role(role, name=name, exact=True, include_hidden=True)):
            yield control

    @contextmanager
    def reach(self, control):
        """Opens the menus that hold a control, and closes them after its use."""
        menus = self.page.locator("details.menu:not([open])").filter(has=control).element_handles()
        opened = []
        for menu in menus:
            if menu.is_visible():
                menu.query_selector("summary").click()
                opened.append(menu)
        yield control
        for menu in opened:
            # The control may have led to another page.
            with suppress(Error):
                menu.evaluate("menu => { menu.open = false }")

    def toggle_legend(self):
        if not self.page.locator(".legend-menu").is_visible():
            self.page.click(".view-menu > summary")
        self.page.click(".legend-menu summary")

    def use(self, selector):
        """Clicks what is on show, or else what a menu holds."""
        shown = self.page.locator(selector).locator("visible=true").first
        if shown.count():
            shown.click()
            return
        with self.reach(self.page.locator(selector)):
            shown.click()

    def pick(self, label, value):
        with self.reach(self.page.get_by_label(label, exact=True)) as field:
            field.select_option(value)

    def fill(self, label, value):
        with self.reach(self.page.get_by_label(label, exact=True)) as field:
            field.fill(str(value))

    def turn_on(self, label):
        with self.reach(self.page.get_by_label(label, exact=True)) as box:
            box.check()

    def shows(self, **counters):
        for name, number in counters.items():
            expect(self[name]).to_have_text(str(number))

    def says(self, text):
        expect(self["narration"]).to_contain_text(text)

    def reports(self, text):
        expect(self["status"]).to_contain_text(text)

    def number(self, name):
        self.next_frame()
        return int(self[name].inner_text())

    def next_frame(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def param(self, name):
        query = self.page.evaluate("location.search")
        return parse_qs(urlsplit(query).query).get(name, [None])[0]

    def point(self, row, col, size=None):
        """The middle of a cell, on an unzoomed board."""
        self.next_frame()
        rows, cols = size or (int(self.page.input_value(f"[name={n}]")) for n in ("rows", "cols"))
        box = self.board.bounding_box()
        return (
            box["x"] + box["width"] * (col + 0.5) / cols,
            box["y"] + box["height"] * (row + 0.5) / rows,
        )

    def click(self, row, col, **options):
        self.page.mouse.click(*self.point(row, col), **options)

    def practise(self, entry):
        if not self.page.locator(".practice-menu").is_visible():
            self.tab("More")
        self.page.locator(".practice-menu summary").click()
        self.page.locator(".practice-menu :is(a, button)", has_text=entry).click()

    def coaches(self, text):
        expect(self["coach"]).to_contain_text(text)

    def choose(self, label):
        self.page.locator(".option").get_by_text(label, exact=True).click()

    def drag(self, first, last):
        self.page.mouse.move(*self.point(*first))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(*last))
        self.page.mouse.up()

    def colour(self, row, col):
        """A cell's fill, read near its lower left corner, clear of marks and rings."""
        self.next_frame()
        return self.board.evaluate(
            """(canvas, [row, col]) => {
              const [rows, cols] = ["rows", "cols"].map((name) => document.forms[0][name].value);
              const at = [canvas.width * (col + 0.13) / cols, canvas.height * (row + 0.87) / rows];
              const copy = new OffscreenCanvas(1, 1).getContext("2d");
              copy.drawImage(canvas, -Math.round(at[0]), -Math.round(at[1]));
              const [r, g, b] = copy.getImageData(0, 0, 1, 1).data;
              return "#" + ((1 << 24) | (r << 16) | (g << 8) | b).toString(16).slice(1);
            }""",
            [row, col],
        )

    def tab(self, name):
        with self._named("tab", name) as tab:
            tab.click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def scrub(self, step):
        self["timeline"].get_by_role("slider").fill(str(step))

    def view(self, name):
        self.turn_on(name)

    def download(self, *buttons):
        with self.page.expect_download() as download:
            self.press(*buttons)
        return Path(download.value.path())

    def fill_menu(self, action, **fields):
        if not self.page.locator(".board-menu form").is_visible():
            self.page.locator(".board-menu summary").click()
        for name, value in fields.items():
            self.page.fill(f"[name={name}]", str(value))
        self.press(action)
