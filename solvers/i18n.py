"""Messages that are put into words at the edge, in the reader's language."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

_LONGEST_QUOTE = 40


def translatable(text: str) -> str:
    """Mark text for the catalogues without translating it yet."""
    return text


@dataclass(frozen=True)
class Message:
    text: str
    params: Mapping[str, object] = field(default_factory=dict)

    def words(self, translate: Callable[[str], str] = str) -> str:
        params = {
            name: value.words(translate) if isinstance(value, Message) else value
            for name, value in self.params.items()
        }
        return translate(self.text).format(**params)


class Worded(str):
    """A message in English, from which an edge can still make the reader's language."""

    __slots__ = ("message",)
    message: Message

    def __new__(cls, message: Message) -> "Worded":
        worded = super().__new__(cls, message.words())
        worded.message = message
        return worded


class RefusalError(Exception):
    """A request that cannot be carried out. `code` is stable; the wording is not."""

    def __init__(self, code: str, text: str, /, **params: str | int | Message) -> None:
        self.code = code
        self.message = Message(text, params)
        super().__init__(self.message.words())


def quoted(value: object) -> str:
    """A user's value, made short and printable so that a message can name it."""
    text = str(value)
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(text) > _LONGEST_QUOTE else f'"{shown}"'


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
