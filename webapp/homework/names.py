"""Names and student numbers, and whom a typed one means. It needs no storage."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

from solvers.errors import RefusalError
from solvers.i18n import translatable
from webapp.classroom.rules import read_text
from webapp.homework.limits import MAX_NAME_LENGTH

_NUMBER = re.compile(r"[A-Za-z]{0,4}[-/]?\d[\dA-Za-z./-]*", re.ASCII)
_WORD = re.compile(r"\d+|[^\W\d_]+")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_CACHED_KEYS = 20_000


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def number(self) -> str: ...


class Person(NamedTuple):
    name: str
    number: str


_Somebody = TypeVar("_Somebody", bound=Named)


def label(person: Named) -> str:
    return f"{person.name} {person.number}".strip()


def read_number(text: str) -> str:
    """In plain digits, and without spaces."""
    return "".join(unicodedata.normalize("NFKC", read_text(text)).split())


def is_number(text: str) -> bool:
    """Such as 00123, S2024-017 or 2024 0017. "Ann 2" is a name."""
    plain = read_number(text)
    return bool(_NUMBER.fullmatch(plain)) and (plain.isdigit() or " " not in read_text(text))


def checked(person: Person) -> Person:
    if not label(person) or max(map(len, person)) > MAX_NAME_LENGTH:
        text = translatable("A name or a student number needs from 1 to {limit} characters.")
        raise RefusalError("bad-name", text, limit=MAX_NAME_LENGTH)
    return person


def read_typed(text: str) -> Person:
    """What a student typed in the one field for a name or a number."""
    typed = read_text(text[: 20 * MAX_NAME_LENGTH])
    return checked(Person("", read_number(typed)) if is_number(typed) else Person(typed, ""))


@lru_cache(_CACHED_KEYS)
def key(text: str) -> str:
    """The same whatever the letter case, the spaces, or the width of the characters."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


@lru_cache(_CACHED_KEYS)
def _loose_key(text: str) -> str:
    """Also whatever the accents, the punctuation, the order of the words, or leading zeros."""
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    # In many scripts a vowel is a mark, which `\w` would drop.
    if any(unicodedata.category(character).startswith("M") for character in bare):
        return key(text)
    words = [word.lstrip("0") or "0" for word in _WORD.findall(bare)]
    # The parts of a number have an order.
    return " ".join(words if is_number(text) else sorted(words)) or key(text)


def _spellings(person: Named) -> Iterator[str]:
    yield from filter(None, (person.name, person.number))
    if person.name and person.number:
        yield from (f"{person.name} {person.number}", f"{person.number} {person.name}")


def matching(typed: str, people: Sequence[_Somebody], loosely: bool = False) -> list[_Somebody]:
    """Those who are closest to a name, a number, or both together."""
    keys: list[Callable[[str], str]] = [key, _loose_key] if loosely else [key]
    for key_of in keys:
        wanted = key_of(typed)
        if found := [each for each in people if wanted in map(key_of, _spellings(each))]:
            return found
    return []


def distinct(person: Person, taken: set[str]) -> Person:
    """With (2), (3)... after the name, if the key of its label is among those taken."""
    candidate, count = person, 1
    while key(label(candidate)) in taken:
        count += 1
        suffix = f" ({count})"
        name = person.name[: MAX_NAME_LENGTH - len(suffix)] + suffix
        candidate = person._replace(name=name.strip())
    return candidate


def is_numbered(other: Named, person: Person) -> bool:
    """Whether `distinct` could have made the other from this person."""
    unnumbered = Person(re.sub(r"\(\d+\)$", "", other.name), other.number)
    return key(label(unnumbered)) == key(label(person))
