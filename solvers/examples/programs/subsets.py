items = ["a", "b", "c"]
chosen = []


def subsets(i):
    if i == len(items):
        print("{" + "".join(chosen) + "}")
        return
    chosen.append(items[i])  # choose
    subsets(i + 1)  # explore
    chosen.pop()  # undo
    subsets(i + 1)


subsets(0)
