a = ["a", "b", "c"]


def swap(i, j):
    a[i], a[j] = a[j], a[i]


def permute(k):
    if k == len(a) - 1:
        print("".join(a))
        return
    for i in range(k, len(a)):
        swap(k, i)  # choose
        permute(k + 1)  # explore
        swap(k, i)  # undo


permute(0)
