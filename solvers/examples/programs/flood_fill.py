picture = [
    list("..#...."),
    list(".#.##.."),
    list("#....#."),
    list(".#..#.."),
    list("..##..."),
]


def fill(row, col):
    if picture[row][col] != ".":
        return 0
    picture[row][col] = "o"
    count = 1
    count += fill(row, col + 1)
    count += fill(row + 1, col)
    count += fill(row, col - 1)
    count += fill(row - 1, col)
    return count


print(fill(2, 2), "cells filled")
