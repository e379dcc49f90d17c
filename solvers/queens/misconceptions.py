"""What beginners believe about queens and backtracking, besides what they do about recursion."""

from solvers.i18n import translatable
from solvers.questions.misconceptions import Misconception

NO_DIAGONALS = Misconception(
    "no-diagonals",
    translatable("A queen attacks only along her row and her column."),
    translatable("She attacks along both diagonals too, as far as they go."),
    "code",
)
LAST_QUEEN_ONLY = Misconception(
    "last-queen-only",
    translatable("Only the queen in the row above matters."),
    translatable("The test looks at every row above, so each earlier queen counts."),
    "code",
)
BLOCKS_SHIELD = Misconception(
    "blocks-shield",
    translatable("A blocked square stops an attack."),
    translatable("No queen may stand on a blocked square, but she attacks across it."),
    "code",
)
SKIPS_ROW = Misconception(
    "skips-row",
    translatable("A row with no safe square is skipped."),
    translatable("The next row is called only after a queen is placed. With none, a call returns."),
    "code",
)
DEAD_END_ENDS = Misconception(
    "dead-end-ends",
    translatable("The first dead end ends the search."),
    translatable("A dead end returns only to its caller, whose loop may have columns left."),
    "stack",
)
AS_MEANT = Misconception(
    "as-meant",
    translatable("The code does what it was meant to do."),
    translatable("It does only what its lines say, and one of these is wrong."),
    "code",
)
RETURN_UNDOES = Misconception(
    "return-undoes",
    translatable("A return takes a queen off by itself."),
    translatable("A return changes nothing on the board. Only a line that writes 0 does."),
    "code",
)
PLACED_IS_SOLVED = Misconception(
    "placed-is-solved",
    translatable("A call can succeed without the rows below it."),
    translatable("It returns True only if its own row, and every row below, gets a queen."),
    "stack",
)
RUNS_TO_THE_END = Misconception(
    "runs-to-the-end",
    translatable("Every call runs on to its last line."),
    translatable("A return ends the call at once, even in the middle of a loop."),
    "code",
)
ALWAYS_ANSWERS = Misconception(
    "always-answers",
    translatable("Every search returns whether it succeeded."),
    translatable("A call gives back only what a return names, and here none names a value."),
    "code",
)
SILENT_FAILURE = Misconception(
    "silent-failure",
    translatable("A call that finds nothing returns nothing."),
    translatable("False is a value too. It is how the caller learns of the dead end."),
    "code",
)
GOES_ROUND = Misconception(
    "goes-round",
    translatable("Backtracking tries the same squares for ever."),
    translatable("Each loop only moves right, and each call is one row further down."),
    "stack",
)
READS_PAST_THE_END = Misconception(
    "reads-past-the-end",
    translatable("The call after the last row reads a row that is not there."),
    translatable("That call is the base case. It returns before it reads any square."),
    "code",
)
