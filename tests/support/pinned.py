"""Every solver, bug and language on a few boards: the runs whose behaviour is pinned."""

from solvers import catalogue
from solvers.puzzle import LANGUAGES

MAX_PINNED_STEPS = 1500
_BOARDS = {
    "maze": [("S.#/.../#.E", {}), ("S.#E/..#.", {}), ("..S/.#./E..", {"order": "ULDR"})],
    "mines": [("..../..../...*", {"click": "0,0"}), (".*./...", {"click": "0,1"})],
    "queens": [("..../..../..../....", {}), (".#.../...../#..../..#../....#", {}), (".", {})],
    "build": [("/".join(["......."] * 7), {"seed": "3"}), ("...../...../.....", {})],
}


def pinned_runs():
    """Yields a name, a solver, a grid and options."""
    for solver, puzzle in catalogue.SOLVERS.items():
        boards = _BOARDS.get(puzzle.name) or [(puzzle.presets[0].grid, {})]
        for bug in [None, *(bug for bug in puzzle.bugs if solver in bug.solvers)]:
            showcase = [(bug.grid, dict(bug.options))] if bug else []
            for number, (grid, given) in enumerate([*boards, *showcase]):
                for language in LANGUAGES:
                    options = given | ({"bug": bug.name} if bug else {})
                    options |= {"language": language} if language == "c" else {}
                    if solver == "sweep":
                        options.pop("click", None)
                    name = f"{solver} {bug.name if bug else 'right'} {language} {number}"
                    yield name, solver, grid, options
