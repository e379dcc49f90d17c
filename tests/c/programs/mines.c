#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define WIDTH 8
#define CELLS (WIDTH * WIDTH)

static int around(const int *field, int row, int col) {
    int count = 0;
    for (int r = row - 1; r <= row + 1; ++r)
        for (int c = col - 1; c <= col + 1; ++c)
            count += r >= 0 && r < WIDTH && c >= 0 && c < WIDTH && field[r * WIDTH + c];
    return count;
}

void open_up(const int *field, char *seen, int row, int col) {
    static const int steps[8][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
    if (row < 0 || row >= WIDTH || col < 0 || col >= WIDTH || seen[row * WIDTH + col] != '?') return;
    int near = around(field, row, col);
    seen[row * WIDTH + col] = '0' + near;
    for (int k = 0; k < 8 && near == 0; k++) open_up(field, seen, row + steps[k][0], col + steps[k][1]);
}

int main(int argc, char *argv[]) {
    int field[CELLS] = {0};
    char seen[CELLS];
    memset(seen, '?', sizeof(seen));
    srand(3);
    for (int k = 0; k < 4; k++) field[32 + rand() % 32] = 1;
    open_up(field, seen, 0, 0);
    for (int k = 0; k < CELLS; k++) printf("%c%s", seen[k], k % WIDTH == WIDTH - 1 ? "\n" : " ");
    return 0;
}
