"""The fields of each message to the class's socket. Every message may also carry the code."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator

from solvers import catalogue
from solvers.questions.answers import Answer, from_json
from solvers.tracing.tracer import MAX_STEPS
from webapp.classroom import rules
from webapp.common.validation import Between, Body, among
from webapp.live.messages import RunId

TELLING = "telling"
"""In place of a kind of question: whichever tells most at this step."""

_Code = Annotated[str, AfterValidator(rules.read_code)]
_RowId = Annotated[int, Between(1, 2**31 - 1)]
_Step = Annotated[int, Between(0, MAX_STEPS + 1)]
_Flag = Annotated[int, Between(0, 1)]


class ToClass(Body):
    code: _Code


class AboutRun(Body):
    run: RunId

    @property
    def run_id(self) -> str:
        """As the database keeps it."""
        return str(self.run)


class AboutTask(Body):
    task: _RowId


# From a student


class Join(ToClass):
    token: str
    nickname: str


class Pull(AboutRun):
    first: _Step = Field(0, alias="from")
    packed: _Flag = 0


class Vote(Body):
    poll: _RowId
    value: Annotated[Answer, PlainValidator(from_json)]


class HandInBoard(AboutTask):
    grid: str


# From the teacher


class Show(AboutRun):
    request: dict[str, str]
    settings: dict[str, str]


class Step(AboutRun):
    step: _Step = 0
    switches: str


class Legend(AboutRun):
    settings: dict[str, str]
    """For the students: it names no value that the run has yet to show."""
    choices: dict[str, str] = Field(default_factory=dict)
    """What the teacher has chosen, for a reload."""


class SetFlag(Body):
    name: Annotated[str, among(("free", "locked"))]
    on: _Flag = 0


class Remove(Body):
    student: _RowId


class Ask(Body):
    kind: Annotated[str, among((*catalogue.KIND_NAMES, TELLING))]


class AdvancePoll(Body):
    poll: _RowId
    to: Annotated[str, among((rules.SHOWN, rules.REVEALED, "again", "away"))]


class SetTask(Body):
    bounds: Any
    """The puzzle decides what it may hold."""
    request: dict[str, str]
    text: Annotated[str, AfterValidator(rules.read_text)]


class AdvanceTask(AboutTask):
    to: Annotated[str, among(("ended", "open", "away"))]


class ListHandIns(Body):
    named: _Flag = 0
    number: Annotated[int, Between(0, rules.MAX_ACTIVITIES)] = 0
