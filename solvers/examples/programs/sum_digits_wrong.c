#include <stdio.h>

int sum_digits(int n) {
    if (n < 10)
        return 0;
    int last = n % 10;
    return last + sum_digits(n / 10);
}

int main(void) {
    printf("%d\n", sum_digits(2735));
    return 0;
}
