#include <stdio.h>

int factorial_loop(int n) {
    int product = 1;
    for (int i = 2; i <= n; i++)
        product = product * i;
    return product;
}

int main(void) {
    printf("%d\n", factorial_loop(4));
    return 0;
}
