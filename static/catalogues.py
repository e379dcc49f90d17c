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
_MARKERS = ("_", "gettext", "translatable", "t")


def used_messages() -> list[str]:
    return list(dict.fromkeys(text for source in _SOURCES for text in _extract(*source)))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def compile_all(dist: Path, scripts: dict[str, list[str]]) -> None:
    """`scripts` has the sources that each page's script can reach, by the script's name."""
    in_worker = {text for pattern in _WORKER_SOURCES for text in _extract(pattern, "python")}
    in_observer = in_worker | set(_extract(_OBSERVER_SOURCES, "python"))
    users = _messages_by_script(scripts) | {"worker": in_worker, "observer": in_observer}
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


def _messages_by_script(scripts: dict[str, list[str]]) -> dict[str, set[str]]:
    pattern, method = _SCRIPTS
    by_source = {
        path.relative_to(ROOT / "static").as_posix(): set(
            _extract(path.relative_to(ROOT).as_posix(), method)
        )
        for path in ROOT.glob(pattern)
    }
    # A message that is only marked may be sent to another page, which words it in this file.
    by_source["src/features/questions/message.ts"] |= set(
        _extract(pattern, method, ("translatable",))
    )
    return {
        script: {text for source in sources for text in by_source.get(source, ())}
        for script, sources in scripts.items()
    }


def _extract(pattern: str, method: str, markers: tuple[str, ...] = _MARKERS) -> Iterator[str]:
    keywords = dict.fromkeys(markers)
    options = {"jsx": False, "parse_template_string": True, "silent": "false"}
    for path in sorted(ROOT.glob(pattern)):
        for _, text, _, _ in extract_from_file(method, path, keywords, options=options):
            yield str(text)


if __name__ == "__main__":
    update_all()
