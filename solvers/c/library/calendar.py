"""time.h, and Windows' calls for the time. The time zone is UTC."""

import re
import time
from datetime import datetime, timedelta

from solvers.c import kinds, memory
from solvers.c.errors import RunError
from solvers.c.formats import Argument
from solvers.c.kinds import DOUBLE, INT, LONG, UINT, ULONG, VOID
from solvers.c.library import results
from solvers.c.library.declaring import ANY, TEXT, declare
from solvers.c.library.process import MICROSECONDS_A_SECOND, Process
from solvers.c.memory import NULL, Address, text_of, write_text
from solvers.i18n import translatable

_EPOCH = datetime.fromisoformat("1970-01-01")
_SECONDS = kinds.Pointer(LONG)


@declare("time", LONG, ANY)
def now(process: Process, line: int, target: Address) -> int:
    seconds = process.clock.since_1970() // MICROSECONDS_A_SECOND
    if target != NULL:
        results.put(line, target, [seconds])
    return seconds


@declare("gettimeofday", INT, ANY, ANY)
def gettimeofday(process: Process, line: int, target: Address, _zone: Address) -> int:
    results.put(line, target, [*divmod(process.clock.since_1970(), MICROSECONDS_A_SECOND)])
    return 0


@declare("clock", LONG)
def clock(process: Process) -> int:
    return process.clock.since_start()


@declare("GetTickCount timeGetTime", UINT)
@declare("GetTickCount64", ULONG)
def get_tick_count(process: Process) -> int:
    """It starts from the seed too, since programs give it to srand."""
    return process.clock.since_1970() // 1000 & UINT.high


@declare("usleep", INT, UINT)
def usleep(process: Process, microseconds: int) -> int:
    process.clock.sleep(microseconds)
    return 0


@declare("Sleep _sleep delay", INT, UINT)
def sleep_milliseconds(process: Process, milliseconds: int) -> int:
    return usleep(process, milliseconds * 1000)


@declare("sleep", INT, UINT)
def sleep(process: Process, seconds: int) -> int:
    return usleep(process, seconds * MICROSECONDS_A_SECOND)


@declare("difftime", DOUBLE, LONG, LONG)
def difftime(end: int, start: int) -> float:
    return float(end - start)


@declare("__calendar", ANY, _SECONDS, None)
def localtime(seconds: Address, model: Argument) -> Address:
    """`model` is there for its type, `struct tm *`."""
    kind = model[1].to if isinstance(model[1], kinds.Pointer) else INT
    fields = _fields_of(_date_at(seconds))
    return memory.allocate("localtime", kind, 1, {0: fields}), 0


@declare("localtime_s gmtime_s", INT, ANY, _SECONDS)
def localtime_s(line: int, target: Address, seconds: Address) -> int:
    results.put(line, target, _fields_of(_date_at(seconds)))
    return 0


@declare("mktime", LONG, ANY)
def mktime(line: int, fields: Address) -> int:
    date = _date_in(fields)
    results.put(line, fields, _fields_of(date))
    return (date - _EPOCH) // timedelta(seconds=1)


@declare("ctime", TEXT, _SECONDS)
def ctime(seconds: Address) -> Address:
    return _spelled(_date_at(seconds))


@declare("asctime", TEXT, ANY)
def asctime(fields: Address) -> Address:
    return _spelled(_date_in(fields))


@declare("strftime", ULONG, TEXT, ULONG, TEXT, ANY)
def strftime(line: int, target: Address, size: int, template: Address, fields: Address) -> int:
    date = _date_in(fields).timetuple()
    text = re.sub(
        rb"%[aAbBcdDeFHIjmMpRSTuwxXyY%]",
        lambda found: time.strftime(found[0].decode(), date).encode(),
        text_of(template),
    )
    if len(text) >= size:
        return 0
    write_text(line, target, text)
    return len(text)


@declare("GetLocalTime GetSystemTime", VOID, ANY)
def get_local_time(process: Process, line: int, target: Address) -> None:
    seconds, microseconds = divmod(process.clock.since_1970(), MICROSECONDS_A_SECOND)
    date = _date_after(_EPOCH, seconds)
    day = [date.year, date.month, date.isoweekday() % 7, date.day]
    results.put(line, target, [*day, date.hour, date.minute, date.second, microseconds // 1000])


def _numbers_at(pointer: Address, count: int) -> list[int]:
    block = pointer[0]
    numbers = (block[memory.checked_slot(pointer, index, 1)] for index in range(count))
    return [each if isinstance(each, int) else memory.unset(block.name) for each in numbers]


def _date_at(seconds: Address) -> datetime:
    return _date_after(_EPOCH, _numbers_at(seconds, 1)[0])


def _date_in(fields: Address) -> datetime:
    """Of a `struct tm`, whose members may be out of their ranges."""
    second, minute, hour, day, month, year = _numbers_at(fields, 6)
    if not 1 <= (year := 1900 + year + month // 12) <= datetime.max.year:
        raise _out_of_range()
    first = _EPOCH.replace(year=year, month=month % 12 + 1)
    return _date_after(first, (((day - 1) * 24 + hour) * 60 + minute) * 60 + second)


def _date_after(start: datetime, seconds: int) -> datetime:
    try:
        return start + timedelta(seconds=seconds)
    except OverflowError:
        raise _out_of_range() from None


def _out_of_range() -> RunError:
    return RunError(translatable("A date must be in the years 1 to 9999."))


def _fields_of(date: datetime) -> list[int]:
    day = [date.day, date.month - 1, date.year - 1900, date.isoweekday() % 7]
    return [date.second, date.minute, date.hour, *day, date.timetuple().tm_yday - 1, 0]


def _spelled(date: datetime) -> Address:
    text = memory.signed(date.ctime().encode() + b"\n")
    return memory.allocate("ctime", kinds.CHAR, len(text) + 1, {0: text}), 0
