"""What a page costs to load, and where an embedded one leads."""

from tests.support.browser import PHONE
from tests.support.class_pages import join, start_class

TRANSFERS = """() => performance.getEntries()
  .filter((entry) => entry.transferSize).map((entry) => [entry.name, entry.transferSize])"""


def test_a_phone_joins_in_a_few_requests_and_reloads_only_the_page(open_lab):
    teacher, requests = start_class(open_lab), []

    def listen(page):
        page.on("request", lambda request: requests.append(request.url))
        page.on("websocket", lambda socket: requests.append(socket.url))

    student = join(open_lab, teacher, "Ann", before=listen)
    teacher.press("Step")
    student.shows(calls=1)
    assert len(requests) <= 8, requests
    student.page.reload()
    student.shows(calls=1)
    assert [name for name, _ in student.page.evaluate(TRANSFERS)] == [student.page.url]


def test_the_labs_first_load_is_within_150_kb(open_lab):
    lab = open_lab("/maze", PHONE, lang="zh", step=1)
    lab.shows(step=1)
    assert 50_000 < sum(size for _, size in lab.page.evaluate(TRANSFERS)) <= 150_000
