"""Six things that beginners believe about recursion, each with the view that shows otherwise."""

from dataclasses import dataclass

from solvers.i18n import translatable


@dataclass(frozen=True)
class Misconception:
    name: str
    belief: str
    truth: str
    view: str
    """The panel to look at."""


LOOP = Misconception(
    "loop",
    translatable("Recursion is a loop that jumps back to the top."),
    translatable("A call is a new frame. The old one waits at its own line, and goes on there."),
    "code",
)
SHARED = Misconception(
    "shared-variables",
    translatable("All calls share one set of variables."),
    translatable("Each frame on the stack keeps its own variables and its own line."),
    "stack",
)
UNWINDS = Misconception(
    "unwinds-all",
    translatable("One return unwinds every call."),
    translatable("A return takes just one frame off the stack. The rest still wait."),
    "stack",
)
NOTHING_AFTER = Misconception(
    "nothing-after",
    translatable("The code after a recursive call never runs."),
    translatable("The caller only waits. When its call returns, its next lines run."),
    "code",
)
ALWAYS_ENDS = Misconception(
    "always-reached",
    translatable("The base case is always reached."),
    translatable("It is reached only if some call gets there. Watch where the frames go."),
    "stack",
)
TRAVELS = Misconception(
    "result-travels",
    translatable("A result travels up without being returned."),
    translatable("A caller gets only what a return hands it, and nothing from deeper calls."),
    "stack",
)

MISCONCEPTIONS = (LOOP, SHARED, UNWINDS, NOTHING_AFTER, ALWAYS_ENDS, TRAVELS)
