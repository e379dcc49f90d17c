/* A probe prints an expression and its value, so that the page's state can be held against it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define PROBE(x) printf("%s = %ld\n", #x, (long)(x))
#define PROBE_ALL(a, n) for (int k = 0; k < (n); k++) PROBE(a[k])
#define SAME(p, q) printf("%s == %s = %d\n", #p, #q, (void *)(p) == (void *)(q))
#define LOCALS(names) printf("locals = %s\n", names)
