#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int (*operation)(int, int);
typedef void visitor(int);
struct pupil { char name[8]; int mark; };
struct wide { int key; double rest[5]; };
struct entry { const char *name; operation run; };

int add(int, int), multiply();
struct entry table[] = {{"add", add}, {"multiply", &multiply}, {"none", NULL}};
int add(int a, int b) { return a + b; }
int multiply(a, b) int a, b; { return a * b; }
operation pick(int n) { return n ? multiply : add; }
int (*same(int (*f)(int, int)))(int, int) { return f; }
int fold(int *a, int n, int f(int, int)) { return n == 1 ? *a : f(*a, fold(a + 1, n - 1, f)); }
void show(int n) { printf("%d ", n); }
void down(int n, visitor *act) { if (n) { (*act)(n); down(n - 1, act); } }

int by_value(const void *a, const void *b) {
    printf("%d:%d ", *(int *)a, *(int *)b);
    return *(const int *)a - *(const int *)b;
}
int by_mark(struct pupil *a, struct pupil *b) { return a->mark - b->mark; }
int by_text(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }
int by_name(const void *a, const void *b) { return strcmp(a, b); }

void bubble(void *base, int count, int width, int (*order)(const void *, const void *)) {
    for (int i = 0; i < count; i++)
        for (char *p = base; p < (char *)base + (count - 1) * width; p += width)
            if (order(p, p + width) > 0)
                for (int k = 0; k < width; k++) {
                    char held = p[k];
                    p[k] = p[k + width];
                    p[k + width] = held;
                }
}

double total(const char *kinds, ...) {
    va_list rest;
    double sum = 0;
    va_start(rest, kinds);
    while (*kinds) sum += *kinds++ == 'i' ? va_arg(rest, int) : va_arg(rest, double);
    va_end(rest);
    return sum;
}

int calls;
int counted(void) { static step = 10; return calls += step; }

int main(void) {
    printf("%g %g\n", total("ifi", 1, 2.5f, 'a'), total(""));
    int sum = calls + counted(), gap = calls - counted();
    printf("%d %d\n", sum, gap);
    int a[] = {5, 2, 7, 2, 9, 1, 4}, key = 7;
    for (struct entry *e = table; e->run; e++) printf("%s %d\n", e->name, e->run(3, 4));
    printf("%d %d %d\n", pick(1)(2, 5), fold(a, 7, same(add)), pick(0) == add);
    down(3, show);
    double (*curves[])(double) = {sqrt, floor};
    int (*change)() = toupper;
    printf("%.2f %.2f %c\n", curves[0](2), (**curves[1])(2.5), change('q'));

    qsort(a, 7, sizeof a[0], by_value);
    printf("at %d\n", (int)((int *)bsearch(&key, a, 7, sizeof(int), by_value) - a));
    key = 3;
    printf("%d\n", bsearch(&key, a, 7, sizeof(int), by_value) == NULL);
    struct pupil pupils[] = {{"Wu", 3}, {"Li", 1}, {"Ann", 3}, {"Bo", 1}, {"Cy", 2}};
    qsort(pupils, 5, sizeof *pupils, (int (*)(const void *, const void *))by_mark);
    for (int i = 0; i < 5; i++) printf("%s ", pupils[i].name);
    bubble(pupils, 5, sizeof *pupils, by_name);
    for (int i = 0; i < 5; i++) printf("%s%d ", pupils[i].name, pupils[i].mark);
    struct wide wides[] = {{2, {1}}, {1, {2}}, {2, {3}}, {0, {4}}};
    qsort(wides, 4, sizeof *wides, by_value);
    for (int i = 0; i < 4; i++) printf("%g ", wides[i].rest[0]);
    char *words[] = {"pear", "fig", "lime"}, rows[3][6] = {"pear", "fig", "lime"};
    bubble(words, 3, sizeof *words, by_text);
    qsort(rows, 3, 6, (int (*)(const void *, const void *))strcmp);
    for (int i = 0; i < 3; i++) printf("%s %s\n", words[i], rows[i]);
    return 0;
}
