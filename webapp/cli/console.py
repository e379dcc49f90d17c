"""The terminal: its language, and what it can print."""

import gettext
import io
import locale
import os
import sys

from solvers.i18n import Message
from webapp import paths

_TO_ASCII = str.maketrans("█→↓←↑", "#>v<^")


class Console:
    def __init__(self) -> None:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        languages = ["zh"] if _wants_chinese() and _can_print("递归") else []
        catalogue = gettext.translation("messages", paths.TRANSLATIONS, languages, fallback=True)
        self.translate = catalogue.gettext

    def localize(self, message: Message) -> str:
        return message.localize(self.translate)

    def say(self, message: Message) -> None:
        print(self.localize(message))

    def warn(self, message: Message) -> None:
        print(f"recursion-lab: {self.localize(message)}", file=sys.stderr)

    def draw(self, lines: list[str]) -> None:
        # cp1252 has no blocks, and GBK draws them twice as wide as a space.
        picture = "\n".join(lines)
        is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        print(picture if is_unicode else picture.translate(_TO_ASCII))


def _wants_chinese() -> bool:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and names its locale "Chinese (Simplified)_China".
    chosen = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return chosen.lower().startswith(("zh", "chinese"))


def _can_print(text: str) -> bool:
    return b"?" not in text.encode(sys.stdout.encoding or "ascii", errors="replace")
