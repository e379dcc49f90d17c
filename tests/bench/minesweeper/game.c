#include "game.h"

/* Every free cell touches a mine, so each move is the same work. */
void lay(char mines[SIDE][SIDE], char shown[SIDE][SIDE]) {
    for (int row = 0; row < SIDE; row++)
        for (int col = 0; col < SIDE; col++) {
            mines[row][col] = row % 3 == 1 && col % 3 == 1;
            shown[row][col] = '*';
        }
}

void show(char shown[SIDE][SIDE]) {
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) printf("%c ", shown[row][col]);
        printf("\n");
    }
}

static int is_inside(int row, int col) {
    return row >= 0 && row < SIDE && col >= 0 && col < SIDE;
}

void reveal(char mines[SIDE][SIDE], char shown[SIDE][SIDE], int row, int col) {
    int count = 0;
    if (!is_inside(row, col) || shown[row][col] != '*') return;
    for (int i = row - 1; i <= row + 1; i++)
        for (int j = col - 1; j <= col + 1; j++) count += is_inside(i, j) && mines[i][j];
    shown[row][col] = '0' + count;
    for (int i = row - 1; !count && i <= row + 1; i++)
        for (int j = col - 1; j <= col + 1; j++) reveal(mines, shown, i, j);
}
