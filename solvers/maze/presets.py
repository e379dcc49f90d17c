"""Mazes that each show one thing."""

from solvers.i18n import translatable
from solvers.puzzle import Preset

PRESETS = (
    Preset(
        "classic",
        translatable("Classic 9×9: four paths"),
        "#########/#S......#/#.##.##.#/#.#..#..#/#.#.#.#.#/#.....#.#/##.##.###/#......E#/#########",
        "all-paths",
    ),
    Preset(
        "first-look",
        translatable("First look: one dead end"),
        "#####/#S..#/#.###/#..E#/#####",
        "first-path",
    ),
    Preset("corridor", translatable("Corridor: in, then out"), "######/S....E/######", "all-paths"),
    Preset("ring", translatable("Ring: two ways round"), "S../.#./..E", "all-paths"),
    Preset("no-path", translatable("Walled off: no path"), "S.#E/..#.", "first-path"),
    Preset(
        "pocket",
        translatable("Pocket: unmarking is costly"),
        "S..../.#.../.#.../.####/....E",
        "first-path",
    ),
    Preset(
        "open-room",
        translatable("Open room: 8,512 paths"),
        "S..../...../...../...../....E",
        "all-paths",
    ),
)

SHOWCASE = Preset(
    "showcase",
    translatable("A real run: two dead ends, then the cheese"),
    "S..../.#.#./..###/#...E",
    "first-path",
)
