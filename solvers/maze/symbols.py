"""Guesses which of a file's symbols are walls, corridors and ends."""

from collections import Counter

from solvers.grid import border_cells, reachable
from solvers.grid_io import colours, vocabulary
from solvers.grid_io.legend import listed, split_shades
from solvers.grid_io.table import BLANK, Note, Table, note
from solvers.i18n import translatable

Roles = dict[str, str | None]

# Each list has the surest first.
_WALLS = (*"#█■▓▒⬛墙牆XW%@+*=|T", *vocabulary.WALLS, "2", "1")
_FLOORS = (BLANK, *".·□⬜░路空0_-O", *vocabulary.FLOORS)
_LINES = "+-|" + "".join(map(chr, range(0x2500, 0x2580)))
_STARTS = (*"S起入始", *vocabulary.STARTS)
_EXITS = (*"EGF终終出", *vocabulary.EXITS)
_PAIRS = (
    *((start, _EXITS) for start in _STARTS),
    ("S", ("T", "D")),
    ("A", ("B",)),
    ("P", ("G",)),
    ("R", ("C",)),
    ("2", ("3",)),
)
_NATIVE = {"#": "wall", ".": "open", "S": "start", "E": "exit", "$": "both"}
_MAX_EXITS = 16


def guess_roles(table: Table, counts: Counter[str], chosen: Roles) -> tuple[Roles, list[Note]]:
    roles: Roles = dict.fromkeys(counts) | chosen
    stated = {symbol: role for role, symbol in table.stated.items() if role in {"wall", "open"}}
    if not {"wall", "open"} & set(chosen.values()):
        roles |= {
            symbol: role
            for symbol, role in stated.items()
            if symbol in counts and not roles[symbol]
        }
    for end in ("start", "exit"):
        symbol = table.stated.get(end, "")
        if (
            0 < counts[symbol] <= (1 if end == "start" else 4)
            and not roles[symbol]
            and len(counts) > 2
        ):
            roles[symbol] = end
    roles |= _marks(Counter({s: n for s, n in counts.items() if not roles[s]}))
    if table.colours:
        roles |= _coloured_ends(table, counts, roles)
        roles |= _coloured_body(table, counts, roles)
    body = [s for s, _ in counts.most_common() if not roles[s] and s not in table.colours]
    roles |= _body(table, counts, body, set(roles.values()))

    guessed = {s: role for s, role in roles.items() if s not in chosen and role != _NATIVE.get(s)}
    notes = []
    if {"wall", "open"} & set(guessed.values()):
        walls, floors = ([s for s in roles if roles[s] == role] for role in ("wall", "open"))
        text = translatable("Walls are {walls}, and open cells are {floors}.")
        notes.append(note(text, "--wall", walls=listed(table, walls), floors=listed(table, floors)))
    for end, text in (
        ("start", translatable("The start is {symbol}.")),
        ("exit", translatable("The exit is {symbol}.")),
    ):
        if symbols := [s for s, role in guessed.items() if role in {end, "both"}]:
            notes.append(note(text, f"--{end}", symbol=listed(table, symbols)))
    return roles, notes


def _marks(counts: Counter[str]) -> Roles:
    if counts["$"] == 1:
        return {"$": "both"}
    if counts["P"] == 1 and counts["."] and counts[BLANK]:
        # Pac-Man: the dots are food, and ghosts and capsules stand in corridors.
        standing = {s: "open" for s in "GO" if counts[s] and counts["%"]}
        return {"P": "start", ".": "exit", **standing}
    for start, goal in ("OX", "@*"):
        # These are usually walls and floors, so only one of each beside two other symbols will do.
        if counts[start] == counts[goal] == 1 and len(counts) == 4:
            return {start: "start", goal: "exit"}
    is_numbers = set(counts) <= set("01239")
    for start, exits in _PAIRS:
        # Two of S is a slip to be named; two of any other is not a start at all.
        is_start = counts[start] == 1 or (start == "S" and 1 < counts[start] <= 3)
        found = [symbol for symbol in exits if 0 < counts[symbol] <= _MAX_EXITS]
        if is_start and found and (start != "2" or is_numbers):
            return {start: "start", found[0]: "exit"}
    lone: Roles = {s: "start" for s in (*_STARTS, "P") if counts[s] == 1}
    lone |= {s: "exit" for s in _EXITS if 0 < counts[s] <= 4 and len(counts) > 1}
    if is_numbers and counts["0"] and counts["1"]:
        lone |= {
            s: role for s, role in (("2", "start"), ("3", "exit"), ("9", "exit")) if counts[s] == 1
        }
    return lone


def _coloured_ends(table: Table, counts: Counter[str], roles: Roles) -> Roles:
    """Green is the start and red the exit. Other lone colours are taken in reading order."""
    wanted = [end for end in ("start", "exit") if not {end, "both"} & set(roles.values())]
    free = {s: table.colours[s] for s in counts if s in table.colours and not roles[s]}
    lone = [s for s, colour in free.items() if counts[s] == 1 and colour.hue()]
    if len(wanted) == 2 and [free[s] for s in lone] == [colours.BOTH_ENDS]:
        return {lone[0]: "both"}
    found: Roles = {}
    greens = [s for s in lone if free[s].hue() == colours.GREEN]
    if "start" in wanted and len(greens) == 1:
        found[greens[0]] = "start"
    # A few red cells are exits, unless there is nothing else that could be the walls.
    has_others = sum(count > 1 for count in counts.values()) > 2
    most = (_MAX_EXITS if found else 4) if has_others else 1
    reds = [s for s, colour in free.items() if colour.hue() == colours.RED and counts[s] <= most]
    if "exit" in wanted and len(reds) == 1:
        found[reds[0]] = "exit"
    wanted = [end for end in wanted if end not in found.values()]
    rest = [s for s in lone if s not in found]
    if len(rest) < len(wanted) and lone and any(counts[s] > 1 for s in free):
        # One of Office's accent colours is a middling grey.
        greys = [s for s in free if counts[s] == 1 and 100 < free[s].brightness < 200]
        rest = [s for s in free if s not in found and s in {*rest, *greys}]
    return found | (dict(zip(rest, wanted, strict=False)) if len(rest) <= len(wanted) else {})


def _coloured_body(table: Table, counts: Counter[str], roles: Roles) -> Roles:
    """The darker shades are walls, unless the walls are known already."""
    free = [symbol for symbol, _ in counts.most_common() if not roles[symbol]]
    if not any(symbol in table.colours for symbol in free):
        return {}
    if "wall" in roles.values():
        return {s: "open" for s in free if s in table.colours or s == BLANK}
    dark, light = split_shades(table, free)
    return {**dict.fromkeys(dark, "wall"), **dict.fromkeys(light, "open")}


def _body(table: Table, counts: Counter[str], body: list[str], have: set[str | None]) -> Roles:
    """`body` is the symbols left, commonest first. All but a wall and a floor are strays."""
    if not body:
        return {}
    if "wall" in have and "open" in have:
        return {}
    if "wall" in have:
        return {_surest(body, _FLOORS) or body[0]: "open"}
    if "open" in have and not set(body) & set(_FLOORS[:2]):
        return {body[0]: "wall"}
    if len(body) == 1:
        is_wall = body[0] in _WALLS and body[0] not in "12" and len(counts) > 1
        return {body[0]: "wall" if is_wall else "open"}
    if set(body) == set("012") and counts["2"] > counts["1"]:
        # The textbook's own array, printed with a path of 1s in it.
        return {"2": "wall", "0": "open", "1": "open"}
    if floor := next((s for s in (BLANK, ".") if s in body[:3] and counts[s] > 1), None):
        others = [symbol for symbol in body if symbol != floor]
        is_drawn = all(symbol in _LINES for symbol in others)
        if is_drawn or (
            len(others) > 1 and all(s in _WALLS[:-2] and counts[s] > 2 for s in others)
        ):
            return {**dict.fromkeys(others, "wall"), floor: "open"}
    wall = _wall_of_two(table, body[0], body[1])
    return {symbol: "wall" if symbol == wall else "open" for symbol in body[:2]}


def _surest(symbols: list[str], known: tuple[str, ...]) -> str | None:
    return next((symbol for symbol in known if symbol in symbols), None)


def _wall_of_two(table: Table, one: str, other: str) -> str:
    pair = [one, other]
    border = Counter(table.rows[i][j] for i, j in border_cells(table.rows))
    if set(pair) == {"0", "1"}:
        return "0" if _ones_are_corridors(table, border) else "1"
    if floor := _surest(pair, _FLOORS):
        return other if floor == one else one
    outer = max(pair, key=border.__getitem__)
    return outer if border[outer] > 0.8 * border.total() else _surest(pair, _WALLS) or outer


def _ones_are_corridors(table: Table, border: Counter[str]) -> bool:
    """1 is usually a wall, but not where the 1s join two corners, or wind within a ring of 0s."""
    rows = table.rows
    ones = [(i, j) for i, row in enumerate(rows) for j, symbol in enumerate(row) if symbol == "1"]
    if set(border) - {"0", "1"} or border["1"] >= 0.7 * border.total():
        return False
    joined = reachable(rows, ones[0], "1")
    if {(0, 0), (len(rows) - 1, len(rows[0]) - 1)} <= joined:
        return True
    is_thin = not any({(i + 1, j), (i, j + 1), (i + 1, j + 1)} <= joined for i, j in joined)
    is_most = len(joined) == len(ones) > max(7, len(rows) * len(rows[0]) / 4)
    return border["1"] <= 2 and is_most and is_thin
