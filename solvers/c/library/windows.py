"""The console calls of conio.h and windows.h, and the commands that `system` is given."""

import re
from typing import Any

from solvers.c import formats, kinds, memory
from solvers.c.formats import Argument
from solvers.c.kinds import INT, UINT, VOID
from solvers.c.library import results
from solvers.c.library.declaring import ANY, TEXT, declare, declare_idle
from solvers.c.library.process import Process
from solvers.c.library.streams import Waiting
from solvers.c.memory import NULL, Address, text_of
from solvers.tracing.environment import Prompt

_COLUMNS, _ROWS = 120, 30
"""Of a new console window."""
_OK, _CANCEL, _RETRY, _YES, _NO = 1, 2, 4, 6, 7
_BUTTONS = {1: (_OK, _CANCEL), 3: (_YES, _NO), 4: (_YES, _NO), 5: (_RETRY, _CANCEL)}
"""For each style of message box that asks, what it gives for y and for anything else."""

declare_idle("SetConsoleOutputCP SetConsoleCP", UINT)
declare_idle("SetConsoleTitle SetConsoleTitleA", TEXT, result=1)
declare_idle("CloseHandle", ANY, result=1)
declare_idle("SetConsoleMode", ANY, UINT, result=1)
declare_idle("SetConsoleScreenBufferSize SetConsoleWindowInfo", ANY, VOID, result=1)
declare_idle("FillConsoleOutputAttribute", ANY, VOID, result=1)
declare_idle("Beep", UINT, UINT, result=1)
declare_idle("MessageBeep", UINT, result=1)
declare_idle("PlaySound PlaySoundA", TEXT, ANY, UINT, result=1)
declare_idle("mciSendString mciSendStringA", TEXT, ANY, UINT, ANY)


@declare("system", INT, TEXT)
def system(process: Process, line: int, commands: Address) -> Waiting[int]:
    text = b"" if commands == NULL else text_of(commands).lower()
    for command in re.split(rb"[&;]", text):
        if command.strip() in {b"cls", b"clear", b"reset"}:
            process.screen.clear(line)
        elif found := re.fullmatch(rb"\s*color\s*([\da-f]{0,2})\s*", command):
            process.screen.colour(line, int(found[1] or b"07", 16))
        elif re.match(rb"\s*pause\b", command) and process.keyboard.is_attended:
            process.screen.show(line, "Press Enter to continue . . . ")
            if not (yield from process.keyboard.take_blank_line(Prompt(line))):
                process.screen.show(line, "\n")
    return 0


@declare("getch _getch getche _getche", INT)
def getch(process: Process, line: int) -> Waiting[int]:
    return (yield from process.keyboard.take_key(Prompt(line, wants_key=True)))


@declare("kbhit _kbhit", INT)
def kbhit(process: Process, line: int) -> Waiting[int]:
    prompt = Prompt(line, wants_key=True)
    return int((yield from process.keyboard.has_key(prompt, process.screen.changes)))


@declare("clrscr", VOID)
def clrscr(process: Process, line: int) -> None:
    process.screen.clear(line)


@declare("gotoxy", VOID, INT, INT)
def gotoxy(process: Process, line: int, column: int, row: int) -> None:
    """Turbo C's, which counts from 1."""
    process.screen.move(line, max(column - 1, 0), max(row - 1, 0))


@declare("wherex", INT)
def wherex(process: Process) -> int:
    return process.screen.column + 1


@declare("wherey", INT)
def wherey(process: Process) -> int:
    return process.screen.row + 1


@declare("textcolor", VOID, INT)
def textcolor(process: Process, line: int, colour: int) -> None:
    process.screen.colour(line, process.screen.attribute & 0xF0 | colour & 0xF)


@declare("textbackground", VOID, INT)
def textbackground(process: Process, line: int, colour: int) -> None:
    process.screen.colour(line, process.screen.attribute & 0xF | colour << 4)


@declare("GetStdHandle", ANY, INT)
def get_std_handle(process: Process, which: int) -> Address:
    return {-10: process.stdin, -11: process.stdout, -12: process.stderr}.get(which, NULL)


@declare("GetConsoleWindow GetForegroundWindow", ANY)
def get_console_window(process: Process) -> Address:
    return process.stdout


@declare("GetConsoleMode", INT, ANY, kinds.Pointer(UINT))
def get_console_mode(line: int, _handle: Address, target: Address) -> int:
    results.put(line, target, [7])
    return 1


@declare("SetConsoleCursorPosition", INT, ANY, VOID)
def set_cursor_position(process: Process, line: int, _handle: Address, *given: Argument) -> int:
    column, row = _coord_in(given, "SetConsoleCursorPosition")
    if min(column, row) >= 0:
        process.screen.move(line, column, row)
    return int(min(column, row) >= 0)


@declare("SetConsoleTextAttribute", INT, ANY, INT)
def set_text_attribute(process: Process, line: int, _handle: Address, attribute: int) -> int:
    process.screen.colour(line, attribute)
    return 1


@declare("GetConsoleCursorInfo", INT, ANY, ANY)
def get_cursor_info(line: int, _handle: Address, target: Address) -> int:
    results.put(line, target, [25, 1])
    return 1


@declare("SetConsoleCursorInfo", INT, ANY, ANY)
def set_cursor_info(process: Process, line: int, _handle: Address, info: Address) -> int:
    is_visible = info[0][memory.checked_slot(info, 1, 1)]
    process.screen.show(line, "\x1b[?25h" if is_visible else "\x1b[?25l")
    return 1


@declare("GetConsoleScreenBufferInfo", INT, ANY, ANY)
def get_screen_info(process: Process, line: int, _handle: Address, target: Address) -> int:
    screen, size = process.screen, [_COLUMNS, _ROWS]
    cursor = [screen.column % _COLUMNS, min(screen.row, kinds.SHORT.high)]
    window = [0, 0, _COLUMNS - 1, _ROWS - 1]
    results.put(line, target, [*size, *cursor, screen.attribute, *window, *size])
    return 1


@declare("FillConsoleOutputCharacter FillConsoleOutputCharacterA", INT, ANY, INT, UINT, VOID)
def fill_output(
    process: Process, line: int, _handle: Address, character: int, count: int, *given: Argument
) -> int:
    column, row = _coord_in(given, "FillConsoleOutputCharacter")
    screen = process.screen
    cursor = screen.column, screen.row
    screen.move(line, max(column, 0), max(row, 0))
    is_wipe = character == ord(" ") and count > _COLUMNS
    screen.show(line, "\x1b[J" if is_wipe else chr(character & 0x7F) * min(count, _COLUMNS))
    screen.move(line, *cursor)
    return 1


@declare("MessageBox MessageBoxA", INT, ANY, TEXT, TEXT, UINT)
def message_box(
    process: Process, line: int, _window: Address, text: Address, title: Address, style: int
) -> Waiting[int]:
    said = b": ".join(text_of(each) for each in (title, text) if each != NULL)
    buttons = _BUTTONS.get(style & 0xF)
    ending = " (y/n) " if buttons else "\n"
    process.screen.show(line, f"[{said.decode(errors='replace')}]{ending}")
    if not buttons:
        return _OK
    answer = yield from process.keyboard.take_line(Prompt(line))
    return buttons[not answer.strip().lower().startswith("y")]


def _coord_in(arguments: tuple[Argument, ...], name: str) -> tuple[int, int]:
    """The first of them, which must be a COORD."""
    value, kind = arguments[0] if arguments else (NULL, VOID)
    if not isinstance(kind, kinds.Struct) or kinds.leaves_of(kind) != [kinds.SHORT] * 2:
        raise formats.mismatch(name.encode(), kind)
    parts: list[Any] = list(value)
    column, row = (memory.unset("COORD") if each is None else each for each in parts)
    return column, row
