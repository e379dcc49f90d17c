#include <stdio.h>

void echo(int n) {
    if (n == 0)
        return;
    printf("%d\n", n);
    echo(n - 1);
    printf("%d\n", n);
}

int main(void) {
    echo(2);
    return 0;
}
