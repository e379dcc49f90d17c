"""Week 2: searches that need no marks."""

from solvers.exercises.built_in.skeletons import edited, emptied
from solvers.exercises.exercise import Exercise
from solvers.i18n import translatable

_CORRIDOR = {
    "python": """\
def steps(cells, i):
    if cells[i] == "E":
        return 0
    return 1 + steps(cells, i + 1)
""",
    "c": """\
int steps(char cells[], int i) {
    if (cells[i] == 'E')
        return 0;
    return 1 + steps(cells, i + 1);
}
""",
}
CORRIDOR = Exercise(
    name="corridor",
    lesson="one-call",
    title=translatable("How far is the cheese?"),
    statement=translatable(
        "A corridor is a text, in which `.` is an empty cell and `E` is the cheese. The mouse is "
        "at place i, counting from 0, and the cheese is there or further right. `steps(cells, i)` "
        'returns how many steps it must take. For example, `steps("...E", 1)` returns `2`. Fill '
        "in the blank."
    ),
    hints=(
        translatable(
            "The mouse takes one step to the right. Then it has the same question, from a new "
            "place."
        ),
        translatable(
            "`steps(cells, i + 1)` counts the steps from the next cell. Do not forget the one "
            "step that gets the mouse there."
        ),
    ),
    kind="blank",
    skeletons=edited(_CORRIDOR, {"1 + steps(cells, i + 1)": "___"}),
    model_answers=_CORRIDOR,
    harness={"function": "steps", "result": "value"},
    inputs=(
        'steps("E", 0)',
        'steps(".E", 0)',
        'steps(".E", 1)',
        'steps("..E", 0)',
        'steps(".E.", 0)',
        'steps("...E", 1)',
        'steps(".....E..", 2)',
    ),
)

_ROUTES = {
    "python": """\
def routes(down, right):
    if down == 0 or right == 0:
        return 1
    south = routes(down - 1, right)
    east = routes(down, right - 1)
    return south + east
""",
    "c": """\
int routes(int down, int right) {
    if (down == 0 || right == 0)
        return 1;
    int south = routes(down - 1, right);
    int east = routes(down, right - 1);
    return south + east;
}
""",
}
ROUTES = Exercise(
    name="routes",
    lesson="dead-ends",
    title=translatable("Routes across town"),
    statement=translatable(
        "You must walk `down` blocks south and `right` blocks east, in any order, and never back. "
        "Write `routes(down, right)`, which returns how many routes there are. For example, "
        "`routes(1, 2)` returns `3`: south comes first, second or last. With nowhere to go, there "
        "is 1 route."
    ),
    hints=(
        translatable(
            "At a corner you have two choices. Each leaves a shorter walk of the same kind."
        ),
        translatable("If `down` or `right` is 0, you can only go straight on. That is 1 route."),
        translatable(
            "Otherwise add the routes that begin south, `routes(down - 1, right)`, to those that "
            "begin east."
        ),
    ),
    kind="write",
    skeletons=emptied(_ROUTES),
    model_answers=_ROUTES,
    harness={"function": "routes", "result": "value"},
    inputs=(
        "routes(0, 0)",
        "routes(0, 1)",
        "routes(1, 0)",
        "routes(1, 1)",
        "routes(0, 3)",
        "routes(3, 0)",
        "routes(1, 2)",
        "routes(2, 1)",
        "routes(2, 2)",
        "routes(3, 2)",
        "routes(3, 4)",
    ),
)

_STEPPING_STONES = {
    "python": """\
def cross(river, i):
    if i >= len(river) or river[i] == "~":
        return False
    if river[i] == "E":
        return True
    if cross(river, i + 1):
        return True
    return cross(river, i + 2)
""",
    "c": """\
bool cross(char river[], int i) {
    if (river[i] == '\\0' || river[i] == '~')
        return false;
    if (river[i] == 'E')
        return true;
    if (cross(river, i + 1))
        return true;
    return cross(river, i + 2);
}
""",
}
STEPPING_STONES = Exercise(
    name="stepping-stones",
    lesson="results",
    title=translatable("Stepping stones"),
    statement=translatable(
        "A river is a text: `o` is a stone, `~` is water, and the `E` at its end is the far bank. "
        "You are at place i, and can step 1 or 2 places to the right. `cross(river, i)` should "
        'return whether you can reach `E` dry. For example, `cross("o~oE", 0)` is true, and '
        '`cross("o~~E", 0)` is false. Mend it.'
    ),
    hints=(
        translatable("A call does reach the bank. Follow its answer back: how far does it get?"),
        translatable("An answer goes back one frame at a time, and only if each frame returns it."),
        translatable(
            "Test the value of `cross(river, i + 1)` with an `if`, and return true at once if it "
            "is true."
        ),
    ),
    kind="mend",
    skeletons=edited(
        _STEPPING_STONES,
        {
            "if cross(river, i + 1):\n        return True": "cross(river, i + 1)",
            "if (cross(river, i + 1))\n        return true;": "cross(river, i + 1);",
        },
    ),
    model_answers=_STEPPING_STONES,
    harness={"function": "cross", "result": "value", "returns": "bool"},
    inputs=(
        'cross("E", 0)',
        'cross("oE", 0)',
        'cross("~E", 0)',
        'cross("o~E", 0)',
        'cross("ooE", 0)',
        'cross("o~oE", 0)',
        'cross("o~~E", 0)',
        'cross("oo~E", 0)',
        'cross("~o~E", 1)',
        'cross("oo~~E", 0)',
        'cross("o~~oE", 0)',
        'cross("o~oo~E", 0)',
        'cross("ooo~o~~oE", 0)',
        'cross("oo~o~oo~E", 0)',
    ),
)
