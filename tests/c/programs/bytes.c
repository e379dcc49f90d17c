#include <stdio.h>
#include <stdlib.h>
#include <string.h>

union word { unsigned whole; unsigned char bytes[4]; struct { short low, high; }; float real; };
struct tagged { char tag; union { long number; const char *text; double real; } as; };
struct cell { unsigned is_mine : 1, count : 4; int turn : 3; int : 0; _Bool is_open : 1; char mark; };
typedef struct { int value; struct node *next; } node;
struct ring { struct ring *next; } ring = {&ring}, pair[] = {{pair + 1}, {pair}};

int corner(int **rows, int width) { return *((int *)rows + width + 1); }
int flat(int *cells) { return cells[4]; }
int narrow(int rows[][2]) { return rows[1][1]; }
static answer() { return 42; }

int main() {
    union word w = {0x11223344}, copy, *made = calloc(2, sizeof *made);
    printf("%x %x %d\n", w.bytes[0], w.high, (int)sizeof w);
    w.bytes[3] = 0x3f;
    copy = made[1] = w;
    made[1].low = -1;
    printf("%x %g %x\n", copy.whole, copy.real, made[1].whole);
    struct tagged items[] = {{'n', {7}}, {'t', .as.text = "seven"}, {'r', {.real = 7.5}}};
    struct tagged held = items[1];
    printf("%ld %s %g %d\n", items[0].as.number, held.as.text, items[2].as.real, (int)sizeof held);

    struct cell c = {1, 15, 3, 1, 'x'};
    c.count++, c.turn++, c.is_open = 6;
    printf("%d %d %d %d %c %d\n", c.is_mine - 2, c.count, c.turn, c.is_open, c.mark, (int)sizeof c);

    int one = 1, grid[2][3] = {[1][1] = 8, [1][0] = 6}, other[2][3];
    printf("%d %d %d %d\n", *(char *)&one, corner((int **)grid, 3), flat(grid), narrow(grid));
    ((unsigned char *)&one)[1] = 2;
    memcpy(other, grid, sizeof grid);
    printf("%d %d\n", one, memcmp(grid, other, sizeof grid) == 0);
    memset(other, 1, 6);
    printf("%x %x %d\n", other[0][0], other[0][1], memcmp(grid, other, sizeof grid) < 0);
    double real = 1.5;
    unsigned long bits;
    memcpy(&bits, &real, sizeof bits);
    printf("%lx %ld\n", bits, (long)&grid[1][0] - (long)grid);
    printf("%d %d\n", *(int *)((long)grid + 16), *(int *)((void *)grid + 12));

    node last = {2, NULL}, first = {1, &last}, *p = first.next;
    char none = NULL;
    printf("%d %d %d %d\n", p->value, *(int *)p, none == NULL, ring.next == &ring && pair[1].next == pair);
    printf("%d %d %d\n", answer(1), 1[grid[1]], '/n');
    free((char *)made);
    return 0;
}
