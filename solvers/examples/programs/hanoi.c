#include <stdio.h>

void hanoi(int n, char start,
           char goal, char spare) {
    if (n == 1) {
        printf("%c -> %c\n", start, goal);
        return;
    }
    hanoi(n - 1, start, spare, goal);
    printf("%c -> %c\n", start, goal);
    hanoi(n - 1, spare, goal, start);
}

int main(void) {
    hanoi(3, 'A', 'C', 'B');
    return 0;
}
