#include "game.h"

int main(void) {
    char board[SIZE][SIZE];
    int row, col;
    load(board);
    scanf("%d %d", &row, &col);
    printf("翻开 %d\n", flood(board, row, col));
    return 0;
}
