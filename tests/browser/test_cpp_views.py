"""What the panels show of a C++ run."""

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.cpp_programs import PROGRAMS
from tests.support.data_programs import write_trace


def open_second_call(lab, folder, name):
    path = folder / f"{name}.cpp"
    events = write_trace(path, PROGRAMS[name])
    lab["trace-file"].set_input_files(path)
    expect(lab.page.get_by_text(path.name)).to_be_visible()
    lab.press("End")
    lab.shows(step=len(events))
    step = [number for number, event in enumerate(events, 1) if event[0] == "visit"][1]
    lab["timeline"].locator("input").fill(str(step))
    lab.shows(step=step)


def test_the_stack_tells_a_reference_from_a_copy(open_lab, tmp_path):
    lab = open_lab("/replay")
    now, paths = lab.page.locator(".frame.now"), lab.page.locator(".variable", has_text="path")
    open_second_call(lab, tmp_path, "by-reference")
    expect(paths).to_have_text(["path→{} reference #3"] * 2)
    expect(now).to_contain_text("count→total: 0 reference #")
    open_second_call(lab, tmp_path, "by-value")
    expect(paths).to_have_text(["path={} copy #6", "path={} copy #5"])
    assert not violations(lab.page)

    open_second_call(lab, tmp_path, "mirror")
    expect(now).to_contain_text("x→a[0]: 1 reference #1")
    lab.press("Step")
    lab.says("a[0] was 1, and is now 6.")
