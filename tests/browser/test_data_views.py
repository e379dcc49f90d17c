import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.data_programs import write_trace


@pytest.fixture
def replay(open_lab, tmp_path):
    def open_at_first(kind, name, **options):
        events = write_trace(tmp_path / name)
        lab = open_lab("/replay", **options)
        lab["trace-file"].set_input_files(tmp_path / name)
        lab.press("End")
        lab.shows(step=len(events))
        lab.scrub([event[0] for event in events].index(kind) + 1)
        return lab

    return open_at_first


def picture(lab):
    lab.next_frame()
    return lab["data"].locator("canvas").evaluate("canvas => canvas.toDataURL()")


def test_a_view_follows_the_steps_and_can_be_changed_hidden_and_brought_back(replay):
    lab = replay("set", "quick.py")
    expect(lab["data"]).to_contain_text("data, a #1: 2, 7, 9, 4, 3, 8, 1, 5.")
    expect(lab["data"]).to_contain_text("Places 0 and 1 were swapped.")
    swapped = picture(lab)
    lab.press("Step")
    expect(lab["data"]).to_contain_text("2, 4, 9, 7, 3, 8, 1, 5.")
    assert picture(lab) != swapped
    lab.press("Back")
    menu = lab["data"].get_by_label("How to draw data, a #1")
    menu.select_option("Table")
    expect(lab["data"]).to_contain_text("0: 2; 1: 7;")
    menu.select_option("Not shown")
    expect(lab["data"]).not_to_contain_text("7")
    menu.select_option("Array")
    expect(lab["data"]).to_contain_text("Places 0 and 1 were swapped.")


def test_a_c_programs_freed_node_is_shown_on_a_phone(replay):
    lab = replay("free", "reverse.c", device=PHONE)
    expect(lab["data"]).to_contain_text("freed (node, now)")
    expect(lab["data"].locator("canvas")).to_be_in_viewport(ratio=0.9)


def test_the_lab_draws_a_solvers_queue(open_lab):
    lab = open_lab("/maze", solver="breadth-first", grid="S../.../..E")
    lab.press("Step", "Step", "Step")
    expect(lab["data"]).to_contain_text("From the front:")
    expect(lab["data"]).to_be_visible()
