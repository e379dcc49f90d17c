#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

int main(void) {
    char line[] = ",3, 4;;x ", pairs[] = "a=1 b=2", date[40], *end, *kept;
    for (char *p = strtok(line, ", ;"); p; p = strtok(NULL, ", ;")) printf("[%s]", p);
    for (char *p = strtok_r(pairs, " ", &kept); p; p = strtok_r(NULL, " ", &kept)) puts(p);
    const char *numbers[] = {" -12ab", "0x1Fz", "017", "+", "99999999999999999999", "1.5e2x", ""};
    for (int i = 0; i < 7; i++) {
        for (int base = 0; base <= 16; base += 8) {
            long n = strtol(numbers[i], &end, base);
            printf("%ld:%s ", n, end);
        }
        if (i != 1) printf("%g %lu %ld\n", atof(numbers[i]), strtoul(numbers[i], NULL, 10), atol(numbers[i]));
    }
    printf("%zu %s %d\n", strspn("aabc", "ab"), strpbrk("maze", "ze"), strcasecmp("Mine", "mINE"));
    for (int c = -1; c < 128; c += 3) printf("%d", !!isxdigit(c) + 2 * !!isprint(c) + 4 * !!iscntrl(c));
    double whole, part = modf(-2.75, &whole);
    printf("\n%g %g %.9g %.9g %ld %g\n", whole, part, atan2(1, 2), sqrtf(2), lround(-2.5), trunc(-0.5));
    printf("%g %g %g %p\n", hypot(3, 4), cbrt(27), acos(0.5), NULL);

    time_t then = 1709210096;
    struct tm day = *gmtime(&then);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S %a %j", &day);
    printf("%s %d %d %s", date, day.tm_wday, gmtime(&then)->tm_yday, asctime(&day));
    return 0;
}
