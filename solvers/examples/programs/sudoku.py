grid = [
    [0, 3, 4, 0],
    [4, 0, 3, 0],
    [0, 4, 2, 3],
    [3, 2, 1, 4],
]


def solve(row, col):
    if col == 4:
        return row == 3 or solve(row + 1, 0)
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
    top, left = row // 2 * 2, col // 2 * 2
    for i in range(4):
        if grid[row][i] == digit:
            return False
        if grid[i][col] == digit:
            return False
        if grid[top + i // 2][left + i % 2] == digit:
            return False
    return True


if solve(0, 0):
    print("Solved")
