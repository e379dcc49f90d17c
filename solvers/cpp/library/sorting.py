"""Sorts and heaps. C++ leaves the order of equal keys open, and students' expected output
depends on it all the same, so these take the steps that libstdc++ takes.

Each rearranges a list of the elements' addresses. The elements stay put until it is done."""

from solvers.c.errors import RunError
from solvers.c.memory import Address
from solvers.cpp.kinds import Steps
from solvers.cpp.library.functors import Callback
from solvers.i18n import translatable

_SHORT = 16
"""A part no longer than this is left for the closing insertion sort."""


def introsort(row: list[Address], less: Callback) -> Steps:
    yield from _split(row, 0, len(row), 2 * (len(row).bit_length() - 1), less)
    for index in range(1, len(row)):
        item, hole = row[index], index
        if index < _SHORT and (yield from less(item, row[0])):
            row.insert(0, row.pop(index))
            continue
        while (yield from less(item, row[_inside(row, hole - 1)])):
            row[hole], hole = row[hole - 1], hole - 1
        row[hole] = item


def _split(row: list[Address], first: int, last: int, depth: int, less: Callback) -> Steps:
    while last - first > _SHORT:
        if not depth:
            row[first:last] = yield from _heap_sorted(row[first:last], less)
            return
        depth -= 1
        median = yield from _median(row, first + 1, (first + last) // 2, last - 1, less)
        row[first], row[median] = row[median], row[first]
        cut = yield from _partition(row, first, last, less)
        yield from _split(row, cut, last, depth, less)
        last = cut


def _median(row: list[Address], a: int, b: int, c: int, less: Callback) -> Steps:
    if (yield from less(row[a], row[b])):
        if (yield from less(row[b], row[c])):
            return b
        return c if (yield from less(row[a], row[c])) else a
    if (yield from less(row[a], row[c])):
        return a
    return c if (yield from less(row[b], row[c])) else b


def _partition(row: list[Address], first: int, last: int, less: Callback) -> Steps:
    pivot, left, right = row[first], first + 1, last - 1
    while True:
        while (yield from less(row[_inside(row, left)], pivot)):
            left += 1
        while (yield from less(pivot, row[_inside(row, right)])):
            right -= 1
        if left >= right:
            return left
        row[left], row[right] = row[right], row[left]
        left, right = left + 1, right - 1


def _inside(row: list[Address], index: int) -> int:
    if not 0 <= index < len(row):
        text = translatable(
            "sort ran past the end of its elements, because the comparison contradicts itself. "
            "It must give false for two equal elements: use < or >, not <= or >=."
        )
        raise RunError(text)
    return index


def merge_sort(row: list[Address], less: Callback) -> Steps:
    """It is stable, so any way of merging gives the same order."""
    if len(row) < 2:
        return
    left, right = row[: len(row) // 2], row[len(row) // 2 :]
    yield from merge_sort(left, less)
    yield from merge_sort(right, less)
    row[:] = yield from merged(left, right, less)


def merged(left: list[Address], right: list[Address], less: Callback) -> Steps:
    row, taken = [], 0
    for item in left:
        while taken < len(right) and (yield from less(right[taken], item)):
            row.append(right[taken])
            taken += 1
        row.append(item)
    return row + right[taken:]


Heap = list[Address] | dict[int, Address]


def sift_up(heap: Heap, hole: int, top: int, item: Address, less: Callback) -> Steps:
    while hole > top and (yield from less(heap[(hole - 1) // 2], item)):
        heap[hole] = heap[(hole - 1) // 2]
        hole = (hole - 1) // 2
    heap[hole] = item


def sift_down(heap: Heap, hole: int, size: int, item: Address, less: Callback) -> Steps:
    """The hole sinks to a leaf, and the item then rises from there."""
    top = hole
    while (child := 2 * hole + 1) < size:
        if child + 1 < size and not (yield from less(heap[child + 1], heap[child])):
            child += 1
        heap[hole], hole = heap[child], child
    yield from sift_up(heap, hole, top, item, less)


def make_heap(heap: list[Address], less: Callback) -> Steps:
    for parent in reversed(range(len(heap) // 2)):
        yield from sift_down(heap, parent, len(heap), heap[parent], less)


def _heap_sorted(heap: list[Address], less: Callback) -> Steps:
    yield from make_heap(heap, less)
    for last in range(len(heap) - 1, 0, -1):
        item, heap[last] = heap[last], heap[0]
        yield from sift_down(heap, 0, last, item, less)
    return heap
