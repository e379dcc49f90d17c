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
from solvers.puzzle import LANGUAGES

VERSION = 2
PANELS = ("board", "code", "stack", "tree")
MAX_PAGES = 50
MAX_CHOICES = 6

_LANGUAGES = ("en", "zh")
_OPTIONS = (
    *(flag.name for puzzle in catalogue.PUZZLES if puzzle.is_taught for flag in puzzle.run_flags),
    "bug",
)
_ACTIVITIES = ("until", "ask", "task", "hunt")
_RELEASED_PAGE_KEYS = (
    *("text", "done", "grid", "solver", *_OPTIONS, "show", "switches", "at"),
    *(*_ACTIVITIES, "example", "compare"),
)
_QUESTION_KEYS = ("choices", "answer", "hint", "reason")
_LETTERS = tuple("ABCDEF")


def bad_lesson(text: str, **params: str | int | Message) -> RefusalError:
    return RefusalError("bad-lesson", text, **params)


def not_given(key: str) -> RefusalError:
    return bad_lesson(translatable("{setting} must be given, as text in quotes."), setting=key)


def _bad_choices() -> RefusalError:
    text = translatable('choices must be a list of 2 to {limit} different texts, as ["3", "4"].')
    return bad_lesson(text, limit=MAX_CHOICES)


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
        if path[0] == "choices":
            raise _bad_choices()
        raise not_given(path[-1])

    @property
    def options(self) -> dict[str, str]:
        return self.__pydantic_extra__


class CompareTable(_Table):
    KEYS = ("solver", "order", "bug")

    solver: str | None = None


def _compare_table(value: object) -> CompareTable:
    return CompareTable.parse(value if isinstance(value, dict) else {"compare": value})


def _choice_by_choice(value: object) -> object:
    """From `choices.en` and `choices.zh`, one text for each choice. A number is its own text."""
    if isinstance(value, list):
        return [str(choice) if type(choice) is int else choice for choice in value]
    if not isinstance(value, dict):
        return value
    lists = [_choice_by_choice(each) for each in value.values()]
    if not all(isinstance(each, list) for each in lists):
        raise _bad_choices()
    if len({len(each) for each in value.values()}) > 1:
        raise bad_lesson(translatable("choices must have as many in each language."))
    return [dict(zip(value, texts, strict=True)) for texts in zip(*lists, strict=True)]


class PageTable(_Table):
    """What is None was not given."""

    KEYS: ClassVar[tuple[str, ...]] = (
        *_RELEASED_PAGE_KEYS,
        "program",
        "source",
        "input",
        "question",
        *_QUESTION_KEYS,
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
    program: str | None = None
    source: str | None = None
    input: str | None = None
    question: _Text = {}
    choices: Annotated[list[_Text], BeforeValidator(_choice_by_choice)] = []
    answer: Any = None
    hint: _Text = {}
    reason: _Text = {}

    @property
    def names_program(self) -> bool:
        return self.program is not None or self.source is not None

    @property
    def right_place(self) -> int:
        return _LETTERS.index(str(self.answer).strip().upper())

    @model_validator(mode="before")
    @classmethod
    def _ignore_unused_example(cls, table: dict[str, Any]) -> dict[str, Any]:
        return table if "task" in table else table | {"example": None}

    @model_validator(mode="after")
    def _check_activity(self) -> Self:
        names = ", ".join(_ACTIVITIES)
        if len(self.model_fields_set.intersection(_ACTIVITIES)) > 1:
            raise bad_lesson(translatable("Give only one of: {names}."), names=names)
        if self.done and not (self.until or self.ask or self.task or self.hunt or self.question):
            text = translatable("done is shown after an activity. Give one of: {names}.")
            raise bad_lesson(text, names=names)
        return self

    @model_validator(mode="after")
    def _check_question(self) -> Self:
        given = self.model_fields_set
        if not given.intersection(("question", *_QUESTION_KEYS)):
            return self
        if not any(self.question.values()):
            raise not_given("question")
        if given.intersection(("ask", "task", "hunt")):
            names = "question, ask, task, hunt"
            raise bad_lesson(translatable("Give only one of: {names}."), names=names)
        distinct = {tuple(each.values()) for each in self.choices if all(each.values())}
        if not 2 <= len(distinct) == len(self.choices) <= MAX_CHOICES:
            raise _bad_choices()
        letters = _LETTERS[: len(self.choices)]
        if str(self.answer).strip().upper() not in letters:
            text = translatable("answer must be the right choice's letter, in quotes: {names}.")
            raise bad_lesson(text, names=", ".join(letters))
        return self


class ReleasedPageTable(PageTable):
    """A page of version 1."""

    KEYS = _RELEASED_PAGE_KEYS

    @classmethod
    def parse(cls, table: dict[str, Any]) -> Self:
        for key in table:
            if key in PageTable.KEYS and key not in cls.KEYS:
                text = translatable("{setting} needs the file to begin with: version = {version}")
                raise bad_lesson(text, setting=key, version=VERSION)
        return super().parse(table)


class LessonTable(_Table):
    KEYS = ("version", "title", "summary", "language", "page")

    version: Any
    language: str | None = None
    """The one programming language of a lesson that does not follow the reader's."""
    page: Annotated[list[Any], Field(min_length=1, max_length=MAX_PAGES)]
    """Each is parsed in its turn, so that a mistake is named with its page's number."""
    summary: _Text = {}
    title: _Text

    @classmethod
    def parse(cls, table: dict[str, Any]) -> Self:
        # Another version may have other keys.
        if table.get("version") not in (1, VERSION):
            text = translatable("It must begin with: version = {version}")
            raise bad_lesson(text, version=VERSION)
        return super().parse(table)

    @model_validator(mode="after")
    def _check_language(self) -> Self:
        if self.language is not None:
            check_known([self.language], LANGUAGES)
        return self

    @model_validator(mode="after")
    def _check_title(self) -> Self:
        """A blank one would be a link with no name. Version 1 allowed it."""
        if self.version != 1 and not any(self.title.values()):
            raise not_given("title")
        return self

    @property
    def code_languages(self) -> tuple[str, ...]:
        """The texts of version 1 were written for Python's lines."""
        if self.language:
            return (self.language,)
        return LANGUAGES[:1] if self.version == 1 else LANGUAGES
