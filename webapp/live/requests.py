"""Checks the fields of a client's message."""

from collections.abc import Collection

import flask

from solvers.errors import RefusalError, bad_number, one_of, quoted
from solvers.i18n import translatable
from webapp.live.limits import Limits
from webapp.live.runs import RunId

_MAX_ID_LENGTH = 64


class Request:
    """Each reader takes its field away, so that what is left can be named or refused."""

    def __init__(self, arguments: tuple[object, ...]) -> None:
        match arguments:
            case (dict(fields),):
                self._fields: dict[str, object] = dict(fields)
            case _:
                raise RefusalError(
                    "bad-message", translatable("A message must be one JSON object.")
                )

    def run_id(self) -> RunId:
        value = self.anything("run")
        if type(value) is int or (isinstance(value, str) and len(value) <= _MAX_ID_LENGTH):
            return value
        raise RefusalError(
            "bad-message",
            translatable("run must be a whole number, or text of up to {limit} characters."),
            limit=_MAX_ID_LENGTH,
        )

    def text(self, name: str) -> str:
        value = self.anything(name)
        if not isinstance(value, str):
            raise RefusalError(
                "bad-message",
                translatable("{setting} must be text, not {value}."),
                setting=quoted(name),
                value=quoted(value),
            )
        return value

    def number(self, name: str, default: int, lowest: int, highest: int) -> int:
        value = self._fields.pop(name, default)
        if type(value) is not int or not lowest <= value <= highest:
            raise bad_number(name, value, lowest, highest)
        return value

    def row_id(self, name: str) -> int:
        return self.number(name, 0, 1, 2**31 - 1)

    def one_of(self, name: str, known: Collection[str]) -> str:
        return one_of(name, self.text(name), known)

    def texts(self, name: str) -> dict[str, str]:
        return Request((self.anything(name),)).remaining_text()

    def remaining_text(self) -> dict[str, str]:
        return {name: self.text(name) for name in list(self._fields)}

    def finish(self) -> None:
        if self._fields:
            raise RefusalError(
                "bad-message",
                translatable("This message has no field {value}."),
                value=quoted(next(iter(self._fields))),
            )

    def anything(self, name: str) -> object:
        if name not in self._fields:
            raise RefusalError(
                "bad-message", translatable("The message lacks the field {value}."), value=name
            )
        return self._fields.pop(name)


def unknown_message(name: str, known: Collection[str]) -> RefusalError:
    text = translatable("There is no message {value}. Choose from: {names}.")
    return RefusalError("bad-message", text, value=quoted(name), names=", ".join(known))


def posted(request: flask.Request) -> Request:
    """The same kind of message, as the JSON body of a POST."""
    request.max_content_length = Limits.message_bytes
    return Request((request.get_json(silent=True),))
