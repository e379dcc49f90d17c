import re

import pytest

from solvers.exercises.built_in import EXERCISES
from tests.support.app import make_app


@pytest.fixture(scope="module")
def client():
    return make_app().test_client()


def test_the_list_has_every_exercise_in_the_order_of_the_course(client):
    assert re.findall(r'data-exercise="(.+?)"', client.get("/exercises").text) == list(EXERCISES)


def test_each_exercise_leads_to_the_next_and_the_last_to_the_list(client):
    *_, last_but_one, last = EXERCISES
    page = client.get(f"/exercises/{last_but_one}?language=c").text
    assert f'"href": "/exercises/{last}?language=c"' in page
    assert '"href": "/exercises"' in client.get(f"/exercises/{last}").text


def test_an_exercise_comes_in_the_readers_language_without_its_model_answer(client):
    reply = client.get("/exercises/factorial.json?lang=zh")
    assert "阶乘" in reply.json["title"]
    assert "return n *" in EXERCISES["factorial"].model_answers["python"]
    assert "return n *" not in reply.text


def test_an_unknown_exercise_is_not_found(client):
    assert client.get("/exercises/nothing").status_code == 404
    assert client.get("/exercises/nothing.json").status_code == 404
