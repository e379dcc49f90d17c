#include <stdbool.h>
#include <stdio.h>

int grid[4][4] = {
    {0, 3, 4, 0},
    {4, 0, 3, 0},
    {0, 4, 2, 3},
    {3, 2, 1, 4},
};

bool fits(int row, int col, int digit);

bool solve(int row, int col) {
    if (col == 4)
        return row == 3 || solve(row + 1, 0);
    if (grid[row][col] != 0)
        return solve(row, col + 1);
    for (int digit = 1; digit <= 4; digit++)
        if (fits(row, col, digit)) {
            grid[row][col] = digit;
            if (solve(row, col + 1))
                return true;
            grid[row][col] = 0;
        }
    return false;
}

bool fits(int row, int col, int digit) {
    int top = row / 2 * 2, left = col / 2 * 2;
    for (int i = 0; i < 4; i++) {
        if (grid[row][i] == digit)
            return false;
        if (grid[i][col] == digit)
            return false;
        if (grid[top + i / 2][left + i % 2] == digit)
            return false;
    }
    return true;
}

int main(void) {
    if (solve(0, 0))
        printf("Solved\n");
    return 0;
}
