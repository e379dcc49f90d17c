"""What a page needs to explain a bug, or to set a hunt for it."""

from difflib import ndiff

from solvers import catalogue
from solvers.bugs import Bug
from solvers.i18n import Message
from solvers.puzzle import Options
from solvers.questions.question import Localize

_MAX_CHANGED_LINES = 2


def describe_bug(bug: Bug, solver: str, options: Options, localize: Localize) -> dict[str, object]:
    broken = catalogue.listing_of(solver, {**options, "bug": bug.name})
    mended = catalogue.listing_of(solver, {k: v for k, v in options.items() if k != "bug"})
    changes = list(ndiff(broken.source.split("\n"), mended.source.split("\n")))
    removed, added = (
        [line[2:].strip() for line in changes if line[0] == sign and line[2:].strip()]
        for sign in "-+"
    )
    symptom = bug.symptom_c if broken.language == "c" else None
    return {
        "title": localize(Message(bug.title)),
        "symptom": localize(Message(symptom or bug.symptom)),
        "cause": localize(Message(bug.cause)),
        "grid": bug.grid,
        "guilty": bug.guilty_lines(broken),
        # A mistake that is made in four directions is shown in the first.
        "removed": removed[: min(len(added), _MAX_CHANGED_LINES)],
        "added": added[:_MAX_CHANGED_LINES],
    }
