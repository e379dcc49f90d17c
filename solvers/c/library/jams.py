"""Notices a read that fails again and again on text that nothing takes away."""

from solvers.c.library.streams import Stream
from solvers.i18n import Message, translatable

_MAX_FAILURES = 100
_SHOWN_CHARACTERS = 20
_STUCK = translatable(
    'scanf is stuck on "{text}", which does not fit "{template}". '
    "That text stays in the input, so scanf meets it again each time."
)


class Jam:
    def __init__(self) -> None:
        self._stream = Stream()
        self._content, self._position = self._stream.content, 0
        self._template, self._message, self._failures = b"", _STUCK, 0

    def note_failure(self, stream: Stream, template: bytes, message: str = _STUCK) -> None:
        """The message may name the {text} that comes next, and the {template}."""
        self._failures = self._failures + 1 if stream is self._stream and self._is_unmoved else 1
        self._stream, self._content, self._position = stream, stream.content, stream.position
        self._template, self._message = template, message

    def cause(self) -> Message | None:
        """None unless a read has failed many times on the text that still comes next."""
        if self._failures < _MAX_FAILURES or not self._is_unmoved:
            return None
        rest = self._stream.pushed_back + self._content[self._position :]
        return Message(self._message, {"text": _shown(rest), "template": _shown(self._template)})

    @property
    def _is_unmoved(self) -> bool:
        return self._stream.content is self._content and self._stream.position == self._position


def _shown(content: bytes) -> str:
    text = (content.splitlines() or [b""])[0].decode(errors="replace") or "\\n"
    return text[:_SHOWN_CHARACTERS] + "…" * (len(text) > _SHOWN_CHARACTERS)
