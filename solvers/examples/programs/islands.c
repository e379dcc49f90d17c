#include <stdio.h>

// 0 is sea, 1 is land, 2 is marked.
int land[4][4] = {
    {1, 1, 0, 0},
    {1, 0, 0, 1},
    {0, 0, 0, 1},
    {0, 1, 0, 0},
};

void mark(int row, int col) {
    if (row < 0 || row > 3 ||
        col < 0 || col > 3)
        return;
    if (land[row][col] != 1)
        return;
    land[row][col] = 2;
    mark(row, col + 1);
    mark(row + 1, col);
    mark(row, col - 1);
    mark(row - 1, col);
}

int main(void) {
    int islands = 0;
    for (int row = 0; row < 4; row++)
        for (int col = 0; col < 4; col++)
            if (land[row][col] == 1) {
                islands++;
                mark(row, col);
            }
    printf("%d islands\n", islands);
    return 0;
}
