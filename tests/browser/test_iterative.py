"""The solvers with a stack or a queue: in the lab, beside a recursion, and before a class."""

from playwright.sync_api import expect

from tests.support.class_pages import join, start_class

NOW, WAITING, DONE = "#ffc531", "#2470d0", "#b9c0ca"


def test_a_queue_is_stepped_through_and_its_trace_replays(open_lab):
    lab = open_lab("/maze", solver="breadth-first")
    lab.press("Step", "Step", "Step", "Step", "Step")
    lab.says("(1, 2) leaves the front of the queue")
    lab.shows(entered=3, waiting=1)
    assert [lab.colour(*cell) for cell in [(1, 2), (2, 1), (1, 1)]] == [NOW, WAITING, DONE]
    expect(lab["data"]).to_contain_text("From the front: (2,1).")
    expect(lab["data"]).to_contain_text("(1,2): in hand.")
    expect(lab.page.locator(".stack .frame")).to_have_count(1)
    expect(lab["calls"]).to_be_hidden()
    lab.page.click(".practice-menu summary")
    expect(lab.page.get_by_role("button", name="Predict")).to_be_hidden()
    lab.keys("Escape")
    file = lab.download("Save trace")

    replay = open_lab("/replay")
    replay.page.set_input_files("input[type=file]", file)
    replay.press("End")
    replay.says("the path has length 13, and none is shorter")
    expect(replay["data"].get_by_text("The loop has ended.")).to_be_visible()


def test_a_game_of_mines_keeps_its_queue_from_click_to_click(open_lab):
    lab = open_lab("/mines", solver="reveal-queue", grid="..*../..*../..*..", language="c")
    lab.click(0, 0)
    lab.press("End")
    lab.says("Cells opened: 6")
    lab.click(0, 4)
    lab.press("End")
    lab.says("You win")
    file = lab.download("Save trace")

    replay = open_lab("/replay")
    replay.page.set_input_files("input[type=file]", file)
    replay.press("End")
    replay.shows(entered=12, waiting=0)


def test_each_frame_is_level_with_its_entry(open_lab):
    lab = open_lab("/compare")
    lab.page.get_by_label("Suggested pairs").select_option("depth-first,explicit-stack")
    lab.press("Step", "Step", "Step")
    lab.reports("each frame is an entry of the list")
    frames, entries = (lab[f"{run}-run"].locator(".frame:visible") for run in ("first", "second"))
    expect(frames.locator(".title")).to_have_text(["visit(1, 3)", "visit(1, 2)", "visit(1, 1)"])
    expect(entries.locator(".title")).to_have_text(["(1, 3, 0)", "(1, 2, 1)", "(1, 1, 1)"])
    assert frames.last.bounding_box()["y"] == entries.last.bounding_box()["y"]
    lab.press("First difference")
    lab.reports("The same cells in the same order, to the end")

    lab.page.get_by_label("Suggested pairs").select_option("depth-first,breadth-first")
    lab.press("First difference")
    expect(lab["first-run"].locator(".narration")).to_contain_text("visit(1, 3)")
    expect(lab["second-run"].locator(".narration")).to_contain_text("(2, 1) joins")


def test_a_class_follows_a_stack_and_is_asked_only_the_teachers_own_question(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.pick("Solver", "explicit-stack")
    teacher.press("Step", "Step")
    student.says("so push (1, 2, 0)")
    student.shows(entered=2, waiting=2)
    teacher.page.click(".ask-menu summary")
    expect(teacher.page.locator(".ask-menu").get_by_role("button")).to_have_text(
        ["Your own question Type it, with 2 to 6 choices."]
    )
    teacher.page.get_by_role("button", name="Your own question").click()
    teacher.page.get_by_label("The question").fill("What is pushed next?")
    teacher.page.get_by_label("Choice A").fill("A neighbour")
    teacher.page.get_by_label("Choice B").fill("Nothing")
    teacher.press("Ask the class")
    student.coaches("What is pushed next?")
    teacher.press("Close")
    teacher.press("End")
    student.says("a path of length 15")
