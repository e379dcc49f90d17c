"""A page that differs by programming language, made into the page for one of them."""

import re
from typing import Any

from solvers.puzzle import LANGUAGES

_ALTERNATIVES = re.compile(r"\{\{([^{}|]*)\|([^{}|]*)\}\}")
_VERBATIM = ("source", "input")


def page_in(table: dict[str, Any], language: str) -> dict[str, Any]:
    """A program's source and input are as they were typed, whatever brackets they hold."""
    if sources := _sources_in(table.get("source")):
        table = table | {"source": sources[language_of_source(sources, language)]}
    language = "c" if language == "cpp" else language
    return {
        key: _chosen(value, language) if key in _VERBATIM else value_in(value, language)
        for key, value in table.items()
    }


def value_in(value: Any, language: str) -> Any:
    """Of `key.python` and `key.c`, or of `{{True|true}}` in a text, the one for this language."""
    value = _chosen(value, language)
    if isinstance(value, str):
        return _ALTERNATIVES.sub(lambda found: found[1 + LANGUAGES.index(language)], value)
    if isinstance(value, list):
        return [value_in(item, language) for item in value]
    if isinstance(value, dict):
        return {key: value_in(item, language) for key, item in value.items()}
    return value


def language_of_source(source: object, wanted: str) -> str:
    """A program that is given in one language is shown in it to every reader."""
    sources = _sources_in(source)
    choices = [wanted, *["cpp"] * (wanted == "c"), *sources]
    return next((each for each in choices if each in sources), "")


def _sources_in(source: object) -> dict[str, Any]:
    """Only a program may be in C++. The rest of its page is then as for C."""
    return source if isinstance(source, dict) and set(source) <= {*LANGUAGES, "cpp"} else {}


def _is_by_language(value: object) -> bool:
    return isinstance(value, dict) and bool(value) and set(value) <= set(LANGUAGES)


def _chosen(value: Any, language: str) -> Any:
    return value.get(language, next(iter(value.values()))) if _is_by_language(value) else value
