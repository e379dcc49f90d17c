"""stdio.h. A function for standard input or output is the one for any file, given that stream."""

from solvers.c import formats, kinds, memory, views
from solvers.c.errors import RunError
from solvers.c.formats import Argument
from solvers.c.kinds import INT, LONG, ULONG, VOID
from solvers.c.library import results, scanning
from solvers.c.library.declaring import ANY, TEXT, declare, declare_idle
from solvers.c.library.process import Process
from solvers.c.library.streams import EOF, Stream, Waiting, handle_for
from solvers.c.memory import NULL, Address, text_of, write_text
from solvers.tracing.environment import Prompt

_NO_SUCH_FILE, _INVALID = 2, 22
_ERRORS = {
    0: b"Success",
    _NO_SUCH_FILE: b"No such file or directory",
    12: b"Cannot allocate memory",
    _INVALID: b"Invalid argument",
    34: b"Numerical result out of range",
}
_CONSOLE_NAMES = frozenset({"con", "conin$", "conout$", "/dev/tty"})

declare_idle("setbuf", ANY, ANY)
declare_idle("setvbuf", ANY, ANY, INT, ULONG)
declare_idle("ferror", ANY)


@declare("__stream", ANY, INT)
def standard_stream(process: Process, number: int) -> Address:
    return (process.stdin, process.stdout, process.stderr)[number % 3]


@declare("__errno", kinds.Pointer(INT))
def errno(process: Process) -> Address:
    return process.errno, 0


@declare("fprintf fprintf_s", INT, ANY, TEXT, VOID)
def fprintf(process: Process, line: int, file: Address, template: Address, *rest: Argument) -> int:
    return _put(process, line, file, formats.formatted(text_of(template), list(rest)))


@declare("printf printf_s cprintf _cprintf", INT, TEXT, VOID)
def printf(process: Process, line: int, template: Address, *rest: Argument) -> int:
    return fprintf(process, line, process.stdout, template, *rest)


@declare("fputs", INT, TEXT, ANY)
def fputs(process: Process, line: int, text: Address, file: Address) -> int:
    return _put(process, line, file, text_of(text))


@declare("puts", INT, TEXT)
def puts(process: Process, line: int, text: Address) -> int:
    return _put(process, line, process.stdout, text_of(text) + b"\n")


@declare("fputc putc", INT, INT, ANY)
def fputc(process: Process, line: int, character: int, file: Address) -> int:
    byte = character & 0xFF
    return byte if process.stream_at(file).write(line, bytes([byte])) else EOF


@declare("putchar putch _putch", INT, INT)
def putchar(process: Process, line: int, character: int) -> int:
    return fputc(process, line, character, process.stdout)


@declare("perror", VOID, TEXT)
def perror(process: Process, line: int, label: Address) -> None:
    text = b"" if label == NULL else text_of(label)
    reason = _reason_for(process.errno[0])
    _put(process, line, process.stderr, text + b": " * bool(text) + reason + b"\n")


@declare("strerror", TEXT, INT)
def strerror(number: int) -> Address:
    return memory.literal(_reason_for(number)), 0


@declare("fscanf fscanf_s", INT, ANY, TEXT, VOID)
def fscanf(
    process: Process, line: int, file: Address, template: Address, *rest: Argument
) -> Waiting[int]:
    form = text_of(template)
    separator = "\n" if line in process.scans.paired else scanning.separator_in(form)
    stream = process.stream_at(file)
    if separator and stream is process.keyboard:
        process.before_pair()
    prompt = Prompt(line, separator, base=int(line in process.scans.from_one))
    count = yield from scanning.scan(prompt, stream, form, list(rest))
    if stream.did_not_fit:
        process.jam.note_failure(stream, form)
        # With no person waiting, the run goes on as gcc's would, since the loop may have an end.
        is_awaited = stream is process.keyboard and process.keyboard.is_attended
        if is_awaited and (cause := process.jam.cause()):
            raise RunError(cause.text, **cause.params)
    return count


@declare("scanf scanf_s", INT, TEXT, VOID)
def scanf(process: Process, line: int, template: Address, *rest: Argument) -> Waiting[int]:
    return (yield from fscanf(process, line, process.stdin, template, *rest))


@declare("sscanf sscanf_s", INT, TEXT, TEXT, VOID)
def sscanf(line: int, source: Address, template: Address, *rest: Argument) -> Waiting[int]:
    stream = Stream(text_of(source))
    return (yield from scanning.scan(Prompt(line), stream, text_of(template), list(rest)))


@declare("fgetc getc", INT, ANY)
def fgetc(process: Process, line: int, file: Address) -> Waiting[int]:
    return ((yield from process.stream_at(file).read(Prompt(line), 1)) or [EOF])[0]


@declare("getchar", INT)
def getchar(process: Process, line: int) -> Waiting[int]:
    return (yield from fgetc(process, line, process.stdin))


@declare("ungetc", INT, INT, ANY)
def ungetc(process: Process, character: int, file: Address) -> int:
    if character == EOF:
        return EOF
    stream = process.stream_at(file)
    stream.pushed_back, stream.is_at_end = bytes([character & 0xFF]) + stream.pushed_back, False
    return character & 0xFF


@declare("fgets", TEXT, TEXT, INT, ANY)
def fgets(
    process: Process, line: int, target: Address, size: int, file: Address
) -> Waiting[Address]:
    text = yield from process.stream_at(file).read(Prompt(line), size - 1, b"\n")
    return write_text(line, target, text) if text else NULL


@declare("gets", TEXT, TEXT)
@declare("gets_s", TEXT, TEXT, VOID)
def gets(process: Process, line: int, target: Address, *_room: Argument) -> Waiting[Address]:
    """A line that overruns the array is stopped, whatever room is given."""
    text = yield from process.stream_at(process.stdin).read(Prompt(line), memory.MAX_SLOTS, b"\n")
    return write_text(line, target, text.removesuffix(b"\n")) if text else NULL


@declare("fread", ULONG, ANY, ULONG, ULONG, ANY)
def fread(  # noqa: PLR0913, PLR0917 - C's own parameters
    process: Process, line: int, target: Address, size: int, count: int, file: Address
) -> Waiting[int]:
    content = yield from process.stream_at(file).read(Prompt(line), size * count)
    memory.write(line, views.as_bytes(target), memory.signed(content))
    return len(content) // size if size else 0


@declare("fwrite", ULONG, ANY, ULONG, ULONG, ANY)
def fwrite(  # noqa: PLR0913, PLR0917 - C's own parameters
    process: Process, line: int, source: Address, size: int, count: int, file: Address
) -> int:
    start = views.as_bytes(source)
    if size and count:
        memory.checked_slot(start, size * count - 1, 1)
    content = bytes((byte or 0) & 0xFF for byte in memory.read(start, size * count))
    return count if process.stream_at(file).write(line, content) and size else 0


@declare("fopen", ANY, TEXT, TEXT)
def fopen(process: Process, line: int, path: Address, mode: Address) -> Address:
    stream = _open(process, line, path, mode)
    return handle_for(_name_at(path), stream) if stream else NULL


@declare("fopen_s", INT, ANY, TEXT, TEXT)
def fopen_s(process: Process, line: int, target: Address, path: Address, mode: Address) -> int:
    return _kept(process, line, target, fopen(process, line, path, mode))


@declare("freopen", ANY, TEXT, TEXT, ANY)
def freopen(process: Process, line: int, path: Address, mode: Address, file: Address) -> Address:
    handle, stream = process.handle_at(file), _open(process, line, path, mode)
    handle.stream = stream or Stream()
    return file if stream else NULL


@declare("freopen_s", INT, ANY, TEXT, TEXT, ANY)
def freopen_s(process: Process, line: int, target: Address, *rest: Address) -> int:
    return _kept(process, line, target, freopen(process, line, *rest))


@declare("fclose", INT, ANY)
def fclose(process: Process, file: Address) -> int:
    process.stream_at(file)
    # Contest programs close the standard streams and go on, which gcc's programs survive.
    is_standard = file in {process.stdin, process.stdout, process.stderr}
    process.handle_at(file).stream = Stream() if is_standard else None
    return 0


@declare("fflush fpurge __fpurge", INT, ANY)
def fflush(process: Process, file: Address) -> int:
    if file != NULL:
        process.stream_at(file).flush()
    return 0


@declare("feof", INT, ANY)
def feof(process: Process, file: Address) -> int:
    return int(process.stream_at(file).is_at_end)


@declare("clearerr", VOID, ANY)
def clearerr(process: Process, file: Address) -> None:
    process.stream_at(file).is_at_end = False


@declare("ftell", LONG, ANY)
def ftell(process: Process, file: Address) -> int:
    stream = process.stream_at(file)
    return stream.position - len(stream.pushed_back)


@declare("fseek", INT, ANY, LONG, INT)
def fseek(process: Process, file: Address, offset: int, origin: int) -> int:
    stream = process.stream_at(file)
    start = {0: 0, 1: ftell(process, file), 2: len(stream.content)}.get(origin)
    return 0 if start is not None and stream.seek(start + offset) else -1


@declare("rewind", VOID, ANY)
def rewind(process: Process, file: Address) -> None:
    process.stream_at(file).seek(0)


@declare("remove", INT, TEXT)
def remove(process: Process, path: Address) -> int:
    return _status(process, process.disk.remove(_name_at(path)))


@declare("rename", INT, TEXT, TEXT)
def rename(process: Process, line: int, old: Address, new: Address) -> int:
    return _status(process, process.disk.rename(line, _name_at(old), _name_at(new)))


@declare("access _access", INT, TEXT, INT)
def access(process: Process, path: Address, _mode: int) -> int:
    return _status(process, process.disk.has(_name_at(path)))


def _put(process: Process, line: int, file: Address, content: bytes) -> int:
    return len(content) if process.stream_at(file).write(line, content) else EOF


def _reason_for(number: int) -> bytes:
    return _ERRORS.get(number, b"Unknown error %d" % number)


def _name_at(text: Address) -> str:
    return text_of(text).decode(errors="replace")


def _open(process: Process, line: int, path: Address, mode: Address) -> Stream | None:
    name, letters = _name_at(path), _name_at(mode)
    if name.lower() in _CONSOLE_NAMES:
        return process.keyboard if letters.startswith("r") else process.screen
    stream = process.disk.open(line, name, letters)
    if not stream:
        process.errno[0] = _NO_SUCH_FILE if letters.startswith(("r", "w", "a")) else _INVALID
    return stream


def _kept(process: Process, line: int, target: Address, file: Address) -> int:
    results.put(line, target, [file])
    return int(process.errno[0]) if file == NULL else 0


def _status(process: Process, was_found: bool) -> int:
    if not was_found:
        process.errno[0] = _NO_SUCH_FILE
    return 0 if was_found else -1
