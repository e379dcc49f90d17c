"""Mistakes that students make in placing queens."""

from solvers.bugs import Bug, replacing
from solvers.i18n import translatable
from solvers.queens.presets import empty_grid

_EVERY_SOLVER = ("all-queens", "first-queens")

BUGS = (
    Bug(
        "no-undo",
        title=translatable("A queen is never taken off"),
        symptom=translatable("This board has 2 solutions, and none is found."),
        cause=translatable(
            "After the call, the square should get its 0 back. A return does not undo a write, "
            "so the old queen stays, and attacks squares that later tries need."
        ),
        solvers=_EVERY_SOLVER,
        edit=replacing(r"= 0(.*role:) unmark", r"= 1\1 mark mark-again"),
        guilty="role: mark mark-again",
        grid=empty_grid(4),
    ),
    Bug(
        "missed-diagonal",
        title=translatable("One diagonal is never checked"),
        symptom=translatable("This board has no solution, yet 3 are reported."),
        cause=translatable(
            "In each row above, three squares can attack: `col - d`, `col` and `col + d`. "
            "`is_safe` leaves out the last, so it misses a queen that is up and to the right."
        ),
        solvers=_EVERY_SOLVER,
        edit=replacing(r"( in \(.*), \w+ \+ \w+\)", r"\1)"),
        edit_c=replacing(r"<= (\w+\+\w+;)", r"< \1"),
        guilty=r" in \(|< \w+\+\w+;",
        grid=empty_grid(3),
    ),
    Bug(
        "early-return",
        title=translatable("It gives up after one try"),
        symptom=translatable("This board has a solution, yet the answer is: none."),
        cause=translatable(
            "`return place(row + 1)` hands back False as well as True, which ends the loop. "
            "Only True should be returned: after False, take the queen off and try the next column."
        ),
        solvers=("first-queens",),
        edit=replacing(r"if (.*):(.*role:) recursive-call\n.*\n.*", r"return \1\2 recursive-call"),
        edit_c=replacing(
            r"if \((.*)\)(.*role:) recursive-call\n.*\n.*", r"return \1;\2 recursive-call"
        ),
        guilty="role: recursive-call",
        grid=empty_grid(4),
    ),
)
