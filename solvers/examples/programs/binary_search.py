a = [2, 5, 8, 12, 16, 23, 38, 56, 72]


def search(key, lo, hi):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if a[mid] == key:
        return mid
    if key < a[mid]:
        return search(key, lo, mid - 1)
    return search(key, mid + 1, hi)


print(search(23, 0, 8))
