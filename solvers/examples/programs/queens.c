#include <stdbool.h>
#include <stdio.h>

#define N 5

char board[N][N + 1] = {
    ".....", ".....", ".....",
    ".....", ".....",
};

bool is_safe(int row, int col) {
    for (int up = 1; up <= row; up++)
        for (int d = -1; d <= 1; d++) {
            int c = col + d * up;
            if (c >= 0 && c < N &&
                board[row - up][c] == 'Q')
                return false;
        }
    return true;
}

bool place(int row, int col) {
    if (!is_safe(row, col))
        return false;
    board[row][col] = 'Q';
    if (row == N - 1)
        return true;
    for (int c = 0; c < N; c++)
        if (place(row + 1, c))
            return true;
    board[row][col] = '.';
    return false;
}

int main(void) {
    if (place(0, 2))
        for (int row = 0; row < N; row++)
            puts(board[row]);
    return 0;
}
