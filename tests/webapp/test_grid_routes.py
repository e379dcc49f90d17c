import pytest

from tests.support.app import make_app


def post(path, data=b"", content_type="application/octet-stream"):
    headers = {"Content-Length": str(len(data))}
    return (
        make_app()
        .test_client()
        .post(path, data=data, content_type=content_type, headers=headers)
        .json
    )


def test_a_stray_comes_back_with_the_grid_and_a_role_puts_it_right():
    reply = post("/grids/import?kind=maze&lang=zh", b"####\nS.?E\n#..#")
    assert (reply["rows"][1], "第 1 行第 2 列" in reply["error"]["message"]) == ("S.?E", True)
    reply = post(
        "/grids/import?kind=maze&symbol=?&role=wall&symbol=%23&role=wall", b"####\nS.?E\n#..#"
    )
    assert (reply["rows"][1], reply["error"]) == ("S.#E", None)


@pytest.mark.parametrize(
    ("path", "data", "cause"),
    [
        ("/grids/import?kind=chess", b"S.E", '"chess"'),
        ("/grids/import?kind=maze&board=2", b"S.E", "from 1 to 1"),
        ("/grids/import?kind=maze", bytes(21 << 20), "20 MiB"),
        ("/grids/export?kind=maze&to=c", b"..E", "no start"),
        ("/grids/generate?solver=division&rows=999&cols=9&seed=1&loops=0", b"x", "1 to 256"),
    ],
    ids=range(5),
)
def test_a_bad_request_is_explained(path, data, cause):
    assert cause in post(path, data)["error"]["message"]


def test_another_sites_form_starts_no_worker():
    assert "rows" not in post("/grids/import?kind=maze", b"S.E", "text/plain")
