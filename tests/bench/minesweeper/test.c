#include "game.h"

int main(void) {
    char mines[SIDE][SIDE], shown[SIDE][SIDE];
    int row, col;
    lay(mines, shown);
    for (int move = 1;; move++) {
        show(shown);
        printf("Move %d: ", move);
        if (scanf("%d %d", &row, &col) != 2 || mines[row][col]) return 0;
        reveal(mines, shown, row, col);
    }
}
