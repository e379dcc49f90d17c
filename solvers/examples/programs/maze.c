#include <stdio.h>

#define SIZE 7

int maze[SIZE][SIZE] = {
    {2, 2, 2, 2, 2, 2, 2},
    {2, 0, 0, 0, 0, 0, 2},
    {2, 0, 2, 2, 2, 0, 2},
    {2, 0, 0, 0, 2, 0, 2},
    {2, 2, 2, 0, 2, 2, 2},
    {2, 0, 0, 0, 0, 0, 2},
    {2, 2, 2, 2, 2, 2, 2},
};

int visit(int i, int j) {
    if (maze[i][j] != 0)
        return 0;
    maze[i][j] = 1;
    if ((i == 5 && j == 5) ||
        visit(i, j + 1) ||
        visit(i + 1, j) ||
        visit(i, j - 1) ||
        visit(i - 1, j)) {
        printf("(%d, %d)\n", i, j);
        return 1;
    }
    return 0;
}

int main(void) {
    if (!visit(1, 1))
        puts("No way out.");
    return 0;
}
