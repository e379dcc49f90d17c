grid = [
    [0, 0, 0, 4],
    [0, 4, 2, 3],
    [4, 1, 3, 0],
    [2, 3, 4, 1],
]


def solve(row, col):
    if row == 4:
        return True
    if col == 4:
        return solve(row + 1, 0)
    if grid[row][col] != 0:
        return solve(row, col + 1)
    for digit in range(1, 5):
        if fits(row, col, digit):
            grid[row][col] = digit
            if solve(row, col + 1):
                return True
            grid[row][col] = 0
    return False


def fits(row, col, digit):
    for i in range(4):
        # (r, c) goes round the 2x2 box.
        r = row - row % 2 + i // 2
        c = col - col % 2 + i % 2
        if (
            grid[row][i] == digit
            or grid[i][col] == digit
            or grid[r][c] == digit
        ):
            return False
    return True


if solve(0, 0):
    print("Solved")
