#include <stdbool.h>
#include <stdio.h>

int grid[4][4] = {
    {0, 0, 0, 4},
    {0, 4, 2, 3},
    {4, 1, 3, 0},
    {2, 3, 4, 1},
};

bool fits(int row, int col, int digit);

bool solve(int row, int col) {
    if (row == 4)
        return true;
    if (col == 4)
        return solve(row + 1, 0);
    if (grid[row][col] != 0)
        return solve(row, col + 1);
    for (int digit = 1; digit < 5; digit++)
        if (fits(row, col, digit)) {
            grid[row][col] = digit;
            if (solve(row, col + 1))
                return true;
            grid[row][col] = 0;
        }
    return false;
}

bool fits(int row, int col, int digit) {
    for (int i = 0; i < 4; i++) {
        // (r, c) goes round the 2x2 box.
        int r = row - row % 2 + i / 2;
        int c = col - col % 2 + i % 2;
        if (grid[row][i] == digit ||
            grid[i][col] == digit ||
            grid[r][c] == digit)
            return false;
    }
    return true;
}

int main(void) {
    if (solve(0, 0))
        printf("Solved\n");
    return 0;
}
