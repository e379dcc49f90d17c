"""A program of several files, on the code page and in a replay."""

from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.class_pages import join, start_class
from tests.support.code_page import CodePage
from tests.support.projects import FOLDER, MINES, OTHER_MAIN, windows_zip, zip_bomb
from tests.support.server import ROOT


def tabs(lab):
    return lab.page.get_by_role("tablist", name="Files").get_by_role("tab")


def shows_file(lab, name):
    expect(lab.page.locator(".file-tabs [aria-selected=true]")).to_have_text(name)


def from_menu(lab, label):
    lab.page.locator(".files-menu summary").click()
    lab.press(label)


def test_a_zipped_project_runs_from_file_to_file_and_replays(open_lab, tmp_path):
    lab = CodePage(open_lab("/code").page)
    expect(tabs(lab)).to_have_count(0)
    lab["program-files"].set_input_files(
        windows_zip(tmp_path / "a.zip", MINES | {"练习.c": OTHER_MAIN})
    )
    expect(tabs(lab)).to_have_text(["field.txt", "game.c", "game.h", "test.c", "练习.c"])
    lab.reports("Left out, as neither code nor data: .vs, x64, 扫雷.sln")
    lab.fill("Input", "0 0")
    lab.tab("game.c")
    lab.holds("从文件读入雷区")
    lab.page.locator(".cm-gutterElement", has_text="15").click()
    lab.run()
    lab.page.locator("#mains").get_by_role("button", name="test.c").click()
    lab.wait_for_runtime()
    lab.press("End")
    lab.prints("翻开 4")
    lab.press("Restart", "Step")
    shows_file(lab, "test.c")
    lab.keys("F8")
    shows_file(lab, "game.c")
    expect(lab.page.locator(".cm-line.breaks[data-state=now]")).to_contain_text("= ' '")
    expect(lab["stack"]).to_contain_text("resumes at test.c:8")
    assert violations(lab.page) == []

    replay = open_lab("/replay")
    replay["trace-file"].set_input_files(lab.download("Save trace"))
    shows_file(replay, "test.c")
    replay.tab("game.c")
    replay.page.locator('.gutter[data-number="15"]').click()
    replay.keys("F8")
    expect(replay["stack"]).to_contain_text("now at game.c:15")
    replay.press("Copy link")
    expect(replay.page.locator("#share")).to_be_visible()
    lab.page.goto(replay.page.locator("#share-link").input_value())
    shows_file(lab, "test.c")
    expect(tabs(lab)).to_have_count(5)

    lab.tab("game.h")
    lab.write(MINES["game.h"].replace(");", "）；"))
    lab.tab("test.c")
    lab.run()
    lab.reports("game.h, line 6")
    lab.press("Use the repair", "End")
    lab.prints("翻开 4")


def test_files_are_added_renamed_and_removed_and_too_much_is_refused(open_lab, tmp_path):
    lab = CodePage(open_lab("/code").page)
    lab.write("import helper\nprint(helper.WORD)")
    from_menu(lab, "New file")
    lab.page.get_by_label("The file's name").fill("help.py")
    lab.press("Use this name")
    shows_file(lab, "help.py")
    lab.write("WORD = 'found'")
    from_menu(lab, "Rename help.py")
    lab.page.get_by_label("The file's name").fill("helper.py")
    lab.keys("Enter")
    from_menu(lab, "Remove helper.py")
    expect(tabs(lab)).to_have_count(0)
    lab.holds("import helper")
    lab.press("Undo")
    lab.holds("WORD = 'found'")

    for stated_size, reason in [(None, "This is too large"), (100, "This zip is damaged")]:
        lab["program-files"].set_input_files(zip_bomb(tmp_path / "bomb.zip", stated_size))
        lab.reports(reason)
    lab.page.reload()
    expect(tabs(lab)).to_have_text(["main.py", "helper.py"])
    lab.run_to_end()
    lab.prints("found")

    lab["program-files"].set_input_files(FOLDER / "test.c")
    expect(tabs(lab)).to_have_count(0)
    lab["program-files"].set_input_files([FOLDER / "game.h", FOLDER / "game.c"])
    lab.reports("Added to this program: game.c, game.h.")
    lab.page.locator("#program-folder").set_input_files(FOLDER)
    expect(tabs(lab)).to_have_text(list(MINES))


def test_the_frozen_trace_of_version_3_opens_and_a_class_follows_it_through_its_files(open_lab):
    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.page.get_by_label("What the class sees").select_option("trace")
    teacher["trace-file"].set_input_files(ROOT / "tests/samples/code-v3.rltrace")
    shows_file(teacher, "test.c")
    teacher.press("Step", "Step")
    for reader in (teacher, student):
        shows_file(reader, "game.c")
    teacher.press("End")
    expect(student["output"]).to_contain_text("翻开 4")
