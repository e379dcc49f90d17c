long memo[20];
int calls;

long factorial(int n) {
    PROBE(n);
    return n <= 1 ? 1 : n * factorial(n - 1);
}

long fib(int n) {
    static int deepest = 99;
    calls++;
    if (n < deepest) deepest = n;
    PROBE(calls); PROBE(deepest); PROBE(memo[n]);
    if (n < 2) return n;
    if (memo[n]) return memo[n];
    memo[n] = fib(n - 1) + fib(n - 2);
    PROBE(n); PROBE(memo[n]);
    return memo[n];
}

int gcd(int a, int b, int *steps) {
    if (!b) return a;
    a %= b;
    ++*steps;
    PROBE(a); PROBE(*steps);
    int found = gcd(b, a, steps);
    PROBE(a); PROBE(found); PROBE(*steps);
    return found;
}

int main(void) {
    int steps = 0;
    long product = factorial(15);
    fib(12);
    gcd(1071, 462, &steps);
    LOCALS("product steps"); PROBE(product); PROBE(steps); PROBE_ALL(memo, 20);
}
