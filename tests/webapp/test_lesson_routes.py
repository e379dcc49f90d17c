import pytest

from tests.support.app import make_app
from tests.support.grids import open_room


@pytest.fixture
def client():
    return make_app().test_client()


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("question", [], "one JSON object"),
        ("question", {"asked": "", "solver": "division", "grid": "..."}, "no questions"),
        (
            "question",
            {"asked": "", "step": 10**7, "solver": "reveal", "grid": "."},
            "first 1,000,000",
        ),
        ("check", {"task": {"x": 1}, "solver": "reveal", "grid": "."}, "one of depth"),
        ("bug", {"solver": "reveal", "bug": "no-mark"}, "no bug named"),
    ],
)
def test_a_bad_teaching_request_is_answered_with_its_cause(client, path, body, cause):
    assert cause in client.post(f"/teach/{path}", json=body).json["error"]["message"]


def test_a_worksheet_of_a_bad_grid_names_the_cause_and_a_huge_one_is_cropped(client):
    assert "has no exit" in client.get("/worksheet?grid=S..").text
    sheet = client.get("/worksheet", query_string={"solver": "depth-first", "grid": open_room(256)})
    assert 0 < sheet.text.count("<rect") <= 6 * 20 * 20


def test_a_bug_alone_opens_on_its_own_puzzle(client):
    assert "def reveal" in client.get("/worksheet?bug=zero-means-hidden").text
    assert '"puzzle": "mines"' in client.get("/compare?bug=count-precedence").text


def test_an_overflow_that_reaches_the_exit_is_not_said_to_miss_its_base_case(client):
    key = client.get("/worksheet?grid=S.E&bug=no-mark&key=1").text
    assert "Some calls reach the exit" in key
    assert "never meet a base case" not in key
