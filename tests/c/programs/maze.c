/* 老鼠走迷宫：找出所有路径 */
#include <stdio.h>
#include <stdlib.h>
#define SIZE 9
#define WALL 2

void visit(int, int);
int maze[SIZE][SIZE] = {{2, 2, 2, 2, 2, 2, 2, 2, 2},
                        {2, 0, 0, 0, 0, 0, 0, 0, 2},
                        {2, 0, 2, 2, 0, 2, 2, 0, 2},
                        {2, 0, 2, 0, 0, 2, 0, 0, 2},
                        {2, 0, 2, 0, 2, 0, 2, 0, 2},
                        {2, 0, 0, 0, 0, 0, 2, 0, 2},
                        {2, 2, 0, 2, 2, 0, 2, 2, 2},
                        {2, 0, 0, 0, 0, 0, 0, 0, 2},
                        {2, 2, 2, 2, 2, 2, 2, 2, 2}};
int found = 0; // 路径条数

int main(void) {
    printf("迷宫，开始：\n");
    visit(1, 1); // 从入口出发
    printf("共 %d 条\n", found);
    return 0;
}

void visit(int row, int col) {
    int m, n;
    maze[row][col] = 1;
    if (row == SIZE - 2 && col == SIZE - 2) {
        found++; // 到达出口
        for (m = 0; m < SIZE; m++) {
            for (n = 0; n < SIZE; n++)
                if (maze[m][n] == WALL)
                    printf("█");
                else if (maze[m][n] == 1)
                    printf("◇");
                else
                    printf(" ");
            putchar('\n');
        }
    } else {
        if (maze[row][col + 1] == 0) visit(row, col + 1);
        if (maze[row + 1][col] == 0) visit(row + 1, col);
        if (maze[row][col - 1] == 0) visit(row, col - 1);
        if (maze[row - 1][col] == 0) visit(row - 1, col);
    }
    maze[row][col] = 0;
}
