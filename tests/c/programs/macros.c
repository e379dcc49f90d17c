#include <stdio.h>
#define TEXT(x) #x
#define VALUE(x) TEXT(x)
#define JOIN(a, b) a##b
#define JOIN3(a, b, c) a ## b ## c
#define SHOW(e) printf(#e " = %d\n", e)
#define SAY(format, ...) printf(format "\n", ##__VA_ARGS__)
#define NAMED(format, rest...) printf(format, rest)
#define ALL(...) #__VA_ARGS__
#define THIRD(a, b, c, ...) c
#define COUNT(...) THIRD(__VA_ARGS__, 2, 1)
#define SIZE 9
#define SIZE2 81
#define SPACED (x)

int main(void) {
    int x = 3, x1 = 4, JOIN(x, 2) = 5;
    puts(TEXT(  a   +b "q\n" '\\' ));
    puts(TEXT(SIZE) VALUE(SIZE) VALUE(1+SIZE - SIZE) TEXT());
    puts(ALL(雷, 1,2,  (3, 4)));
    SHOW(JOIN(x, 1) * x2 + JOIN(SIZE, 2) + JOIN3(1, , 2) + JOIN(, x) + JOIN3(, , 7));
    x JOIN(+, =) SPACED;
    SAY("none");
    SAY("%d %d %d", x, COUNT(a), COUNT(a, b));
    NAMED("%d %d\n", __LINE__, __COUNTER__);
#pragma push_macro("SIZE")
#undef SIZE
#define SIZE 1
    SHOW(SIZE);
#pragma pop_macro("SIZE")
    SHOW(SIZE);
#if defined(__LP64__) && __STDC_VERSION__ >= 199901L && __GNUC__ > 4 && !defined _WIN32
    SHOW(__SIZEOF_POINTER__);
#else
#error not this branch
#endif
    return 0;
}
