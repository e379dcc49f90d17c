"""Column types that give typed answers, and store them in the text that every revision has held."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import JSON, Dialect, Text, TypeDecorator

from solvers.questions.answers import Answer, from_json, from_text, to_json, to_text

_Json = dict[str, Any]


class AnswerColumn(TypeDecorator[Answer]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Answer | None, _dialect: Dialect) -> str | None:
        return None if value is None else to_text(value)

    def process_result_value(self, value: str | None, _dialect: Dialect) -> Answer | None:
        return None if value is None else from_text(value)


class PosedColumn(TypeDecorator[_Json]):
    """`Question.posed`, by language."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: _Json | None, _dialect: Dialect) -> _Json | None:
        return _in_each(value, lambda posed: _with_choices(posed, _stored))

    def process_result_value(self, value: _Json | None, _dialect: Dialect) -> _Json | None:
        return _in_each(value, lambda posed: _with_choices(posed, _loaded))


class KeyColumn(TypeDecorator[_Json]):
    """`Question.key`, by language."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: _Json | None, _dialect: Dialect) -> _Json | None:
        return _in_each(value, _stored_key)

    def process_result_value(self, value: _Json | None, _dialect: Dialect) -> _Json | None:
        return _in_each(value, _loaded_key)


def _stored(value: _Json) -> str:
    return to_text(from_json(value))


def _loaded(text: str) -> _Json:
    return to_json(from_text(text))


def _in_each(by_language: _Json | None, convert: Callable[[_Json], _Json]) -> _Json | None:
    return by_language and {language: convert(each) for language, each in by_language.items()}


def _with_choices(posed: _Json, convert: Callable[[Any], object]) -> _Json:
    return posed | {"choices": [c | {"value": convert(c["value"])} for c in posed["choices"]]}


def _stored_key(key: _Json) -> _Json:
    beliefs = {
        _stored(held["value"]): {name: text for name, text in held.items() if name != "value"}
        for held in key["misconceptions"]
    }
    return key | {"accepted": list(map(_stored, key["accepted"])), "misconceptions": beliefs}


def _loaded_key(key: _Json) -> _Json:
    beliefs = [held | {"value": _loaded(text)} for text, held in key["misconceptions"].items()]
    return key | {"accepted": list(map(_loaded, key["accepted"])), "misconceptions": beliefs}
