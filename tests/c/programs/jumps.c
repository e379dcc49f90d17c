#include <stdio.h>

int find(int grid[3][3], int wanted) {
    int i, j;
    for (i = 0; i < 3; i++)
        for (j = 0; j < 3; j++)
            switch (grid[i][j] == wanted) {
            case 1: goto found;
            default: continue;
            }
    return -1;
found:
    return i * 10 + j;
}

void unrolled(int count) {
    int turns = (count + 3) / 4;
    switch (count % 4) {
    case 0: do { putchar('a');
    case 3:      putchar('b');
    case 2:      putchar('c');
    case 1:      putchar('d');
            } while (--turns > 0);
    }
    putchar('\n');
}

void into_blocks(int way) {
    int i = 7;
    if (way == 0) goto in_loop;
    if (way == 1) goto in_else;
    if (way == 2) goto in_case;
    for (i = 0; i < 9; i += 4) {
        int skipped = 5, row[2] = {1, 2};
        printf("top%d ", skipped + row[0]);
    in_loop:
        skipped = row[1] = i;
        printf("loop%d ", skipped + row[1]);
    }
    if (i > 100) puts("never");
    else if (way == 9) { in_else: printf("else "); }
    switch (way) {
        int early;
    case 0: printf("zero ");
    in_case: early = 3; printf("case%d ", early); break;
    case 3: { printf("three "); break; default: printf("other "); }
    }
    puts(__func__);
}

int main(void) {
    int grid[3][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, tries = 0;
again:
    printf("%d\n", find(grid, tries * 5));
    unrolled(tries + 4);
    into_blocks(tries);
    if (++tries < 4) goto again;
    goto end;
unused:
    puts("never");
end:;
}
