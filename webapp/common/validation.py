"""Checks a socket message or a request's body against its model, and words what is wrong."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any, Self

from flask import request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from solvers.errors import RefusalError, bad_number, one_of, quoted
from solvers.i18n import translatable
from webapp.live.limits import Limits

Arguments = tuple[object, ...]
"""What a client sent with a message's name, not yet checked. It should be one JSON object."""


class Body(BaseModel):
    """The fields of a message or a request. None is converted: `"5"` and `true` are no numbers."""

    model_config = ConfigDict(strict=True, frozen=True)

    @classmethod
    def parse(cls, arguments: Arguments) -> Self:
        try:
            return cls.model_validate(arguments[0] if len(arguments) == 1 else None)
        except ValidationError as error:
            raise _refusal_for(error.errors(include_url=False)[0]) from None

    @classmethod
    def from_request(cls) -> Self:
        request.max_content_length = Limits.message_bytes
        return cls.parse((request.get_json(silent=True),))


class ExactBody(Body):
    """A body that refuses any other field."""

    model_config = ConfigDict(extra="forbid")


class BodyWithOptions(Body):
    """A body whose other fields are text, and are checked by the puzzle that takes them."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, str] = Field(init=False)

    @property
    def options(self) -> dict[str, str]:
        return self.__pydantic_extra__


@dataclass(frozen=True)
class Between:
    """Annotates an `int`. Unlike `Field(ge=, le=)`, every error of it names both limits."""

    lowest: int
    highest: int

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        number = core_schema.int_schema(ge=self.lowest, le=self.highest, strict=True)
        return _failing_as("between", number, asdict(self))


@dataclass(frozen=True)
class Identifier:
    """Annotates an `int | str` that a client chose."""

    max_length: int

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        text = core_schema.str_schema(max_length=self.max_length, strict=True)
        either = core_schema.union_schema([core_schema.int_schema(strict=True), text])
        return _failing_as("identifier", either, {"limit": self.max_length})


def among(names: Collection[str]) -> AfterValidator:
    """Annotates a `str`."""
    return AfterValidator(lambda value, field: one_of(str(field.field_name), value, names))


def unknown_message(name: str, known: Collection[str]) -> RefusalError:
    text = translatable("There is no message {value}. Choose from: {names}.")
    return _bad_message(text, value=quoted(name), names=", ".join(known))


def _failing_as(kind: str, schema: CoreSchema, context: dict[str, Any]) -> CoreSchema:
    return core_schema.custom_error_schema(
        schema, kind, custom_error_message=kind, custom_error_context=context
    )


def _refusal_for(error: ErrorDetails) -> RefusalError:
    name, value = str(error["loc"][-1]) if error["loc"] else "", error["input"]
    match error["type"]:
        case "model_type" | "dict_type":
            return _bad_message(translatable("A message must be one JSON object."))
        case "missing":
            return _bad_message(translatable("The message lacks the field {value}."), value=name)
        case "extra_forbidden":
            text = translatable("This message has no field {value}.")
            return _bad_message(text, value=quoted(name))
        case "between":
            return bad_number(name, value, **error["ctx"])
        case "identifier":
            text = translatable("run must be a whole number, or text of up to {limit} characters.")
            return _bad_message(text, **error["ctx"])
        case "string_type":
            text = translatable("{setting} must be text, not {value}.")
            return _bad_message(text, setting=quoted(name), value=quoted(value))
    text = translatable("The message cannot hold {value}.")
    return _bad_message(text, value=quoted(value))


def _bad_message(text: str, **params: str | int) -> RefusalError:
    return RefusalError("bad-message", text, **params)
