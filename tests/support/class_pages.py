"""A class, in browsers."""

from playwright.sync_api import expect

from tests.support.browser import PHONE


def start_class(open_lab, root="", **options):
    teacher = open_lab(f"{root}/class", **options)
    teacher.press("Start a class")
    teacher.code = teacher["class-code"].inner_text()
    # The code is in the page before its script has run.
    teacher.page.wait_for_load_state()
    return teacher


def join(open_lab, teacher, nickname, root="", device=PHONE, **options):
    student = open_lab(f"{root}/join/{teacher.code.lower()}", device, **options)
    student.page.get_by_role("textbox", name="Nickname").fill(nickname)
    student.press("Join")
    expect(student["narration"]).to_be_visible()
    return student


def ask(teacher, entry="At the next telling moment"):
    teacher.page.click(".ask-menu summary")
    teacher.page.get_by_role("button", name=entry).click()


def choose_example(teacher, name=None, index=None):
    with teacher.reach(teacher.page.locator("#preset")) as examples:
        examples.select_option(name, index=index)
