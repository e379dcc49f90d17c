"""The site as one: a live home page, the same menu on every page, and uncrowded first screens."""

from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from solvers.catalogue import PUZZLES
from tests.support.browser import DESKTOP, PHONE
from tests.support.class_pages import join, start_class
from tests.support.first_screen import MAX_CONTROLS, controls

SAMPLES = Path(__file__).parents[1] / "samples"
SECTIONS = {
    *(
        "/",
        "/lessons",
        "/exercises",
        "/examples",
        "/code",
        "/class",
        "/homework",
        "/join",
        "/replay",
        "/compare",
    ),
    *(f"/{puzzle.name}" for puzzle in PUZZLES),
}
# Each page, and what is on show once it has opened.
PAGES = {
    "/": ".frame",
    **{f"/{puzzle.name}": ".narration span" for puzzle in PUZZLES},
    "/lessons": "h1",
    "/lessons/dead-ends?page=3": ".option",
    "/exercises": ".go-on",
    "/exercises/factorial": ".cm-content",
    "/examples": "h1",
    "/examples/merge-sort": "[data-testid=code] .line",
    "/code": ".cm-content",
    "/replay": ".drop-zone",
    "/compare": ".narration span",
    "/worksheet": "h1",
    "/class": "h1",
    "/homework": "#list-view",
    "/join": "h1",
    "/homework/open": "h1",
}
LINKS = "links => links.map((link) => [link.pathname, link.ariaCurrent])"


class Survey:
    """Looks at each screen in turn, so that one run shows all that are crowded."""

    def __init__(self):
        self.crowded = {}

    def look(self, lab, ready, place=None):
        expect(lab.page.locator(ready).first).to_be_visible()
        lab.next_frame()
        shown = controls(lab.page)
        assert "More pages" in shown
        if len(shown) > MAX_CONTROLS:
            self.crowded[place or lab.page.url] = shown
        links = dict(lab.page.locator("nav a:not(.language)").evaluate_all(LINKS))
        assert set(links) == SECTIONS
        path = urlsplit(lab.page.url).path
        section = None if path == "/homework/open" else "/" + path.split("/")[1]
        assert {path for path, is_here in links.items() if is_here} == {section} & SECTIONS


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["projector", "phone"])
def test_every_page_has_the_same_menu_and_at_most_20_controls(open_lab, device):
    survey = Survey()
    lab = open_lab("/", device)
    for path, ready in PAGES.items():
        lab.page.goto(urljoin(lab.page.url, path))
        survey.look(lab, ready)

    lab.page.goto(urljoin(lab.page.url, "/replay"))
    lab["trace-file"].set_input_files(SAMPLES / "code-v3.rltrace")
    survey.look(lab, "[data-testid=board]", "a program of three files")

    teacher = start_class(open_lab, device=device)
    survey.look(teacher, ".coach")
    survey.look(join(open_lab, teacher, "Ann", device=device), "[data-testid=board]")
    assert survey.crowded == {}


def test_a_student_keeps_their_place_when_they_open_another_page(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    with student.page.context.expect_page() as opened:
        student.use("a[href='/lessons']")
    expect(opened.value.get_by_role("heading", level=1)).to_be_visible()
    teacher.press("Step")
    student.shows(calls=1)


def test_the_home_page_plays_its_run_over_and_over_until_it_is_paused(open_lab):
    lab = open_lab("/", before=lambda page: page.clock.install())
    words = lab["showcase"].locator(".narration")

    def heard_in(seconds):
        for _ in range(seconds):
            lab.page.clock.run_for(1000)
            yield words.inner_text()

    heard = heard_in(60)
    for sentence in ("Dead end", "Cheese!", "The first call, visit(0, 0)"):
        assert any(sentence in each for each in heard), sentence
    lab.press("Pause")
    assert len(set(heard_in(3))) == 1


def test_the_home_page_is_still_for_those_who_ask_for_no_motion(open_lab):
    lab = open_lab("/", DESKTOP | {"reduced_motion": "reduce"})
    words = lab["showcase"].locator(".narration")
    expect(words).to_contain_text("Dead end: return False to visit(0, 4)")
    expect(lab["showcase"].locator(".frame")).to_have_count(6)
    lab.button("Play").press("Enter")
    expect(lab.button("Pause")).to_be_focused()
    expect(words).not_to_contain_text("to visit(0, 4)")
