#include <stdio.h>
#include <string.h>
#include <stdlib.h>

typedef struct { int x, y; } Point;
typedef struct node { Point at; char name[6]; double weight; struct node *next; } Node;
int table[3][4] = {{1, 2}, {3}, 4, 5, 6};
int sparse[] = {[3] = 7, 8};
char words[][8] = {"迷宫", "wall"};
const char *names[] = {"up", "down"};
int total;

void swap(int *a, int *b) { int held = *a; *a = *b; *b = held; }
Point moved(Point p, int by) { p.x += by; return p; }
int sum(int rows, int cols, int grid[rows][cols]) {
    int all = 0;
    for (int i = 0; i < rows; i++) for (int j = 0; j < cols; j++) all += grid[i][j];
    return all;
}
void fill(int grid[][4], int value) { grid[1][3] = value; *(*(grid + 2) + 1) = value; }
void push(Node **top, Point at) {
    Node *fresh = (Node *)malloc(sizeof(Node));
    fresh->at = at;
    strcpy(fresh->name, "n");
    strcat(fresh->name, names[at.x % 2]);
    fresh->next = *top;
    *top = fresh;
}

int main(void) {
    int a = 1, b = 2, list[5] = {5, 4}, *p = list, *end = &list[5];
    swap(&a, &b);
    swap(&list[0], list + 4);
    swap(&total, &a);
    while (p < end) printf("%d ", *p++);
    printf("%d %d %d %ld\n", a, b, total, end - list);
    fill(table, 9);
    printf("%d %d %d\n", sum(3, 4, table), (&table[0][0])[7], (int)(sizeof sparse / sizeof *sparse));
    printf("%s %s %zu %c\n", words[0], words[1], strlen(words[0]), "abc"[1]);
    Point start = {1, 2}, far = moved(start, 10), path[2] = {{.y = 3}, start};
    path[0].x = moved(far, 1).x;
    printf("%d %d %d %d %zu\n", start.x, far.x, path[0].x, path[1].y, sizeof(Node));
    Node *top = NULL;
    for (int i = 0; i < 3; i++) { start.x = i; push(&top, start); }
    while (top) { Node *gone = top; printf("%s%d ", top->name, top->at.x); top = top->next; free(gone); }
    int n = 3, square[n][n], copy[9];
    memset(square, -1, sizeof square);
    square[1][1] = 20;
    memcpy(copy, square, sizeof copy);
    char line[8];
    memset(line, '-', 7);
    line[7] = '\0';
    puts(line);
    sprintf(line, "%d:%d", sum(n, n, square), copy[4]);
    printf("%s %d\n", line, strcmp(line, "12:20"));
    int **rows = malloc(2 * sizeof(int *));
    for (int i = 0; i < 2; i++) rows[i] = calloc(3, sizeof(int));
    rows[1][2] += 4;
    printf("%d %d\n", rows[1][2], rows[0][0]);
}
