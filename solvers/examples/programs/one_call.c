#include <stdio.h>

int square(int n) {
    return n * n;
}

int cube(int n) {
    return n * square(n);
}

int main(void) {
    printf("%d\n", cube(3));
    return 0;
}
