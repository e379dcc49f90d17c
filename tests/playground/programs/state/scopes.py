from contextlib import nullcontext, suppress
from functools import lru_cache

calls = 0


def count(n):
    total, path = 0, []

    def walk(k):
        nonlocal total
        global calls
        calls += 1
        path.append(k)
        total += int(input()) % 3
        if k:
            total += walk(k - 1)
        path.pop()
        return k

    walk(n)
    return total


def flatten(items):
    for item in items:
        if isinstance(item, list):
            yield from flatten(item)
        else:
            sent = yield item
            del sent


def seek(n, *rest, **named):
    n -= 1
    with nullcontext([n]) as held:
        if n < 0:
            raise ValueError("no", held)
        try:
            return seek(n, n, last=n)
        finally:
            rest = None


@lru_cache(3)
def ways(n):
    steps = [n]
    return 1 if n < 2 else ways(n - 1) + ways(n - 2) + len(steps)


def describe(value):
    match value:
        case [first, *others]:
            return first + describe(others)
        case {"key": found, **left}:
            return found + len(left)
    return 0


print(count(2), ways(6), ways.cache_info(), describe([1, 2]), describe({"key": 1, "b": 2}))
flat = []
for leaf in flatten([1, [2, [3, 4]], 5]):
    flat.append(leaf + int(input()))
flat.extend(flatten([[6], 7]))
try:
    seek(2)
except ValueError as error:
    print(error)
with suppress(ValueError):
    seek(1)
exec("flat.reverse(); made = 3")
del leaf
print(flat, calls)
