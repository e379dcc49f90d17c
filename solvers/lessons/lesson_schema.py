"""The keys of a lesson file and their types, and the words for a mistake in them."""

import re
from collections.abc import Collection, Iterable
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from solvers import catalogue
from solvers.errors import RefusalError, quoted
from solvers.i18n import Message, translatable

VERSION = 1
PANELS = ("board", "code", "stack", "tree")
MAX_PAGES = 50

_LANGUAGES = ("en", "zh")
_OPTIONS = (
    *(flag.name for puzzle in catalogue.PUZZLES if puzzle.is_taught for flag in puzzle.run_flags),
    "bug",
)
_ACTIVITIES = ("until", "ask", "task", "hunt")


def bad_lesson(text: str, **params: str | int | Message) -> RefusalError:
    return RefusalError("bad-lesson", text, **params)


def not_given(key: str) -> RefusalError:
    return bad_lesson(translatable("{setting} must be given, as text in quotes."), setting=key)


def check_known(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            text = translatable("{value} is not known here. Choose from: {names}.")
            raise bad_lesson(text, value=quoted(name), names=", ".join(known))


def _by_language(value: object) -> object:
    """Text that names no language serves for all."""
    return value if isinstance(value, dict) and value else {"": value}


def _tidied(texts: dict[str, str]) -> dict[str, str]:
    # zh-CN is zh.
    tidied = {re.split("[-_]", tag.lower())[0]: text.strip() for tag, text in texts.items()}
    if list(texts) != [""]:
        check_known(tidied, _LANGUAGES)
    return tidied


def _some_of(known: Collection[str]) -> BeforeValidator:
    """A list of names, or one by itself."""

    def names(value: object) -> tuple[str, ...]:
        chosen = tuple(map(str, value if isinstance(value, list) else [value]))
        check_known(chosen, known)
        return chosen

    return BeforeValidator(names)


_Text = Annotated[dict[str, str], BeforeValidator(_by_language), AfterValidator(_tidied)]


class _Table(BaseModel):
    """A table of the file. Any of its `KEYS` that is no field is an option of the solver."""

    KEYS: ClassVar[tuple[str, ...]]
    model_config = ConfigDict(strict=True, frozen=True, extra="allow")
    __pydantic_extra__: dict[str, str] = Field(init=False)

    @classmethod
    def parse(cls, table: dict[str, Any]) -> Self:
        # First, since a misspelt key would otherwise be reported as a missing one.
        check_known(table, cls.KEYS)
        try:
            return cls.model_validate(table)
        except ValidationError as error:
            path = [str(key) for key in error.errors()[0]["loc"] if key]
        if path == ["page"]:
            text = translatable("It needs from 1 to {limit} pages, each headed [[page]].")
            raise bad_lesson(text, limit=MAX_PAGES)
        raise not_given(path[-1])

    @property
    def options(self) -> dict[str, str]:
        return self.__pydantic_extra__


class CompareTable(_Table):
    KEYS = ("solver", "order", "bug")

    solver: str | None = None


def _compare_table(value: object) -> CompareTable:
    return CompareTable.parse(value if isinstance(value, dict) else {"compare": value})


class PageTable(_Table):
    """What is None was not given."""

    KEYS = (
        *("text", "done", "grid", "solver", *_OPTIONS, "show", "switches", "at"),
        *(*_ACTIVITIES, "example", "compare"),
    )

    text: _Text
    done: _Text = {}
    grid: str | None = None
    solver: str | None = None
    show: Annotated[tuple[str, ...] | None, _some_of(PANELS)] = None
    switches: Annotated[tuple[str, ...] | None, _some_of(catalogue.SWITCHES)] = None
    at: str | None = None
    until: str | None = None
    ask: str | None = None
    task: Any = None
    """The puzzle decides what it may hold."""
    hunt: Annotated[bool, BeforeValidator(bool)] = False
    example: str | None = None
    compare: Annotated[CompareTable | None, BeforeValidator(_compare_table)] = None

    @model_validator(mode="before")
    @classmethod
    def _ignore_unused_example(cls, table: dict[str, Any]) -> dict[str, Any]:
        return table if "task" in table else table | {"example": None}

    @model_validator(mode="after")
    def _check_activity(self) -> Self:
        names = ", ".join(_ACTIVITIES)
        if len(self.model_fields_set.intersection(_ACTIVITIES)) > 1:
            raise bad_lesson(translatable("Give only one of: {names}."), names=names)
        if self.done and not (self.until or self.ask or self.task or self.hunt):
            text = translatable("done is shown after an activity. Give one of: {names}.")
            raise bad_lesson(text, names=names)
        return self


class LessonTable(_Table):
    KEYS = ("version", "title", "summary", "page")

    version: Any
    page: Annotated[list[Any], Field(min_length=1, max_length=MAX_PAGES)]
    """Each is parsed in its turn, so that a mistake is named with its page's number."""
    summary: _Text = {}
    title: _Text

    @classmethod
    def parse(cls, table: dict[str, Any]) -> Self:
        # Another version may have other keys.
        if table.get("version") != VERSION:
            text = translatable("It must begin with: version = {version}")
            raise bad_lesson(text, version=VERSION)
        return super().parse(table)
