#include <stdio.h>

int memo[16];

int fib(int n) {
    if (n < 2)
        return n;
    if (memo[n] != 0)
        return memo[n];
    memo[n] = fib(n - 1) + fib(n - 2);
    return memo[n];
}

int main(void) {
    printf("%d\n", fib(5));
    return 0;
}
