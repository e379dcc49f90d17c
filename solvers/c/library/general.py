"""stdlib.h's memory, random numbers and ways to end, and assert."""

from collections import deque

from solvers.c import arithmetic, heap, kinds
from solvers.c.errors import RunError
from solvers.c.kinds import INT, LONG, UINT, ULONG, VOID
from solvers.c.library.declaring import ANY, TEXT, declare, declare_idle
from solvers.c.library.process import Process
from solvers.c.memory import Address
from solvers.i18n import translatable
from solvers.tracing.program import ProgramExitError

declare_idle("setlocale", INT, TEXT)
declare("memset", ANY, None, INT, ULONG)(heap.memset)
declare("memcpy memmove", ANY, None, None, ULONG)(heap.memcpy)
declare("memcmp", INT, None, None, ULONG)(heap.memcmp)


@declare("malloc", ANY, ULONG)
def malloc(process: Process, line: int, size: int) -> Address:
    return process.heap.malloc(line, size)


@declare("calloc", ANY, ULONG, ULONG)
def calloc(process: Process, line: int, count: int, size: int) -> Address:
    return process.heap.calloc(line, count, size)


@declare("realloc", ANY, ANY, ULONG)
def realloc(process: Process, line: int, pointer: Address, size: int) -> Address:
    return process.heap.realloc(line, pointer, size)


@declare("strdup _strdup", TEXT, TEXT)
def strdup(process: Process, line: int, source: Address) -> Address:
    return process.heap.strdup(line, source)


@declare("free", VOID, ANY)
def free(process: Process, line: int, pointer: Address) -> None:
    process.heap.free(line, pointer)


@declare("srand srandom", VOID, UINT)
def srand(process: Process, seed: int) -> None:
    """glibc's generator, so that a seed gives what gcc's program does on Linux."""
    state = [arithmetic.wrap(seed or 1, INT.low, INT.high)]
    while len(state) < 31:
        state.append(16807 * state[-1] % 2147483647)
    process.random_state = deque(state[3:] + state[:3], maxlen=31)
    for _ in range(310):
        rand(process)


@declare("rand", INT)
@declare("random", LONG)
@declare("arc4random", UINT)
def rand(process: Process) -> int:
    if not process.random_state:
        srand(process, 1)
    state = process.random_state
    state.append((state[0] + state[-3]) & 0xFFFFFFFF)
    return state[-1] >> 1


@declare("exit _exit _Exit", VOID, INT)
def exit_with(status: int) -> None:
    raise ProgramExitError(status & 0xFF)


@declare("abort", VOID)
def abort() -> None:
    raise RunError(translatable("The program has called abort."))


@declare("assert", VOID, kinds.BOOL)
def check(holds: int) -> None:
    if not holds:
        raise RunError(translatable("This assertion does not hold."))
