"""Chooses a request's language: the address, then the switch's cookie, then the browser."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import urlencode

from flask import Flask, request
from flask_babel import Babel, force_locale, gettext

from solvers.errors import quoted
from solvers.i18n import Message, translatable
from webapp import paths

NAMES = {"en": "English", "zh": "中文"}
_HTML_TAGS = {"en": "en", "zh": "zh-Hans"}


def install(app: Flask) -> None:
    Babel(app, default_translation_directories=str(paths.TRANSLATIONS), locale_selector=current)
    app.context_processor(_template_values)
    app.url_defaults(_keep_language_in_links)


def current() -> str:
    wishes = [request.args.get("lang", ""), request.cookies.get("lang", "")]
    wishes += [tag for tag, quality in request.accept_languages if quality]
    return next(filter(None, map(_known, wishes)), "en")


def localize(message: Message) -> str:
    return message.localize(gettext)


def in_each(describe: Callable[[Callable[[Message], str]], object]) -> dict[str, object]:
    """For what is sent to a whole class, whose pages differ in language."""
    payload = {}
    for language in NAMES:
        with force_locale(language):
            payload[language] = describe(localize)
    return payload


@cache
def browser_catalogue(language: str, user: str) -> dict[str, str]:
    """The translations that a page's script uses, such as `lab.js`, or `worker` or `observer`."""
    if language == "en":
        return {}
    text = (paths.BUNDLE / f"{user}.{language}.json").read_text(encoding="utf-8")
    return dict(json.loads(text))


def _known(tag: str) -> str | None:
    language = re.split("[-_]", tag.lower())[0]
    return language if language in NAMES else None


def _keep_language_in_links(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint.startswith("pages") and (language := _known(request.args.get("lang", ""))):
        values.setdefault("lang", language)


def _template_values() -> dict[str, object]:
    language = current()
    other = next(name for name in NAMES if name != language)
    asked = request.args.get("lang")
    unknown = translatable("There is no language {value}. Choose from: {names}.")
    error = Message(unknown, {"value": quoted(asked), "names": ", ".join(NAMES)})
    return {
        "language": language,
        "localize": localize,
        "messages_of": lambda script: browser_catalogue(language, script),
        "html_language": _HTML_TAGS[language],
        "language_error": localize(error) if asked and not _known(asked) else None,
        "language_switch": {
            "code": other,
            "name": NAMES[other],
            "address": "?" + urlencode(request.args.to_dict() | {"lang": other}),
        },
    }
