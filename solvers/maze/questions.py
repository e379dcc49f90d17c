"""What can be asked about a maze's run."""

from solvers.i18n import translatable
from solvers.questions.ending import Ending, Search, ending_kind
from solvers.questions.kinds import GENERAL_KINDS

_EXIT = Ending(
    "exit",
    translatable("It reaches the exit, and ends"),
    translatable("One call lands on the exit, and in the end every call returns."),
)
_NO_EXIT = Ending(
    "no-exit",
    translatable("It ends, without reaching the exit"),
    translatable("The test for the exit never holds. Each call runs out of ways, and returns."),
)
_WHY_PAST_THE_EXIT = translatable(
    "Some calls reach the exit. But others come round again, so the first call never returns."
)

KINDS = (*GENERAL_KINDS, ending_kind(_EXIT, Search(_NO_EXIT, _WHY_PAST_THE_EXIT)))
