"""A bug is a small edit to a solver's source. The edited source is shown, and run."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from solvers.errors import RefusalError, quoted
from solvers.i18n import translatable
from solvers.tracing.listing import Listing, read_listing


@dataclass(frozen=True)
class Bug:
    name: str
    title: str
    symptom: str
    """What is seen on its own grid. It does not give the cause away, so a hunt can show it."""
    cause: str
    solvers: tuple[str, ...]
    """Those that it can be put into. It opens on the first."""
    edit: Callable[[str], str]
    """Of the source with its role comments, by which it finds lines whatever they name."""
    guilty: str
    """A pattern that matches the lines to blame, in either language, after the edit."""
    grid: str
    """A grid that shows it."""
    options: Mapping[str, str] = field(default_factory=dict)
    edit_c: Callable[[str], str] | None = None
    """Where the same edit does not fit the C."""
    symptom_c: str | None = None
    wraps: bool = False

    def put_into(self, listing: Listing) -> Listing:
        in_c = listing.language == "c"
        source = (self.edit_c if in_c and self.edit_c else self.edit)(listing.annotated())
        return read_listing(source, listing.language, wraps=self.wraps and not in_c)

    def guilty_lines(self, listing: Listing) -> list[int]:
        source = listing.annotated()
        matches = re.finditer(self.guilty, source, re.MULTILINE)
        return [source.count("\n", 0, match.start()) + 1 for match in matches]


def replacing(pattern: str, replacement: str) -> Callable[[str], str]:
    return lambda source: re.sub(pattern, replacement, source)


def find_bug(bugs: Sequence[Bug], name: str, solver: str) -> Bug:
    bug = next((bug for bug in bugs if bug.name == name.strip().lower()), None)
    if not any(solver in bug.solvers for bug in bugs):
        text = translatable("The solver {solver} has no bugs to put in.")
        raise RefusalError("bad-bug", text, solver=solver)
    if not bug:
        raise RefusalError(
            "bad-bug",
            translatable("The solver {solver} has no bug named {value}. Choose from: {names}."),
            solver=solver,
            value=quoted(name),
            names=", ".join(bug.name for bug in bugs if solver in bug.solvers),
        )
    if solver not in bug.solvers:
        raise RefusalError(
            "bad-bug",
            translatable("The bug {bug} belongs to {names}, not to {solver}."),
            bug=bug.name,
            names=", ".join(bug.solvers),
            solver=solver,
        )
    return bug
