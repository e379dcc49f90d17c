import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE

CONTROLS = ("Restart", "Back", "Play", "Step", "End")
OVERFLOW = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("path", "step"), [("/maze", 300), ("/mines", 300), ("/queens", 95), ("/build", 300)]
)
def test_everything_fits_a_projector(open_lab, path, step, lang):
    lab = open_lab(path, lang=lang, step=step)
    lab.shows(step=step)
    for box in (lab.page.locator("html"), lab["code"], lab["stack"], lab.page.locator(".toolbar")):
        assert box.evaluate(OVERFLOW) == [0, 0]
    size = lab["code"].locator("code").first.evaluate("e => getComputedStyle(e).fontSize")
    assert float(size.removesuffix("px")) >= 16


def test_at_depth_27_the_newest_frames_and_the_first_show_and_the_rest_fold(open_lab):
    lab = open_lab("/maze", step=951)
    lab.shows(depth=27)
    frames = lab["stack"].locator(".frame")
    expect(frames.first).to_be_in_viewport(ratio=1)
    expect(frames.last).to_be_in_viewport(ratio=1)
    expect(frames.last).to_contain_text("visit(1, 1)")
    assert frames.count() >= 6
    lab.press(f"{27 - frames.count()} more waiting")
    expect(frames).to_have_count(27)


@pytest.mark.parametrize("path", ["/maze", "/mines"])
def test_a_phone_has_large_controls_tabs_and_no_sideways_scroll(open_lab, path):
    lab = open_lab(path, PHONE, step=100)
    for name in CONTROLS:
        expect(lab.button(name)).to_be_in_viewport(ratio=1)
        assert lab.button(name).bounding_box()["height"] >= 48
    for tab, shown in (("Code", lab["code"]), ("More", lab.button("Save trace"))):
        lab.page.get_by_role("tab", name=tab).click()
        expect(shown).to_be_in_viewport()
        assert lab.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_language_follows_the_browser_and_the_switch_keeps_the_lab(open_lab):
    lab = open_lab("/maze", DESKTOP | {"locale": "zh-CN"}, step=201)
    lab.press("下一步")
    lab.says("死路：回溯到 visit(7, 2)")
    lab.use(".language")
    lab.says("Dead end: back to visit(7, 2)")
    lab.page.goto(lab.page.url.split("/maze")[0])
    expect(lab.page.get_by_role("heading", level=1)).to_contain_text("See what happens")


def test_a_phone_on_its_side_shows_board_narration_and_controls_together(open_lab):
    lab = open_lab("/maze", PHONE | {"viewport": {"width": 844, "height": 390}}, step=202)
    lab.page.get_by_role("tab", name="Code").click()
    present_line = lab["code"].locator("[aria-current=step]")
    for part in (lab.board, lab["narration"], lab.button("Play"), present_line):
        expect(part).to_be_in_viewport(ratio=0.9)
