"""The manual's nginx text with TLS, and a page that meets a busy server."""

from contextlib import closing
from http.client import HTTPConnection

from playwright.sync_api import expect

from tests.support import services
from tests.support.browser import DESKTOP, HOST, LabPage
from tests.support.class_pages import ask, join, start_class


def test_a_class_runs_over_https_and_plain_http_is_sent_there(browser, school):
    plain, contexts = services.free_port(), []
    ports = (server.port for server in school)
    with services.nginx(*ports, tls=True, redirecting_port=plain) as port:

        def open_lab(path, device=DESKTOP):
            contexts.append(browser.new_context(**device, ignore_https_errors=True))
            page = contexts[-1].new_page()
            page.goto(f"https://{HOST}:{port}{path}")
            return LabPage(page)

        teacher = start_class(open_lab, root="/recursion")
        teacher.coaches(f"{HOST}:{port}/recursion/join/{teacher.code}")
        student = join(open_lab, teacher, "Ann", root="/recursion")
        ask(teacher)
        student.choose("visit(4, 7)")
        teacher.coaches("1 of 1 have answered.")
        assert {cookie["secure"] for cookie in contexts[0].cookies()} == {True}
        for context in contexts:
            context.close()

        with closing(HTTPConnection("127.0.0.1", plain, timeout=60)) as connection:
            connection.request("GET", "/recursion/maze?lang=zh", headers={"Host": HOST})
            sent_to = connection.getresponse().headers["Location"]
        assert sent_to == f"https://{HOST}/recursion/maze?lang=zh"


def test_a_page_that_is_told_busy_asks_again_by_itself(open_lab):
    lesson = open_lab("/lessons/all-paths", page=7)
    busy = {"error": {"code": "busy", "message": "The server is busy. Try again shortly."}}
    lesson.page.route("**/teach/check", lambda route: route.fulfill(json=busy), times=1)
    lesson.press("Check")
    expect(lesson.page.locator(".coach")).to_contain_text("Not yet.")
