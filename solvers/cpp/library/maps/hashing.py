"""`hash`, from which students build hash functions of their own. C++ leaves its values open."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from solvers.c.errors import unsupported
from solvers.c.kinds import Kind
from solvers.cpp import registry
from solvers.cpp.kinds import Object, Steps
from solvers.cpp.library.maps.keyed import is_hashable
from solvers.cpp.library.maps.ranks import Ranker, ranker
from solvers.cpp.lifetime import Site
from solvers.cpp.registry import SIZE, Borrowed, Call, Overload, runs


@dataclass(frozen=True)
class Hash(Object):
    key: Kind

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"hash<{self.key.name}>"

    def default(self, _at: Site) -> Steps:
        yield from ()
        return self


@registry.template("hash")
def _type(arguments: list[Any], line: int) -> Kind:
    if len(arguments) != 1 or not is_hashable(arguments[0]):
        raise unsupported(line, "hash<…>")
    return Hash(arguments[0])


@registry.operator("()", Hash)
def _call(call: Call) -> Iterator[Overload]:
    key = call.kind.key
    yield runs(_hash, SIZE, call.kind, Borrowed(key), given=(ranker(key),))


def _hash(_at: Site, rank: Ranker, _functor: Hash, key: Any) -> int:
    found = rank(key)
    return found & SIZE.high if isinstance(found, int) else zlib.crc32(repr(found).encode())
