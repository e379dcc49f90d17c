"""What the compiler and the standard headers give a program: macros and types."""

import re
from functools import cache

from solvers.c.errors import not_c
from solvers.c.macros import Macro, read_macro
from solvers.c.tokens import Token, code_tokens

_STANDARD = frozenset(
    "assert ctype errno float inttypes iso646 limits locale math stdarg stdbool stddef stdint "
    "stdio stdlib string time wchar signal malloc memory strings unistd sys/time sys/types "
    "sys/stat sys/ioctl fcntl termios stdio_ext "
    "conio windows io process direct dos tchar mmsystem winuser wincon synchapi crtdbg".split()
)
_MADE_BY_IDE = frozenset({"stdafx", "pch", "targetver", "sdkddkver", "framework"})

_COMPILER = {
    "__STDC__": "1", "__STDC_HOSTED__": "1", "__STDC_VERSION__": "201112L", "__GNUC__": "12",
    "__GNUC_MINOR__": "2", "__LP64__": "1", "_LP64": "1", "__linux__": "1", "__linux": "1",
    "__gnu_linux__": "1", "__unix__": "1", "__unix": "1", "__x86_64__": "1", "__amd64__": "1",
    "__CHAR_BIT__": "8", "__SIZEOF_SHORT__": "2", "__SIZEOF_INT__": "4", "__SIZEOF_LONG__": "8",
    "__SIZEOF_LONG_LONG__": "8", "__SIZEOF_POINTER__": "8", "__INT_MAX__": "0x7fffffff",
    "__LONG_MAX__": "0x7fffffffffffffffL", "__LONG_LONG_MAX__": "__LONG_MAX__",
    "__ORDER_LITTLE_ENDIAN__": "1234", "__ORDER_BIG_ENDIAN__": "4321", "__BYTE_ORDER__": "1234",
    "__DATE__": '"Jan  1 1970"', "__TIME__": '"00:00:00"', "__attribute__(x)": "",
    "_Pragma(x)": "", "__inline": "inline", "__inline__": "inline", "__restrict": "",
    "__cdecl": "", "__stdcall": "", "__int64": "long long", "_tmain": "main", "_TCHAR": "char",
}  # fmt: skip
_EVERYWHERE = {
    "NULL": "((void *)0)", "EOF": "(-1)", "EXIT_SUCCESS": "0", "EXIT_FAILURE": "1",
    "INT_MAX": "2147483647", "INT_MIN": "(-2147483647 - 1)", "UINT_MAX": "4294967295U",
    "LONG_MAX": "9223372036854775807L", "LONG_MIN": "(-LONG_MAX - 1)", "LLONG_MAX": "LONG_MAX",
    "LLONG_MIN": "LONG_MIN", "ULONG_MAX": "18446744073709551615UL", "ULLONG_MAX": "ULONG_MAX",
    "CHAR_MAX": "127", "CHAR_MIN": "(-128)", "UCHAR_MAX": "255", "CHAR_BIT": "8",
    "SHRT_MAX": "32767", "SHRT_MIN": "(-32768)", "USHRT_MAX": "65535", "RAND_MAX": "INT_MAX",
    "CLOCKS_PER_SEC": "1000000L", "CLK_TCK": "CLOCKS_PER_SEC", "M_PI": "3.14159265358979323846",
    "LC_ALL": "6", "LC_CTYPE": "0", "_IOFBF": "0", "_IOLBF": "1", "_IONBF": "2", "BUFSIZ": "8192",
    "SEEK_SET": "0", "SEEK_CUR": "1", "SEEK_END": "2", "FILENAME_MAX": "4096",
    "stdin": "__stream(0)", "stdout": "__stream(1)", "stderr": "__stream(2)",
    "errno": "(*__errno())", "_countof(a)": "(sizeof(a) / sizeof((a)[0]))",
    # The library is handed the type that it must fill in.
    "localtime(t)": "((struct tm *)__calendar(t, (struct tm *)0))", "gmtime(t)": "localtime(t)",
}  # fmt: skip
"""Given whatever is included, since one compiler's header brings in what another's does not."""
_TRUTH = {"bool": "_Bool", "true": "1", "false": "0"}
_BY_HEADER = {
    "math": {
        "M_E": "2.7182818284590452354", "M_SQRT2": "1.41421356237309504880",
        "M_PI_2": "1.57079632679489661923", "INFINITY": "1e999f", "HUGE_VAL": "1e999",
    },
    "float": {
        "DBL_MAX": "1.7976931348623157e308", "DBL_MIN": "2.2250738585072014e-308",
        "DBL_EPSILON": "2.220446049250313e-16", "FLT_MAX": "3.40282347e38f",
        "FLT_MIN": "1.17549435e-38f", "FLT_EPSILON": "1.19209290e-7f",
    },
    "stdint": {
        "INT32_MAX": "INT_MAX", "INT32_MIN": "INT_MIN", "UINT32_MAX": "UINT_MAX",
        "INT64_MAX": "LONG_MAX", "INT64_MIN": "LONG_MIN", "UINT64_MAX": "ULONG_MAX",
        "SIZE_MAX": "ULONG_MAX",
    },
    "stdarg": {
        "va_start(list, last)": "((list) = __builtin_more_arguments)",
        "va_arg(list, kind)": "(*(kind *)*(list)++)", "va_end(list)": "((void)0)",
        "va_copy(to, from)": "((to) = (from))",
    },
    "inttypes": {"PRId32": '"d"', "PRIu32": '"u"', "PRId64": '"ld"', "PRIu64": '"lu"'},
    "iso646": {"and": "&&", "or": "||", "not": "!", "xor": "^"},
    "errno": {"ENOENT": "2", "EBADF": "9", "EINVAL": "22", "ERANGE": "34"},
    "unistd": {"STDIN_FILENO": "0", "STDOUT_FILENO": "1", "F_OK": "0"},
    "fcntl": {"F_GETFL": "3", "F_SETFL": "4", "O_NONBLOCK": "2048"},
    "termios": {
        "ICANON": "2", "ECHO": "8", "TCSANOW": "0", "TCSADRAIN": "1", "TCSAFLUSH": "2",
        "VTIME": "5", "VMIN": "6",
    },
    "tchar": {"_T(x)": "x", "TCHAR": "char"},
    "windows": {
        "BOOL": "int", "TRUE": "1", "FALSE": "0", "DWORD": "unsigned", "CP_UTF8": "65001",
        "WINAPI": "", "VOID": "void", "TEXT(x)": "x", "_T(x)": "x", "MAX_PATH": "260",
        "STD_INPUT_HANDLE": "(-10)", "STD_OUTPUT_HANDLE": "(-11)", "STD_ERROR_HANDLE": "(-12)",
        "INVALID_HANDLE_VALUE": "NULL", "ENABLE_VIRTUAL_TERMINAL_PROCESSING": "4",
        "FOREGROUND_BLUE": "1", "FOREGROUND_GREEN": "2", "FOREGROUND_RED": "4",
        "FOREGROUND_INTENSITY": "8", "BACKGROUND_BLUE": "16", "BACKGROUND_GREEN": "32",
        "BACKGROUND_RED": "64", "BACKGROUND_INTENSITY": "128",
        "MB_OK": "0", "MB_OKCANCEL": "1", "MB_YESNOCANCEL": "3", "MB_YESNO": "4",
        "MB_RETRYCANCEL": "5", "MB_ICONERROR": "16", "MB_ICONSTOP": "16", "MB_ICONQUESTION": "32",
        "MB_ICONWARNING": "48", "MB_ICONEXCLAMATION": "48", "MB_ICONINFORMATION": "64",
        "MB_ICONASTERISK": "64", "MB_SYSTEMMODAL": "4096",
        "IDOK": "1", "IDCANCEL": "2", "IDRETRY": "4", "IDYES": "6", "IDNO": "7",
        "VK_RETURN": "13", "VK_ESCAPE": "27", "VK_SPACE": "32", "VK_LEFT": "37", "VK_UP": "38",
        "VK_RIGHT": "39", "VK_DOWN": "40",
        "SND_ASYNC": "1", "SND_LOOP": "8", "SND_FILENAME": "0x20000",
        "ZeroMemory(p, n)": "memset(p, 0, n)",
        "min(a, b)": "((a) < (b) ? (a) : (b))", "max(a, b)": "((a) > (b) ? (a) : (b))",
    },
}  # fmt: skip

_TYPES = {
    "size_t": "unsigned long", "time_t": "long", "clock_t": "long", "ptrdiff_t": "long",
    "int8_t": "signed char", "int16_t": "short", "int32_t": "int", "int64_t": "long",
    "uint8_t": "unsigned char", "uint16_t": "unsigned short", "uint32_t": "unsigned",
    "uint64_t": "unsigned long", "ssize_t": "long", "intptr_t": "long",
    "uintptr_t": "unsigned long", "errno_t": "int", "FILE": "void", "va_list": "void **",
}  # fmt: skip
_WINDOWS_TYPES = {
    "HANDLE": "void *", "HWND": "void *", "BYTE": "unsigned char", "WORD": "unsigned short",
    "SHORT": "short", "USHORT": "unsigned short", "INT": "int", "UINT": "unsigned", "LONG": "int",
    "ULONG": "unsigned", "LONGLONG": "long", "ULONGLONG": "unsigned long", "CHAR": "char",
    "TCHAR": "char", "LPSTR": "char *", "LPCSTR": "const char *",
    "COORD": "struct _COORD { short X, Y; }",
    "SMALL_RECT": "struct _SMALL_RECT { short Left, Top, Right, Bottom; }",
    "CONSOLE_CURSOR_INFO": "struct _CONSOLE_CURSOR_INFO { unsigned dwSize; int bVisible; }",
    "CONSOLE_SCREEN_BUFFER_INFO": """struct _CONSOLE_SCREEN_BUFFER_INFO {
        COORD dwSize, dwCursorPosition; unsigned short wAttributes; SMALL_RECT srWindow;
        COORD dwMaximumWindowSize; }""",
    "SYSTEMTIME": """struct _SYSTEMTIME { unsigned short
        wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; }""",
}  # fmt: skip
_STRUCTS = {
    "tm": "int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;",
    "termios": "unsigned c_iflag, c_oflag, c_cflag, c_lflag; unsigned char c_cc[32];",
    "timeval": "long tv_sec, tv_usec;",
}


def is_standard(header: str) -> bool:
    return _stem(header) in _STANDARD


def is_given(header: str) -> bool:
    """Whether a program may include it without bringing it."""
    return is_standard(header) or _stem(header) in _MADE_BY_IDE


def _stem(header: str) -> str:
    return header.lower().removesuffix(".h") if header.lower().endswith(".h") else ""


class Provisions:
    """For one translation unit. An old program may make its own `bool` or `max`, so a name that
    its `code` declares is left alone."""

    def __init__(self, code: str) -> None:
        self._code, self._own = code, _own_names(code)
        self._included: set[str] = set()

    def first_macros(self) -> dict[str, Macro]:
        return self._macros(_COMPILER | _EVERYWHERE | ({} if self._own & set(_TRUTH) else _TRUTH))

    def is_given(self, header: str) -> bool:
        return is_given(header)

    def check_language(self, header: str, is_quoted: bool, line: int) -> None:
        """Of a header that is not given, and may belong to another language."""
        if ("." not in header and not is_quoted) or "c++" in header:
            raise not_c(line, f"<{header}>")

    def include(self, header: str) -> dict[str, Macro]:
        """The macros that it adds."""
        stem = _stem(header)
        is_new = stem not in self._included
        self._included.add(stem)
        return self._macros(_BY_HEADER.get(stem, {})) if is_new else {}

    def declarations(self, tokens: list[Token]) -> list[Token]:
        """Of the types that those tokens use, each on the line of its first use."""
        types = _TYPES | (_WINDOWS_TYPES if "windows" in self._included else {})
        texts = {n: f"typedef {kind} {n};" for n, kind in types.items() if n not in self._own}
        for tag, members in _STRUCTS.items():
            if f"struct {tag} {{" not in self._code:
                texts[tag] = f"struct {tag} {{ {members} }};"
        lines = {token.text: token.line for token in reversed(tokens) if token.text in texts}
        result: list[Token] = []
        # A type may use those that are listed before it.
        for name in reversed(texts):
            if name in lines:
                declaration = [t._replace(line=lines[name]) for t in code_tokens(texts[name])]
                lines = {token.text: token.line for token in declaration} | lines
                result[:0] = declaration
        return result

    def _macros(self, bodies: dict[str, str]) -> dict[str, Macro]:
        read = (_read(head, body) for head, body in bodies.items())
        return {name: macro for name, macro in read if name not in self._own}


@cache
def _read(head: str, body: str) -> tuple[str, Macro]:
    name, *rest = code_tokens(f"{head} {body}")
    return name.text, read_macro(rest, 0)


def _own_names(code: str) -> set[str]:
    """Of types, of enums' members, and of what is declared with a plain type."""
    members = " ".join(re.findall(r"\benum (?:\w+ )?\{([^}]*)", code))
    return {
        *re.findall(r"(?:^| )(\w+)", re.sub(r"= [^,]*", "", members)),
        *re.findall(r"\btypedef [^;{]*(?:\{[^{}]*\}[^;]*)? (\w+) ;", code),
        *re.findall(r"\b(?:int|long|float|double|char) (min|max|errno|localtime) [(;=]", code),
        *re.findall(r"\b(min|max) \( [^;{}()]*\) \{", code),
    }
