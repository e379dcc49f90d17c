"""What the panels show of a C++ run."""

from playwright.sync_api import expect

from tests.support.access import assert_accessible
from tests.support.cpp_programs import PROGRAMS
from tests.support.data_programs import write_trace


def stepped_to(open_lab, folder, name, narration):
    path = folder / f"{name}.cpp"
    write_trace(path, PROGRAMS[name])
    lab = open_lab("/replay")
    lab["trace-file"].set_input_files(path)
    for _ in range(60):
        lab.press("Step")
        lab.next_frame()
        if narration in lab["narration"].inner_text():
            return lab
    raise AssertionError(narration)


def test_the_stack_tells_a_reference_from_a_copy(open_lab, tmp_path):
    def paths_in(name):
        lab = stepped_to(open_lab, tmp_path, name, "calls subsets({4, 7, 9}, 1,")
        expect(lab.page.locator(".frame.now")).to_contain_text("count→total: 0 reference #")
        return lab, lab.page.locator(".variable", has_text="path")

    _, shared = paths_in("by-reference")
    expect(shared).to_have_text(["path→{} reference #3"] * 2)
    lab, copied = paths_in("by-value")
    expect(copied).to_have_text(["path={} copy #6", "path={} copy #5"])
    assert_accessible(lab.page)


def test_a_reference_to_an_element_names_it_and_marks_it(open_lab, tmp_path):
    lab = stepped_to(open_lab, tmp_path, "mirror", "calls exchange_them(1, 6)")
    expect(lab.page.locator(".frame.now")).to_contain_text("x→a[0]: 1 reference #1")
    lab.press("Step", "Step")
    lab.says("a[0] was 1, and is now 6.")
