"""The fields of each message to the lab's socket. docs/protocol.md is their contract."""

from typing import Annotated

from pydantic import Field

from solvers.tracing.tracer import MAX_STEPS
from webapp.common.validation import Between, BodyWithOptions, ExactBody, Identifier
from webapp.live.limits import BATCH_EVENTS, PULL_EVENTS

RunId = Annotated[int | str, Identifier(max_length=64)]


class Start(BodyWithOptions):
    run: RunId
    first_wanted: Annotated[int, Between(0, MAX_STEPS)] = Field(0, alias="from")
    max_steps: Annotated[int, Between(1, MAX_STEPS)] = MAX_STEPS
    solver: str
    grid: str


class Pull(ExactBody):
    run: RunId
    count: Annotated[int, Between(1, PULL_EVENTS)] = BATCH_EVENTS


class Stop(ExactBody):
    run: RunId


class ListingRequest(BodyWithOptions):
    solver: str
