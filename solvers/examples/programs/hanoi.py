def hanoi(n, start, goal, spare):
    if n == 1:
        print(start, "->", goal)
        return
    hanoi(n - 1, start, spare, goal)
    print(start, "->", goal)
    hanoi(n - 1, spare, goal, start)


hanoi(3, "A", "C", "B")
