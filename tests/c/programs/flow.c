#include <stdio.h>
#include <stdlib.h>
typedef enum { false, true } bool;

int main() {
    int i = 0, count;
    do {
        switch (i % 5) {
        case 0: printf("a");
        case 1: printf("b"); break;
        default: printf("d");
        case 2:
            switch (i) { case 2: continue; case 7: break; default: printf("e"); }
            printf("c");
        }
        printf("%d ", i);
    } while (++i < 9);
    for (i = 0, count = 0; ; i++) {
        if (i % 2) continue;
        else if (i > 8) break;
        int i = 100;
        count += i;
    }
    printf("%d %d\n", count, is_even(10));
    int number;
    double real;
    char word[10], sign, row[20];
    scanf("%d,%lf %s %c ", &number, &real, word, &sign);
    scanf("%[^\n]", row);
    getchar();
    printf("%d %.1f %s %c [%s]\n", number, real, word, sign, row);
    while (scanf("%d", &number) != EOF) printf("%d;", number * 2);
    bool done = true;
    if (done) leave(3);
    puts("not reached");
}

int is_even(int n) { return n == 0 ? 1 : is_odd(n - 1); }
int is_odd(int n) { return n != 0 && is_even(n - 1); }
int leave(int n) { if (n == 0) exit(0); leave(n - 1); }
