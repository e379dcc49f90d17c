import io
import json
import re

import pytest

from solvers.exercises.built_in import EXERCISES
from tests.support.app import make_app


@pytest.fixture(scope="module")
def app():
    return make_app(behind_proxy=True)


def config_of(client):
    page = client.get("/homework").text
    return json.loads(re.search(r'id="config">(.*?)</script>', page, re.DOTALL)[1])


def post(client, action, **body):
    headers = {"X-Form-Token": config_of(client)["token"]}
    return client.post(f"/homework/api/{action}", json=body, headers=headers).json


def test_every_built_in_exercise_can_be_picked_and_none_shows_its_model_answer(app):
    offered = [each for week in config_of(app.test_client())["weeks"] for each in week]
    assert [each["name"] for each in offered] == list(EXERCISES)
    for each in offered:
        for model in EXERCISES[each["name"]].model_answers.values():
            assert json.dumps(model) not in json.dumps(each)


def test_the_page_is_never_framed_cached_or_compressed(app):
    response = app.test_client().get("/homework?embed=1", headers={"Accept-Encoding": "gzip"})
    assert "frame-ancestors 'self'" in response.headers["Content-Security-Policy"]
    assert response.cache_control.no_store
    assert response.content_encoding is None


def test_a_qr_code_is_for_the_teacher_and_of_the_sites_own_address(app):
    teacher = app.test_client()
    code = post(teacher, "save", id="a" * 32, title="Friday", exercises=["factorial"])["code"]
    [address] = post(teacher, f"{code}/addresses")["addresses"]
    path = f"/homework/{code}/qr.svg?address="
    assert teacher.get(path + address).mimetype == "image/svg+xml"
    assert teacher.get(path + "http://elsewhere.test/").status_code == 400
    assert app.test_client().get(path + address).status_code == 403


def test_a_key_takes_the_assignments_to_another_browser(app):
    first, second = app.test_client(), app.test_client()
    code = post(first, "save", id="b" * 32, title="Monday", exercises=["factorial"])["code"]
    key = (io.BytesIO(first.get("/class/key").data), "key.txt")
    form = {"token": config_of(second)["token"], "back": "homework", "key": key}
    assert second.post("/class/key", data=form).location == "/homework"
    assert [each["code"] for each in post(second, "list")["assignments"]] == [code]
