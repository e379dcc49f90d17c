"""Swaps parts of the standard library for the length of a run."""

import builtins
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

Patches = list[tuple[object, dict[str, object]]]
"""Modules or classes, each with the attributes to give it."""

_MISSING = object()


@contextmanager
def patched(patches: Patches) -> Iterator[None]:
    """Afterwards it also undoes what the program did to `builtins`, `sys` and `time`."""
    namespaces = [(vars(each), vars(each).copy()) for each in (builtins, sys, time)]
    originals = [
        (owner, name, vars(owner).get(name, _MISSING)) for owner, names in patches for name in names
    ]
    for owner, names in patches:
        for name, value in names.items():
            setattr(owner, name, value)
    try:
        yield
    finally:
        for namespace, kept in namespaces:
            namespace.update(kept)
        for owner, name, value in originals:
            if value is not _MISSING:
                setattr(owner, name, value)
            elif name in vars(owner):
                delattr(owner, name)
