#include <stdio.h>

char picture[8][8];

void triangle(int row, int col, int size) {
    if (size == 1) {
        picture[row][col] = '*';
        return;
    }
    int half = size / 2;
    triangle(row, col, half);
    triangle(row + half, col, half);
    triangle(row + half, col + half, half);
}

int main(void) {
    for (int row = 0; row < 8; row++)
        for (int col = 0; col < 8; col++)
            picture[row][col] = ' ';
    triangle(0, 0, 8);
    for (int row = 0; row < 8; row++)
        printf("%.8s\n", picture[row]);
    return 0;
}
