items = ["a", "b", "c"]
used = [False, False, False]
chosen = []


def permute(k):
    if k == len(items):
        print("".join(chosen))
        return
    for i in range(len(items)):
        if not used[i]:
            used[i] = True
            chosen.append(items[i])
            permute(k + 1)
            chosen.pop()
            used[i] = False


permute(0)
