#include <stdio.h>

char picture[8][9] = {
    "........", "........",
    "........", "........",
    "........", "........",
    "........", "........",
};

void triangle(int row, int col, int size) {
    if (size == 1) {
        picture[row][col] = '#';
        return;
    }
    int half = size / 2;
    triangle(row, col, half);
    triangle(row + half, col, half);
    triangle(row + half, col + half, half);
}

int main(void) {
    triangle(0, 0, 8);
    for (int row = 0; row < 8; row++)
        printf("%s\n", picture[row]);
    return 0;
}
