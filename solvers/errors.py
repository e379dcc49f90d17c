"""Refusing a request, in words that name the cause."""

from collections.abc import Collection

from solvers.i18n import Message, translatable

_MAX_QUOTE_LENGTH = 40


class RefusalError(Exception):
    """A request that cannot be carried out. `code` is stable; the wording is not."""

    def __init__(self, code: str, text: str, /, **params: str | int | Message) -> None:
        self.code = code
        self.message = Message(text, params)
        super().__init__(self.message.localize())


def quoted(value: object) -> str:
    """A user's value, made short and printable so that a message can name it."""
    text = str(value)
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:_MAX_QUOTE_LENGTH])
    return f'"{shown}…"' if len(text) > _MAX_QUOTE_LENGTH else f'"{shown}"'


def bad_number(setting: str, value: object, lowest: int, highest: int) -> RefusalError:
    return RefusalError(
        "bad-number",
        translatable("{setting} must be a whole number from {lowest} to {highest}, not {value}."),
        setting=setting,
        lowest=lowest,
        highest=highest,
        value=quoted(value),
    )


def read_number(setting: str, text: str, lowest: int, highest: int) -> int:
    try:
        number = int(text)
    except ValueError:
        raise bad_number(setting, text, lowest, highest) from None
    if not lowest <= number <= highest:
        raise bad_number(setting, text, lowest, highest)
    return number


def one_of(setting: str, value: str, known: Collection[str]) -> str:
    if value not in known:
        text = translatable("{setting} must be one of {names}, not {value}.")
        names = ", ".join(known)
        raise RefusalError("bad-setting", text, setting=setting, names=names, value=quoted(value))
    return value
