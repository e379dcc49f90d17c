#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int x, y; } Point;
typedef struct { Point *items; int top, room; } Stack;

const int LIMIT = 4;
Stack trail;

void push(Stack *stack, Point point) {
    if (stack->top == stack->room) {
        stack->room = stack->room ? 2 * stack->room : 1;
        stack->items = realloc(stack->items, stack->room * sizeof(Point));
        if (!stack->items) { perror("realloc"); exit(1); }
    }
    stack->items[stack->top++] = point;
}

int total(const int *numbers, int count) {
    return count ? numbers[0] + total(numbers + 1, count - 1) : 0;
}

void walk(Point at) {
    push(&trail, at);
    if (at.x < LIMIT) walk((Point){at.x + 1, .y = at.y - at.x});
}

int main(void) {
    setbuf(stdout, NULL);
    walk((Point){0});
    trail.items = realloc(trail.items, 4 * sizeof(Point));
    for (int k = 0; k < 4; k++) printf("%d,%d ", trail.items[k].x, trail.items[k].y);
    printf("%d %d\n", total((int[]){1, 2, 3}, 3), (Point){5, 6}.y);

    char line[32] = "open 3,-4 now\n", word[8], small[6];
    int row, col;
    line[strcspn(line, "\r\n")] = 0;
    int count = sscanf(line, "%7s %d,%d", word, &row, &col);
    printf("%d %s %d %d %d\n", count, word, row, col, sscanf("", "%d", &count));
    count = snprintf(small, sizeof small, "%s!%d", word, col);
    printf("%d %s\n", count, small);
    strncpy(small, "ab", sizeof small);
    strncat(small, "cdefgh", 2);
    printf("%s %d %d\n", small, small[5], strncmp(small, "abx", 2) == 0);
    char *copy = strdup(line);
    memmove(copy + 1, copy, 4);
    fputs(copy, stdout);
    printf("|%s|%s|%s|%d\n", strchr(line, 'n'), strrchr(line, 'n'), strstr(line, "3,"), !strchr(line, 'z'));
    printf("%d %d %d\n", atoi(" 2000000000x"), atoi("-7"), atoi("x"));
    free(copy);
    return 0;
}
