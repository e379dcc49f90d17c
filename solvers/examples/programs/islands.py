# 0 is sea, 1 is land, 2 is marked.
land = [
    [1, 1, 0, 0],
    [1, 0, 0, 1],
    [0, 0, 0, 1],
    [0, 1, 0, 0],
]


def mark(row, col):
    if not (0 <= row < 4 and 0 <= col < 4):
        return
    if land[row][col] != 1:
        return
    land[row][col] = 2
    mark(row, col + 1)
    mark(row + 1, col)
    mark(row, col - 1)
    mark(row - 1, col)


islands = 0
for row in range(4):
    for col in range(4):
        if land[row][col] == 1:
            islands += 1
            mark(row, col)
print(islands, "islands")
