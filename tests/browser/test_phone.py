"""Every page and dialog on a phone: targets of 44 px, fields of 16 px, and nothing covered."""

from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.class_pages import ask, join, start_class
from tests.support.touch import covered_by_notice, too_small

SAMPLES = Path(__file__).parents[1] / "samples"
STILL = PHONE | {"reduced_motion": "reduce"}
SMALL = STILL | {"viewport": {"width": 360, "height": 740}}
SIDEWAYS = STILL | {"viewport": {"width": 844, "height": 390}}
TAB_NAMES = "tabs => tabs.map((tab) => tab.dataset.tab)"
IDS = "elements => elements.map((element) => element.id)"
OPEN_MENUS = "open => document.querySelectorAll('details').forEach((menu) => { menu.open = open })"


class IndexUsage:
    """Gathers the errors of many screens, so that one run shows them all."""

    def __init__(self):
        self.errors, self._dialogs_seen = {}, set()

    def look(self, lab, place):
        lab.next_frame()
        for error in too_small(lab.page):
            self.errors.setdefault(error, place)

    def look_everywhere(self, lab, place):
        """The page as it is, then with each tab, menu and dialog open."""
        self.look(lab, place)
        for tab in lab.page.get_by_role("tab").evaluate_all(TAB_NAMES):
            lab.page.dispatch_event(f"[data-tab={tab}]", "click")
            self.look(lab, f"{place}, {tab}")
        lab.page.evaluate(OPEN_MENUS, True)
        self.look(lab, f"{place}, menus")
        lab.page.evaluate(OPEN_MENUS, False)
        dialogs = set(lab.page.locator("dialog").evaluate_all(IDS)) - self._dialogs_seen
        self._dialogs_seen |= dialogs
        for name in sorted(dialogs):
            lab.page.evaluate("name => document.getElementById(name).showModal()", name)
            self.look(lab, f"{place}, #{name}")
            lab.page.evaluate("name => document.getElementById(name).close()", name)


@pytest.fixture
def survey():
    return IndexUsage()


@pytest.mark.parametrize(("lang", "device"), [("en", STILL), ("zh", SMALL)], ids=["en", "zh"])
def test_every_page_suits_a_finger(open_lab, survey, lang, device):
    lab = open_lab("/", device | {"locale": lang})
    site = lab.page.url
    for path, ready in {
        "": "h1",
        "lessons": "h1",
        "exercises": ".go-on",
        "exercises/factorial": ".cm-content",
        "join": "h1",
        "homework": "#list-view",
        "homework#new": "#new-view",
        "homework/open": "h1",
        "worksheet?key=1": "h1",
        "replay": ".drop-zone",
        "maze?step=201": ".frame",
        "maze?bug=no-mark&step=999": ".coach",
        "mines?step=300": ".frame",
        "queens?step=90": ".frame",
        "build?step=90": ".frame",
        "compare?step=40": ".frame",
        "compare/programs": "[data-has-run=true]",
        "code": ".cm-content",
        "examples": "h1",
        "examples/merge-sort?step=90": ".about",
        "lessons/dead-ends?page=3": ".option",
        "lessons/w1-values?page=3": ".option",
        "lessons/flood?page=8": ".coach",
    }.items():
        lab.page.goto(site + path)
        expect(lab.page.locator(ready).first).to_be_visible()
        survey.look_everywhere(lab, f"{lang} /{path}")
    assert survey.errors == {}


def test_what_scripts_put_in_panels_and_dialogs_suits_a_finger(open_lab, survey):
    lab = open_lab("/maze", STILL, step=951)
    lab.shows(depth=27)
    survey.look(lab, "a folded stack")
    for clicks, ready in [
        (["[data-tab=moments]"], ".tile"),
        (["[data-list=bookmarks]", ".lead [data-adds-bookmark]"], ".rows textarea"),
        (["[data-tool=inspect]", "[data-testid=board]"], ".cell-calls"),
        ([".board-menu summary", "[data-library=export]"], "dialog[open]"),
        ([".board-menu summary", "[data-library=generate]"], "dialog[open]"),
        ([".board-menu summary", "[data-library=saved-grids]"], "dialog[open]"),
        (["[data-tab=choices]", "[data-shares=link]"], "dialog[open]"),
        (["[data-presents=on]"], ".presenter-bar"),
    ]:
        for selector in clicks:
            lab.use(selector)
        expect(lab.page.locator(ready).first).to_be_visible()
        survey.look(lab, clicks[-1])
        if ready == "dialog[open]":
            lab.keys("Escape")

    lab = open_lab("/replay", STILL)
    lab["trace-file"].set_input_files(SAMPLES / "code-v2.rltrace")
    expect(lab.board).to_be_visible()
    survey.look_everywhere(lab, "a program's trace")
    assert survey.errors == {}


def test_a_class_suits_a_finger(open_lab, survey):
    teacher = start_class(open_lab, device=STILL)
    stranger = open_lab(f"/join/{teacher.code}", STILL)
    expect(stranger.button("Join")).to_be_visible()
    survey.look(stranger, "joining")
    student = join(open_lab, teacher, "Ann")
    survey.look_everywhere(student, "following")
    teacher.press("Set free")
    expect(student.button("End")).to_be_visible()
    survey.look_everywhere(student, "set free")
    survey.look_everywhere(teacher, "teaching")
    ask(teacher)
    student.choose("visit(4, 7)")
    teacher.coaches("1 of 1")
    survey.look(student, "voting")
    teacher.press("Show answers")
    expect(teacher.page.locator(".votes").first).to_be_visible()
    survey.look(teacher, "the votes")
    teacher.page.goto(urljoin(teacher.page.url, "/class"))
    survey.look_everywhere(teacher, "the teacher's classes")
    assert survey.errors == {}


@pytest.mark.parametrize(
    "device", [DESKTOP, STILL, SMALL, SIDEWAYS], ids=lambda d: str(d["viewport"]["width"])
)
def test_a_notice_covers_no_control(open_lab, device):
    lab = open_lab("/maze", device, solver="nope")
    lab.reports("nope")
    expect(lab["status"]).to_be_in_viewport(ratio=1)
    for tab in lab.page.get_by_role("tab").all():
        tab.click()
        lab.next_frame()
        if device in (SMALL, SIDEWAYS):
            # These pages are longer than the screen, and scroll under the controls.
            lab.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        assert covered_by_notice(lab.page) == [], tab.inner_text()
