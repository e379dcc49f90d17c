"""Prints the built-in lessons that show programs, as their pages are given them, for Vitest."""

import json
import re

from solvers.lessons.course import WEEKS
from solvers.lessons.program_page import KIND_NAMES
from tests.support.app import make_app


def lessons():
    client = make_app().test_client()
    for name in (name for week in WEEKS for name in week.lessons):
        page = client.get(f"/lessons/{name}").text
        config = json.loads(re.search(r'id="config">(.*?)</script>', page)[1])
        if "traces" in config:
            yield name, config


print(json.dumps({"lessons": dict(lessons()), "kinds": KIND_NAMES}))
