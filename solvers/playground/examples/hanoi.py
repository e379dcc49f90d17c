def hanoi(n, start, spare, goal):
    if n == 0:
        return
    hanoi(n - 1, start, goal, spare)
    print("Disc", n, start, "->", goal)
    hanoi(n - 1, spare, start, goal)


hanoi(3, "A", "B", "C")
