"""What programs for Linux call to read a key without Enter."""

from solvers.c import memory
from solvers.c.kinds import INT, VOID
from solvers.c.library import results
from solvers.c.library.declaring import ANY, declare, declare_idle
from solvers.c.library.process import Process
from solvers.c.memory import Address

_TERMIOS_SLOTS = 36
_LOCAL_FLAGS_SLOT = 3
_ICANON, _ECHO = 2, 8

declare_idle("fcntl", INT, INT, VOID)
declare_idle("getpid _getpid", result=1)


@declare("tcgetattr", INT, INT, ANY)
def tcgetattr(line: int, _descriptor: int, target: Address) -> int:
    settings = [0] * _TERMIOS_SLOTS
    settings[_LOCAL_FLAGS_SLOT] = _ICANON | _ECHO
    results.put(line, target, settings)
    return 0


@declare("tcsetattr", INT, INT, INT, ANY)
def tcsetattr(process: Process, _descriptor: int, _when: int, settings: Address) -> int:
    flags = settings[0][memory.checked_slot(settings, _LOCAL_FLAGS_SLOT, 1)]
    process.keyboard.is_raw = isinstance(flags, int) and not flags & _ICANON
    return 0


@declare("isatty", INT, INT)
def isatty(process: Process, _descriptor: int) -> int:
    return int(process.keyboard.is_attended)
