import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("path", "bug", "seen"),
    [
        ("/maze", "no-mark", "repeat for ever: visit(1, 3) → visit(1, 2) → visit(1, 3)"),
        ("/maze", "no-unmark", "Paths found: 1."),
        ("/maze", "no-bounds-check", "Stopped at line 17. IndexError"),
        ("/maze", "ignored-result", "though the exit was reached"),
        ("/maze", "wrong-function", "though the exit was reached"),
        ("/mines", "no-bounds-check", "Stopped at line 2. IndexError"),
        ("/mines", "zero-means-hidden", "repeat for ever: reveal(0, 1) → reveal(0, 0)"),
        ("/mines", "count-precedence", "has been through every cell"),
    ],
)
def test_each_bug_opens_on_a_grid_that_shows_it_and_its_trace_replays(open_lab, path, bug, seen):
    lab = open_lab(path, bug=bug)
    lab.press("End")
    lab.says(seen)
    file, steps = lab.download("Save trace"), lab.number("step")
    replay = open_lab("/replay")
    replay["trace-file"].set_input_files(file)
    replay.press("End")
    replay.shows(step=steps)
    replay.says(seen)


def test_a_bug_is_put_in_explained_and_mended(open_lab):
    lab = open_lab("/maze", grid="S../.#./..E", solver="depth-first")
    lab.practise("Bug lab")
    lab.page.get_by_label("Keep my board").check()
    lab.page.get_by_role("button", name="no-unmark").click()
    lab.press("End", "Why?")
    lab.shows(paths=1)
    expect(lab["code"].locator("[data-note=wrong]")).to_contain_text("maze[i][j] = 1")
    assert (lab.param("bug"), lab.param("solver")) == ("no-unmark", "all-paths")
    lab.press("Run the fix")
    lab.shows(paths=2)
    expect(lab.page.locator(".coach ins")).to_have_text("maze[i][j] = 0")
    lab.press("Put the bug back", "Close")
    expect(lab["coach"]).to_be_hidden()
    assert lab.param("bug") is None


def test_an_overflow_points_out_the_frames_that_repeat(open_lab):
    lab = open_lab("/maze", bug="no-mark")
    lab.press("End")
    expect(lab["stack"].locator(".frame").first).to_contain_text("repeats")
    expect(lab["stack"].locator(".frame").last).not_to_contain_text("repeats")


def test_a_negative_index_is_drawn_on_the_far_side(open_lab):
    lab = open_lab("/maze", bug="no-bounds-check")
    lab.press("End")
    lab.shows(depth=5)
    assert lab.colour(1, 4) == "#2470d0"


def test_a_link_with_a_bug_that_does_not_fit_says_so(open_lab):
    open_lab("/maze", bug="zero-means-hidden").reports("Choose from: no-mark")
    open_lab("/maze", bug="no-unmark", solver="first-path").reports("belongs to all-paths")


def counter(lab, side, name):
    return lab[f"{side}-run"].locator(f"[data-counter={name}]")


def test_a_bug_and_its_fix_run_side_by_side_to_their_first_difference(open_lab):
    lab = open_lab("/maze", bug="no-unmark")
    lab.press("Compare", "First difference")
    lab.reports("This is the first difference.")
    expect(lab["first-run"].locator(".narration")).to_contain_text("Dead end: back to visit(4, 7)")
    expect(lab["second-run"].locator(".narration")).to_contain_text("unmark (5, 7)")
    lab.press("Back")
    lab.reports("The same so far.")
    lab.press("End")
    expect(counter(lab, "first", "paths")).to_have_text("1")
    expect(counter(lab, "second", "paths")).to_have_text("4")


def test_two_orders_are_compared_and_the_address_keeps_them(open_lab):
    lab = open_lab("/compare", solver="first-path", solver2="first-path")
    lab.press("First difference")
    lab.reports("the same to the end")
    lab["second-run"].get_by_label("Order").select_option("DRUL")
    lab.page.reload()
    lab.press("First difference")
    expect(lab["first-run"].locator(".frame").first).to_contain_text("visit(1, 2)")
    expect(lab["second-run"].locator(".frame").first).to_contain_text("visit(2, 1)")


@pytest.mark.parametrize(("language", "seen"), [("python", "comes in at"), ("c", "looks over")])
def test_a_crash_is_told_as_it_happens_in_each_language_and_covers_no_code(
    open_lab, language, seen
):
    lab = open_lab("/maze", bug="no-bounds-check", language=language)
    lab.coaches(seen)
    lab.press("End")
    lab.says("Stopped at line")
    expect(lab["status"]).to_have_text("Stopped")
