"""For each built-in exercise, many more inputs than its cases, all within its statement."""

import random
from functools import cache

COUNT = 300


def _numbers(dice, low, high, least=1, most=7):
    return [dice.randint(low, high) for _ in range(dice.randint(least, most))]


def _cells(dice, symbols):
    """An array, its length and a place in it."""
    cells = dice.choices(symbols, k=dice.randint(1, 7))
    return cells, len(cells), dice.randrange(len(cells))


def _range_in(dice, numbers):
    return sorted(dice.choices(range(len(numbers)), k=2))


def _different(dice, least, most):
    return dice.sample(range(-5, 15), dice.randint(least, most))


def _digits(dice):
    return [int("".join(dice.choices("0123456789770", k=dice.randint(1, 8))))]


def _largest(dice):
    numbers = _numbers(dice, -9, 9)
    return numbers, dice.randint(1, len(numbers))


def _corridor(dice):
    length = dice.randint(0, 12)
    return "." * length + "E" + "." * dice.randint(0, 2), dice.randint(0, length)


def _river(dice):
    river = "".join(dice.choices("oo~", k=dice.randint(0, 9))) + "E"
    return river, dice.randrange(len(river))


def _pond(dice):
    rows, cols = dice.randint(1, 4), dice.randint(1, 4)
    cells = dice.choices([0, 1, 1], k=rows * cols)
    return cells, rows, cols, dice.randrange(rows), dice.randrange(cols)


def _search(dice):
    numbers = sorted(_different(dice, 1, 10))
    return numbers, dice.choice(numbers) + dice.choice([0, 0, 1, -1]), *_range_in(dice, numbers)


def _mirror(dice):
    numbers = _different(dice, 1, 9)
    return numbers, *_range_in(dice, numbers)


def _tree(dice):
    values, gaps = [dice.randint(-9, 9)], 2
    for _ in range(dice.randint(0, 12)):
        if gaps:
            values.append(dice.randint(-9, 9) if dice.random() < 0.7 else None)
            gaps += -1 if values[-1] is None else 1
    return [values]


def _nested(dice, depth=3):
    return [
        _nested(dice, depth - 1) if depth and dice.random() < 0.4 else dice.randint(-2, 5)
        for _ in range(dice.randint(0, 3))
    ]


def _coins(dice):
    coins = _numbers(dice, 1, 9, most=5)
    return coins, dice.randint(0, len(coins)), dice.randint(0, 18)


def _between(low, high):
    return lambda dice: [dice.randint(low, high)]


_ARGUMENTS = {
    "knock": _between(0, 40),
    "down-by-three": _between(0, 60),
    "digits-in-order": _digits,
    "valley": _between(1, 40),
    "oranges": _between(0, 40),
    "power": lambda dice: [dice.randint(-5, 5), dice.randint(0, 12)],
    "backwards": lambda dice: ["".join(dice.choices("abcde", k=dice.randint(0, 9)))],
    "factorial": _between(0, 12),
    "count-sevens": _digits,
    "largest": _largest,
    "stairs": _between(0, 14),
    "fibonacci": _between(0, 13),
    "ruler": _between(1, 7),
    "corridor": _corridor,
    "routes": lambda dice: [dice.randint(0, 5), dice.randint(0, 5)],
    "stepping-stones": _river,
    "jumps": lambda dice: _cells(dice, [0, 1, 1, 2, 2, 3, 4]),
    "count-trips": lambda dice: _cells(dice, [0, 0, 0, 0, 1]),
    "paint": lambda dice: _cells(dice, [0, 0, 0, 1, 2]),
    "pond": _pond,
    "binary-search": _search,
    "mirror": _mirror,
    "merge": lambda dice: [sorted(_numbers(dice, -5, 5, least=0, most=5)) for _ in "ab"],
    "tree-sum": _tree,
    "flatten": lambda dice: [_nested(dice)],
    "count-leaves": _tree,
    "tilings": _between(0, 30),
    "exact-change": _coins,
    "line-ups": lambda dice: [_different(dice, 0, 4)],
    "subsets": lambda dice: [_different(dice, 0, 5)],
}


@cache
def wide_inputs(name, function):
    """Calls, the same at every run. A small domain gives fewer, since none is repeated."""
    dice = random.Random(name)
    drawn = (", ".join(map(repr, _ARGUMENTS[name](dice))) for _ in range(COUNT))
    return tuple(f"{function}({each})" for each in dict.fromkeys(drawn))
