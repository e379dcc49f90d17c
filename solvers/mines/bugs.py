"""Mistakes that students, and tutorials, make in the reveal."""

from solvers.bugs import Bug, replacing
from solvers.i18n import translatable
from solvers.mines.presets import PRESETS

ZERO_MEANS_HIDDEN = Bug(
    "zero-means-hidden",
    title=translatable("0 also means hidden"),
    symptom=translatable("Two empty cells reveal each other for ever."),
    cause=translatable(
        "Here `shown` starts as all 0, so 0 means both hidden and no mines near. An opened empty "
        "cell still looks hidden, so the base case never catches it."
    ),
    solvers=("reveal", "sweep"),
    edit=replacing(r"= \w+(.*role: )(seen|hidden)-test", r"= 0\1\2-test zero-is-hidden"),
    guilty="role: seen-test",
    grid="..../..../...*",
    options={"click": "0,0"},
)

BUGS = (
    Bug(
        "no-bounds-check",
        title=translatable("No test for the edge"),
        symptom=translatable(
            "A click in one corner opens cells on the far side, and then the program crashes."
        ),
        cause=translatable(
            "`reveal` reads a cell without asking whether it is on the board. In Python an index "
            "of -1 wraps round to the far side, and one past the end is an error. "
            "In C both are undefined."
        ),
        solvers=("reveal", "sweep"),
        edit=replacing(r".*role: bounds-test.*\n.*\n", ""),
        symptom_c=translatable("A call lands beyond the edge, and the program is stopped there."),
        guilty="role: (recursive$|seen-test)",
        grid="..*./..*./..*.",
        options={"click": "0,0"},
        wraps=True,
    ),
    ZERO_MEANS_HIDDEN,
    Bug(
        "count-precedence",
        title=translatable("Tests and additions without brackets"),
        symptom=translatable("The counts are wrong, and never above 1."),
        cause=translatable(
            "With no brackets, `+` goes first. So the line tests `total + 0 <= r`, and keeps "
            "only the last cell's 0 or 1. Nothing is ever added up."
        ),
        solvers=("sweep", "reveal"),
        edit=replacing(
            r"if (0 <= .* and) (0 <= .*):\n( +)(\w+) \+= (.*)",
            r"\4 = \4 + \1 \\\n\3\2 and \5",
        ),
        edit_c=replacing(r"if \((.*&&\n.*)\)\n +(\w+) \+= ", r"\2 = \2 + \1 && "),
        guilty=r"\+ 0 <=|(and|&&) \w+\[",
        grid=next(preset.grid for preset in PRESETS if preset.name == "classic-5x5"),
    ),
)
