"""How a refusal reaches the client: as JSON for a script, or as a page for a person."""

from flask import render_template

from solvers.errors import RefusalError
from webapp.common import i18n

_STATUSES = {
    "forged": 403,
    "not-teacher": 403,
    "no-class": 404,
    "no-assignment": 404,
    "too-fast": 429,
    "no-storage": 503,
    "busy": 503,
}


def reply(refusal: RefusalError) -> dict[str, object]:
    """The same on a socket and over HTTP, where a status other than 200 would be logged as an
    error by the browser."""
    return {"error": {"code": refusal.code, "message": i18n.localize(refusal.message)}}


def page(refusal: RefusalError) -> tuple[str, int]:
    status, reason = status_of(refusal), i18n.localize(refusal.message)
    return render_template("error.html", code=status, reason=reason), status


def status_of(refusal: RefusalError) -> int:
    return _STATUSES.get(refusal.code, 400)
