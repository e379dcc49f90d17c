"""Checks the fields of a client's message."""

from solvers.messages import RefusalError, bad_number, quoted, translatable
from webapp.live.runs import RunId

_LONGEST_ID = 64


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
        value = self._required("run")
        if type(value) is int or (isinstance(value, str) and len(value) <= _LONGEST_ID):
            return value
        raise RefusalError(
            "bad-message",
            translatable("run must be a whole number, or text of up to {limit} characters."),
            limit=_LONGEST_ID,
        )

    def text(self, name: str) -> str:
        value = self._required(name)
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

    def remaining_text(self) -> dict[str, str]:
        return {name: self.text(name) for name in list(self._fields)}

    def finish(self) -> None:
        if self._fields:
            raise RefusalError(
                "bad-message",
                translatable("This message has no field {value}."),
                value=quoted(next(iter(self._fields))),
            )

    def _required(self, name: str) -> object:
        if name not in self._fields:
            raise RefusalError(
                "bad-message", translatable("The message lacks the field {value}."), value=name
            )
        return self._fields.pop(name)
