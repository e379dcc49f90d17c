"""Saving, replaying, sharing and exporting."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE, LabPage
from tests.support.grids import CLASSIC_MAZE, open_room
from tests.support.server import ROOT
from webapp.cli import main

NOTE = "</script><img src=x> 回溯"
SAMPLE = ROOT / "tests" / "samples" / "maze-v1.rltrace"


def replay(open_lab, file, **options):
    lab = open_lab("/replay", **options)
    lab["trace-file"].set_input_files(file)
    return lab


def bookmark(lab, note):
    lab.keys("b")
    expect(lab.page.get_by_label("Note").last).to_be_focused()
    lab.page.keyboard.type(note)
    lab.keys("Enter")


def test_a_run_prepared_at_home_opens_in_class_at_its_bookmark(open_lab, own_server):
    home = open_lab("/maze", step=202)
    home.shows(step=202)
    bookmark(home, NOTE)
    file = home.download("Save trace")

    lab = replay(open_lab, file, on=own_server)
    lab.press("Step 202")
    own_server.kill()
    lab.says("Dead end: back to visit(7, 2)")
    lab.tab("Stack")
    lab.reports(NOTE)
    lab.press("End")
    lab.shows(step=1108, calls=112, paths=4)


def test_a_stopped_run_saves_as_far_as_it_got_and_says_so(open_lab):
    live = open_lab("/maze", grid=open_room(9), step=700)
    live.shows(step=700)
    file = live.download("Save trace")
    live.reports("as far as step 700")
    lab = replay(open_lab, file)
    lab.reports("stopped after 700 steps")
    lab.press("End")
    lab.shows(calls=live.number("calls"))


def test_a_whole_game_is_one_trace_and_links_back_to_its_moves(open_lab):
    live = open_lab("/mines", step=1)
    live.shows(step=1)
    bookmark(live, "first click")
    live.click(1, 4, button="right")
    live.click(0, 6)
    live.press("End")
    live.shows(calls=73)
    lab = replay(open_lab, live.download("Save trace"))
    lab.press("Step 1")
    lab.tab("Stack")
    lab.reports("first click")
    lab.keys("f", "ArrowRight")
    lab.says("puts a flag on (1, 4)")
    lab.press("Step", "Step", "Step")
    lab.next_frame()
    sentence = lab["narration"].inner_text()
    lab.press("Copy link")
    link = lab.page.locator("#share-link")
    expect(link).not_to_have_value("")
    live.page.goto(link.input_value())
    live.says(sentence)
    lab.press("Close", "End")
    lab.shows(calls=177 + 73, mines=3)


def test_a_trace_from_the_command_line_opens_by_drop(open_lab, tmp_path):
    grid, file = tmp_path / "maze.txt", tmp_path / "run.rltrace"
    grid.write_text(CLASSIC_MAZE)
    main(["solve", str(grid), "--solver", "first-path", "--trace", str(file)])
    lab = open_lab("/replay")
    lab.press("End", "Play", "Save trace", "Copy link")
    dropped = lab.page.evaluate_handle(
        """(bytes) => {
          const data = new DataTransfer();
          data.items.add(new File([new Uint8Array(bytes)], "run.rltrace"));
          return data;
        }""",
        list(file.read_bytes()),
    )
    lab.page.dispatch_event(".drop-zone", "drop", {"dataTransfer": dropped})
    lab.press("End")
    lab.shows(calls=23, paths=1)


def test_a_bad_file_is_refused_and_the_open_one_stays(open_lab):
    lab = replay(open_lab, SAMPLE)
    lab.press("End")
    lab.shows(calls=112)
    cut = {"name": "cut.rltrace", "mimeType": "text/plain", "buffer": SAMPLE.read_bytes()[:900]}
    lab["trace-file"].set_input_files(cut)
    lab.reports("cut short")
    lab.shows(calls=112)


def test_copy_link_works_over_plain_http_and_says_who_can_open_it(open_lab):
    lab = open_lab("/maze", grid="S.#/..E", order="DRUL", step=6)
    lab.shows(step=6)
    assert not lab.page.evaluate("isSecureContext")
    lab.press("Copy link")
    expect(lab.page.get_by_role("dialog")).to_contain_text("only on this network")
    field = lab.page.get_by_label("From step")
    field.fill("")
    field.press("ControlOrMeta+v")
    link = field.input_value()
    assert link.endswith("/maze?grid=S.%23/..E&solver=all-paths&order=DRUL&step=6")


@pytest.mark.parametrize("width", [500, 760, 1100])
def test_the_snippet_fits_in_another_sites_page(open_lab, width):
    lab = open_lab("/maze", step=202)
    lab.shows(step=202)
    lab.press("Copy link")
    snippet = lab.page.get_by_label("To embed it")
    expect(snippet).not_to_have_value("")
    course = lab.page.context.new_page()
    course.set_content(f'<div style="width: {width}px">{snippet.input_value()}</div>')
    frame = course.frame_locator("iframe")
    expect(frame.get_by_test_id("step")).to_have_text("202")
    expect(frame.get_by_role("navigation")).to_be_hidden()
    spill = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
    assert frame.locator("html").evaluate(spill) == [0, 0]


def test_the_html_file_plays_with_no_server(open_lab, own_server, tmp_path):
    live = open_lab("/maze", on=own_server, lang="zh", step=202)
    live.shows(step=202)
    live.keys("b")
    live.page.get_by_label("备注").fill(NOTE)
    file = tmp_path / "回放.html"
    file.write_bytes(live.download("复制链接", "HTML 文件").read_bytes())
    own_server.kill()

    asked = []
    live.page.on("request", lambda request: asked.append(request.url))
    live.page.goto(file.as_uri())
    lab = LabPage(live.page)
    lab.says("死路：回溯到 visit(7, 2)")
    lab.tab("调用树")
    lab.reports(NOTE)
    expect(lab["tree"]).to_have_attribute("data-shown", "112")
    assert [url for url in asked if "socket.io" not in url] == [file.as_uri()]


def test_the_png_is_the_present_step(open_lab):
    lab = open_lab("/maze", step=202)
    lab.shows(step=202)
    with Image.open(lab.download("Export", "PNG picture")) as picture:
        colours = {colour[:3]: count for count, colour in picture.getcolors(1 << 24)}
        assert picture.size == (1920, 1080)
    assert min(colours[0x24, 0x70, 0xD0], colours[0xFF, 0xC5, 0x31]) > 20_000


def test_the_gif_has_a_frame_for_each_move_of_the_stretch(open_lab):
    lab = open_lab("/maze", grid="S.E")
    lab.press("Copy link")
    lab.page.get_by_label("To step").fill("0")
    lab.press("Animated GIF")
    expect(lab.page.get_by_role("alert")).to_contain_text("To step must be a whole number from 1")
    lab.page.get_by_label("To step").fill("999")
    with Image.open(lab.download("Animated GIF")) as film:
        pictures = {film.seek(n) or film.convert("RGB").tobytes() for n in range(film.n_frames)}
        assert film.n_frames == len(pictures) == 1 + 3 * 3 + 1 + 1
    lab.shows(step=0)


def test_a_long_export_shows_progress_and_can_be_cancelled(open_lab):
    downloads = []
    lab = open_lab("/maze", grid=open_room(5))
    lab.page.on("download", lambda download: downloads.append(download.suggested_filename))
    lab.press("Copy link")
    lab.page.get_by_label("To step").fill("800000")
    lab.press("Animated GIF")
    expect(lab.page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    lab.press("Cancel")
    lab.reports("Ready")
    lab.download("Export", "PNG picture")
    assert downloads == ["maze-5x5-all-paths-0.png"]


def test_a_phone_opens_a_trace(open_lab):
    lab = open_lab("/replay", PHONE)
    with lab.page.expect_file_chooser() as chooser:
        lab.press("Choose a file")
    chooser.value.set_files(SAMPLE)
    lab.press("End")
    lab.shows(paths=4)
    assert lab.page.evaluate("document.documentElement.scrollWidth") == 390
