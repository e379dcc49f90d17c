"""One Babel catalogue a language, for Python, the templates and TypeScript.

`python -m static.catalogues` adds new messages to each catalogue and drops unused ones.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = sorted(ROOT.glob("webapp/translations/*/LC_MESSAGES/messages.po"))

_SCRIPTS = ("static/src/**/*.ts", "javascript")
_SOURCES = (
    ("solvers/**/*.py", "python"),
    ("webapp/**/*.py", "python"),
    ("templates/**/*.html", "jinja2.ext:babel_extract"),
    _SCRIPTS,
)
_WORKER_SOURCES = (
    *(f"solvers/{folder}/**/*.py" for folder in ("c", "playground/python", "tracing")),
    "solvers/playground/*.py",
    "solvers/*/checks.py",
)
_OBSERVER_SOURCES = "solvers/exercises/*.py"
_CPP_SOURCES = ("solvers/cpp/**/*.py", "solvers/playground/cpp/*.py")
_KEYWORDS = dict.fromkeys(("_", "gettext", "translatable", "t"))


def used_messages() -> list[str]:
    return list(dict.fromkeys(text for source in _SOURCES for text in _extract(*source)))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def compile_all(dist: Path) -> None:
    in_worker = {text for pattern in _WORKER_SOURCES for text in _extract(pattern, "python")}
    in_observer = in_worker | set(_extract(_OBSERVER_SOURCES, "python"))
    users = {"messages": set(_extract(*_SCRIPTS)), "worker": in_worker, "observer": in_observer}
    users["cpp"] = {text for each in _CPP_SOURCES for text in _extract(each, "python")} - in_worker
    for path in CATALOGUES:
        catalogue, locale = read(path), path.parent.parent.name
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)
        for user, used in users.items():
            wanted = {m.id: m.string for m in catalogue if m.id in used and m.string}
            if user in {"worker", "observer"}:
                # By this the worker finds C++'s messages, which come with C++.
                wanted[""] = locale
            target = dist / f"{user}.{locale}.json"
            target.write_text(json.dumps(wanted, ensure_ascii=False), encoding="utf-8")


def update_all() -> None:
    used = used_messages()
    for path in CATALOGUES:
        catalogue = read(path)
        known = {message.id: message.string for message in catalogue if message.id}
        for text in known:
            catalogue.delete(str(text))
        for text in used:
            catalogue.add(text, known.get(text, ""))
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, no_location=True, sort_output=True)


def _extract(pattern: str, method: str) -> Iterator[str]:
    options = {"jsx": False, "parse_template_string": True, "silent": "false"}
    for path in sorted(ROOT.glob(pattern)):
        for _, text, _, _ in extract_from_file(method, path, _KEYWORDS, options=options):
            yield str(text)


if __name__ == "__main__":
    update_all()
