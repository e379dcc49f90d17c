#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <limits.h>
#include <math.h>
#include <ctype.h>
#define SQUARE(x) ((x) * (x))
#define TWICE(x) x + x
#define BIG (SQUARE(SQUARE(3)) \
    + 1)
#ifndef BIG
#error never
#elif defined(TWICE) && BIG > 80
enum colour { RED, GREEN = 5, BLUE };
#else
#error never
#endif

double half(double x) { return x / 2; }
char next(char c) { return c + 1; }
int tick(void) { static int count = 10; return count++; }

int main() {
    printf("%d %d %d %d\n", 7 / 2, -7 / 2, 7 % -3, -7 % 3);
    unsigned u = 3;
    u -= 5;
    printf("%u %d %d %lu\n", u, -1 < 1u, -1L < 1u, sizeof(long) - 9);
    char c = 200;
    unsigned char b = -1;
    short s = 70000;
    bool yes = 256, no = 0.0;
    printf("%d %d %d %d %d %c\n", c, b, s, yes, no, next('a'));
    long big = 1L << 40;
    printf("%ld %d %d %x %X %o %#x\n", big * 3, (int)big, -16 >> 2, -1, 255, 8, 255);
    printf("%d %d %d %d\n", BIG, TWICE(2) * 3, BLUE, 1 << 31);
    float f = 0.1;
    printf("%.10f %.10f %g %e %d\n", f, half(1 / 3.0), 1e-5, 12345.678, (int)-2.9);
    printf("[%5d][%-5d][%05d][%+d][%.3d][%*d][%5s][%-5s][%.2s][%3c][%%]\n", 1, 2, -3, 4, 5, 4, 6, "a", "b", "cde", 'f');
    printf("[%8.3f][%-8.1f][%08.2f][%.0f][%f]\n", 3.14159, 2.55, -1.5, 2.5, 1.0 / 0);
    printf("%d %d %d\n", tick(), tick(), tick());
    printf("%d %ld %f %f %f %f\n", INT_MIN, LONG_MAX, sqrt(2), pow(2, 10), floor(-0.5), round(2.5));
    printf("%d %d %d %c %d\n", abs(-4), !!isalpha('q'), isdigit('7'), toupper('q'), 'A' + '\n' + '\x41' + '\101');
    printf("%d\n", rand());
    srand(42);
    for (int i = 0; i < 3; i++) printf("%d ", rand() % 100);
    int x = 5, y;
    x <<= 2; x |= 3; x ^= 1; x %= 7; x *= 2.6;
    y = x++;
    y += --x ? (x = 3, x + 1) : 0;
    printf("%d %d %d %d\n", x, y, ~x, 0x10 + 010);
    return 0;
}
