"""Results that a function gives through a pointer whose type its signature cannot name."""

from collections.abc import Sequence

from solvers.c import kinds, memory
from solvers.c.errors import RunError
from solvers.c.memory import Address
from solvers.i18n import translatable


def put(line: int, target: Address, values: Sequence[int | Address]) -> None:
    """A slot must get only what its type can hold."""
    block, first = target
    leaves = kinds.leaves_of(block.element) if block.element else []
    for slot, value in enumerate(values if leaves else (), first):
        leaf = leaves[slot % len(leaves)]
        if not isinstance(leaf, kinds.IntType if isinstance(value, int) else kinds.Pointer):
            text = translatable("The result of this function cannot be kept in {kind}.")
            raise RunError(text, kind=leaf.name)
    memory.write(line, target, list(values))
