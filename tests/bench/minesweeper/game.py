SIDE = 9
mines = [[row % 3 == 1 and col % 3 == 1 for col in range(SIDE)] for row in range(SIDE)]
shown = [["*"] * SIDE for _ in range(SIDE)]


def show():
    for row in shown:
        for cell in row:
            print(cell, end=" ")
        print()


def is_inside(row, col):
    return 0 <= row < SIDE and 0 <= col < SIDE


def reveal(row, col):
    if not is_inside(row, col) or shown[row][col] != "*":
        return
    around = [(i, j) for i in range(row - 1, row + 2) for j in range(col - 1, col + 2)]
    count = sum(is_inside(i, j) and mines[i][j] for i, j in around)
    shown[row][col] = str(count)
    if count == 0:
        for i, j in around:
            reveal(i, j)


for move in range(1, SIDE * SIDE):
    show()
    row, col = map(int, input(f"Move {move}: ").split())
    if mines[row][col]:
        break
    reveal(row, col)
