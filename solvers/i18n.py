"""Messages that are put into words at the edge, in the reader's language."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

_MAX_QUOTE_LENGTH = 40


def translatable(text: str) -> str:
    """Mark text for the catalogues without translating it yet."""
    return text


@dataclass(frozen=True)
class Message:
    text: str
    params: Mapping[str, object] = field(default_factory=dict)

    def localize(self, translate: Callable[[str], str] = str) -> str:
        params = {
            name: value.localize(translate) if isinstance(value, Message) else value
            for name, value in self.params.items()
        }
        return translate(self.text).format(**params)


class LocalizedStr(str):
    """A message in English, from which an edge can still make the reader's language."""

    __slots__ = ("message",)
    message: Message

    def __new__(cls, message: Message) -> "LocalizedStr":
        localized = super().__new__(cls, message.localize())
        localized.message = message
        return localized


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
