"""What programs for Linux call to read a key without Enter. Here, input still comes in lines."""

from solvers.c.kinds import INT, VOID
from solvers.c.library import results
from solvers.c.library.declaring import ANY, declare, declare_idle
from solvers.c.library.process import Process
from solvers.c.memory import Address

_TERMIOS_SLOTS = 36

declare_idle("tcsetattr", INT, INT, ANY)
declare_idle("fcntl", INT, INT, VOID)
declare_idle("getpid _getpid", result=1)


@declare("tcgetattr", INT, INT, ANY)
def tcgetattr(line: int, _descriptor: int, target: Address) -> int:
    results.put(line, target, [0] * _TERMIOS_SLOTS)
    return 0


@declare("isatty", INT, INT)
def isatty(process: Process, _descriptor: int) -> int:
    return int(process.keyboard.is_attended)
