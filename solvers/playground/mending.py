"""Mends a file, in either language, that was damaged by copying."""

import re

from solvers.c import repair
from solvers.c.errors import CodeError
from solvers.playground.project import MAX_CODE_CHARACTERS

_PYTHON_COMMENTS = r"#[^\n]*|'{3}[\s\S]*?'{3}|\"{3}[\s\S]*?\"{3}"
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*("[^"\n]*"|<[^<>\n]*>)[ \t]*$', re.MULTILINE)


def repair_for(source: str, language: str) -> str | None:
    """A mended copy, if the code looks damaged by copying."""
    if len(source) > MAX_CODE_CHARACTERS:
        return None
    source = re.sub(r"\r\n?", "\n", source)
    mended = repair.without_page_parts(source)
    if language == "c":
        mended = repair.repaired(mended)
    else:
        mended = repair.with_plain_signs(mended, _PYTHON_COMMENTS)
    if mended.strip() == source.strip() or (language == "c" and _is_same_c(source, mended)):
        return None
    return mended


def _is_same_c(*sources: str) -> bool:
    """A long line that was only laid out anew was not damaged."""
    # Imported here, since a Python program needs no C parser.
    from solvers.c.unit import tokens_of  # noqa: PLC0415

    try:
        first, second = (
            [token.text for token in tokens_of(_INCLUDE.sub("", each))] for each in sources
        )
    except (CodeError, RecursionError):
        return False
    return first == second
