#include <stdio.h>

void count_up(int n) {
    if (n == 0)
        return;
    count_up(n - 1);
    printf("%d\n", n);
}

int main(void) {
    count_up(3);
    return 0;
}
