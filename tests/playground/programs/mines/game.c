#include "Game.h"

// 从文件读入雷区
void load(char board[SIZE][SIZE]) {
    FILE *file = fopen("field.txt", "r");
    for (int i = 0; i < SIZE; i++)
        for (int j = 0; j < SIZE; j++)
            fscanf(file, " %c", &board[i][j]);
    fclose(file);
}

int flood(char board[SIZE][SIZE], int row, int col) {
    if (row < 0 || row >= SIZE || col < 0 || col >= SIZE) return 0;
    if (board[row][col] != '.') return 0;
    board[row][col] = ' ';
    int opened = 1 + flood(board, row + 1, col);
    return opened + flood(board, row, col + 1);
}
