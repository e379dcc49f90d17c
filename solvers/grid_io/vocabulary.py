"""Whole words that people put in a grid's cells, spelled as `symbol_of` gives them."""

STARTS = (
    *("START", "BEGIN", "ENTRANCE", "ENTRY"),
    *("起点", "入口", "开始", "起始", "起始点", "始点", "出发", "出发点", "进口"),
    *("起點", "開始", "起始點", "出發", "出發點"),
)
EXITS = (
    *("END", "EXIT", "GOAL", "FINISH", "TARGET"),
    *("终点", "出口", "结束", "目标", "目的地", "终止", "结束点", "目标点"),
    *("終點", "結束", "目標"),
)
WALLS = ("WALL", "墙壁", "墙体", "围墙", "障碍", "障碍物", "牆壁", "障礙", "障礙物")
FLOORS = ("OPEN", "PATH", "EMPTY", "FLOOR", "通路", "通道", "道路", "空地", "空白")
MINES = ("MINE", "BOMB", "地雷", "炸弹", "炸彈")

SPREADSHEET_ERRORS = frozenset(
    {
        *("#REF!", "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#VALUE!", "#SPILL!"),
        *("#CALC!", "#FIELD!", "#BLOCKED!", "#CONNECT!", "#BUSY!", "#UNKNOWN!", "#ERROR!"),
        *("#GETTING_DATA", "#PYTHON!", "#EXTERNAL!"),
    }
)

CELL_WORDS = SPREADSHEET_ERRORS | {*STARTS, *EXITS, *WALLS, *FLOORS, *MINES}
