"""A teacher and students on homework's routes, over HTTP or in this process."""

import json
import secrets
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

ASSIGNMENT_ID = "assignment-1"
_FORM_TOKEN = "f" * 43
_OPENER = build_opener(ProxyHandler({}))

SUM_TO = {
    "name": "own-sum",
    "title": "Sum to n",
    "statement": "Write `total(n)`.",
    "hints": [],
    "kind": "write",
    "skeletons": {"python": "def total(n):\n    pass\n"},
    "harness": {"function": "total", "result": "value"},
    "cases": [{"input": "total(3)", "expected": ["6"]}],
}


def attempt(passed=False, exercise="factorial", **fields):
    return {
        "id": secrets.token_hex(16),
        "exercise": exercise,
        "language": "python",
        "source": "def factorial(n):\n    pass\n",
        "passed": passed,
        "diagnosis": None if passed else "result-dropped",
        "at": 1_700_000_000_000,
    } | fields


def refusal(reply):
    return reply.get("error", {}).get("code")


def _fetch(site, path, body, headers):
    """`site` is a server's address, or an application."""
    if not isinstance(site, str):
        client = site.test_client(use_cookies=False)
        return client.open(path, method="POST" if body else "GET", data=body, headers=headers).data
    try:
        response = _OPENER.open(Request(site + path, body, headers), timeout=60)
    except HTTPError as error:
        response = error
    with response:
        return response.read()


class _Client:
    def __init__(self, site, headers):
        self.site, self.headers = site, headers

    def send(self, path, body):
        is_file = isinstance(body, bytes)
        kind = {"Content-Type": "application/octet-stream" if is_file else "application/json"}
        data = body if is_file else json.dumps(body).encode()
        return json.loads(_fetch(self.site, f"/homework/api/{path}", data, self.headers | kind))

    def post(self, action, /, **fields):
        return self.send(f"{self.code}/{action}", fields)


class Teacher(_Client):
    """`code` is that of the assignment saved last."""

    def __init__(self, site, secret=None, code=None):
        self.secret, self.code = secret or secrets.token_urlsafe(), code
        cookie = f"recursion_lab_teacher={self.secret}; recursion_lab_form={_FORM_TOKEN}"
        super().__init__(site, {"Cookie": cookie, "X-Form-Token": _FORM_TOKEN})

    def save(self, exercises=("factorial", SUM_TO), **fields):
        assignment = {"id": ASSIGNMENT_ID, "title": "Week 1", "exercises": list(exercises)}
        reply = self.send("save", assignment | fields)
        self.code = reply.get("code", self.code)
        return reply

    def set_roster(self, *entries):
        return self.post("roster", students=[{"name": a, "number": b} for a, b in entries])

    def rows(self):
        return {row["label"]: row for row in self.post("table")["students"]}

    def about(self, label, action, **fields):
        return self.post(f"students/{self.rows()[label]['id']}/{action}", **fields)

    def import_work(self, name, device, attempts, choice=None):
        work = {"assignment": ASSIGNMENT_ID, "student": {"id": device, "name": name}}
        return self.post("import", **work, attempts=attempts, **{"as": choice})

    def download(self, name):
        cookie = {"Cookie": self.headers["Cookie"]}
        return _fetch(self.site, f"/homework/api/{self.code}/{name}", None, cookie)

    def student(self, name=None):
        """One who has joined, if a name is given."""
        student = Student(self.site, self.code)
        if name:
            student.membership = student.join(name)
            assert not refusal(student.membership), student.membership
        return student


class Student(_Client):
    def __init__(self, site, code, token=None):
        super().__init__(site, {})
        self.code, self.token = code, token or secrets.token_hex(16)

    def join(self, name):
        return self.post("join", name=name, token=self.token)

    def resume(self, personal_code):
        return self.post("resume", personalCode=personal_code, token=self.token)

    def hand_in(self, *attempts):
        return self.post("hand-in", token=self.token, attempts=list(attempts))

    def work(self):
        return self.post("membership", token=self.token)["work"]
