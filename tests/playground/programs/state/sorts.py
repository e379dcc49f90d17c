import heapq
import random
from bisect import insort


def merge_sort(a):
    if len(a) <= 1:
        return a
    mid = len(a) // 2
    left, right = merge_sort(a[:mid]), merge_sort(a[mid:])
    out = []
    while left and right:
        out.append((left if left[0] <= right[0] else right).pop(0))
    out += left
    return out + right


def partition(items, lo, hi):
    i = lo
    for j in range(lo, hi):
        if items[j] < items[hi]:
            items[i], items[j] = items[j], items[i]
            i += 1
    items[i], items[hi] = items[hi], items[i]
    return i


def quick_sort(a, lo, hi):
    if lo < hi:
        p = partition(a, lo, hi)
        quick_sort(a, lo, p - 1)
        quick_sort(a, p + 1, hi)


def is_palindrome(s):
    return len(s) < 2 or (s[0] == s[-1] and is_palindrome(s[1:-1]))


def collect(n, seen=[]):
    seen.append(n)
    return collect(n - 1) if n else seen


data = [random.randrange(6) for _ in range(9)]
print(merge_sort(data), is_palindrome("racecar"), collect(2))
quick_sort(data, 0, int(input()) % 9)
random.shuffle(data)
heapq.heapify(data)
ordered = []
while data:
    insort(ordered, heapq.heappop(data))
print(ordered, collect(1))
