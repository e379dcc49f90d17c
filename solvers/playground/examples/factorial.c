#include <stdio.h>

long factorial(int n) {
    if (n <= 1)
        return 1;
    long smaller = factorial(n - 1);
    return n * smaller;
}

int main(void) {
    printf("%ld\n", factorial(5));
    return 0;
}
