"""The teacher's secret, and the guard against forged forms. Both live in cookies."""

import hmac
import re
import secrets
from urllib.parse import urlsplit

from flask import Response, g, request

from solvers.errors import RefusalError
from solvers.i18n import translatable

MAX_FORM_BYTES = 4096

_TEACHER, _FORM = "recursion_lab_teacher", "recursion_lab_form"
_SECRET = re.compile(r"[\w-]{43}", re.ASCII)
_MAX_SECRETS = 8
_COOKIE_SECONDS = 400 * 24 * 60 * 60


def teacher_secrets() -> list[str]:
    """This browser's own first, then those whose keys it was given."""
    return read_secrets(request.cookies.get(_TEACHER, ""))


def read_secrets(text: str) -> list[str]:
    return [word for word in re.split(r"[\s.]+", text) if _SECRET.fullmatch(word)][:_MAX_SECRETS]


def keep_secrets(*more: str) -> list[str]:
    """Gives the browser a secret if it has none, and renews the cookie."""
    own = teacher_secrets() or [secrets.token_urlsafe()]
    kept = list(dict.fromkeys([own[0], *more, *own]))[:_MAX_SECRETS]
    g.setdefault("cookies", {})[_TEACHER] = ".".join(kept)
    return kept


def form_token() -> str:
    given = read_secrets(request.cookies.get(_FORM, ""))
    token = given[0] if given else secrets.token_urlsafe()
    return str(g.setdefault("cookies", {}).setdefault(_FORM, token))


def check_form() -> None:
    """A page on another port of this host can set our cookies, so the origin is checked too."""
    sent = request.headers.get("X-Form-Token") or request.form.get("token", "")
    kept = request.cookies.get(_FORM, "")
    is_ours = request.origin is None or urlsplit(request.origin).netloc == request.host
    if not (kept and is_ours and hmac.compare_digest(sent.encode(), kept.encode())):
        text = translatable("This form is out of date, or cookies are off. Reload the page.")
        raise RefusalError("forged", text)


def forbid_framing() -> None:
    """Marks the request as a teacher's, so that `embed=1` does not let another site frame it."""
    g.is_teachers_page = True


def set_cookies(response: Response) -> Response:
    for name, value in g.get("cookies", {}).items():
        response.set_cookie(
            name,
            value,
            max_age=_COOKIE_SECONDS,
            path=request.script_root or "/",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
    response.cache_control.no_store = True
    return response
