land = [
    [1, 1, 0, 0],
    [1, 0, 0, 1],
    [0, 0, 0, 1],
    [0, 1, 0, 0],
]


def sink(row, col):
    if not (0 <= row < 4 and 0 <= col < 4):
        return
    if land[row][col] == 0:
        return
    land[row][col] = 0
    sink(row, col + 1)
    sink(row + 1, col)
    sink(row, col - 1)
    sink(row - 1, col)


islands = 0
for row in range(4):
    for col in range(4):
        if land[row][col] == 1:
            islands += 1
            sink(row, col)
print(islands, "islands")
