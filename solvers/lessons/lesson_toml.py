"""Reads a lesson file's TOML, within limits that keep one file from holding up the server."""

import re
import tomllib
from typing import Any

from solvers.errors import RefusalError
from solvers.grid_io.decoding import decode
from solvers.i18n import translatable
from solvers.lessons.lesson_schema import bad_lesson

_MAX_NESTING = 20
_MAX_NUMBER = 2**63
# The parser's time and memory grow with the square of a key's parts, so it is not given many.
_KEY_PART = r"""[ \t]*+(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY = re.compile(
    rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{_MAX_NESTING},}}+{_KEY_PART}[=\]]", re.MULTILINE
)


def parse_lesson(data: bytes) -> dict[str, Any]:
    """The file's keys and values, none of them too deep or too large for a message to quote."""
    source = decode(data)
    if _LONG_KEY.search(source):
        raise _too_deep()
    try:
        fields = tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        text = translatable("It is not valid TOML: {reason}")
        if "overwrite" in str(error):
            text = translatable("A key is given twice, or as both text and text.zh: {reason}")
        raise bad_lesson(text, reason=str(error)) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        # Python itself refuses to read a number of thousands of digits.
        raise _too_large() from None
    _check_size(fields, depth=0)
    return fields


def _check_size(value: object, depth: int) -> None:
    if depth > _MAX_NESTING:
        raise _too_deep()
    if isinstance(value, int) and abs(value) > _MAX_NUMBER:
        raise _too_large()
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_size(inner, depth + 1)


def _too_deep() -> RefusalError:
    text = translatable("It has a key of too many parts, or brackets more than {limit} deep.")
    return bad_lesson(text, limit=_MAX_NESTING)


def _too_large() -> RefusalError:
    return bad_lesson(translatable("It has a number with too many digits. Put text in quotes."))
