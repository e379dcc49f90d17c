def merge_sort(a, lo, hi):
    if lo >= hi:
        return
    mid = (lo + hi) // 2
    merge_sort(a, lo, mid)
    merge_sort(a, mid + 1, hi)
    merge(a, lo, mid, hi)


def merge(a, lo, mid, hi):
    merged = []
    i, j = lo, mid + 1
    while i <= mid and j <= hi:
        if a[i] <= a[j]:
            merged.append(a[i])
            i += 1
        else:
            merged.append(a[j])
            j += 1
    merged += a[i : mid + 1]
    merged += a[j : hi + 1]
    a[lo : hi + 1] = merged


a = [5, 2, 6, 4, 1, 3]
merge_sort(a, 0, 5)
print(*a)
