"""Messages that are put into words at the edge, in the reader's language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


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
