char found[6][4];
int count, heights[3];

void permute(char *s, int l, int r) {
    if (l == r) strcpy(found[count++], s);
    for (int i = l; i <= r && l < r; i++) {
        char t = s[l]; s[l] = s[i]; s[i] = t;
        PROBE(t); PROBE_ALL(s, 4);
        permute(s, l + 1, r);
        t = s[l]; s[l] = s[i]; s[i] = t;
    }
    LOCALS("l r s");
}

int length(const char *s) {
    PROBE(*s);
    return *s ? 1 + length(s + 1) : 0;
}

void hanoi(int n, char from, char to, char by) {
    if (!n) return;
    hanoi(n - 1, from, by, to);
    heights[from - 'A']--;
    heights[to - 'A']++;
    PROBE(n); PROBE(from); PROBE(to); PROBE_ALL(heights, 3);
    hanoi(n - 1, by, to, from);
}

int main(void) {
    char word[] = "abc";
    permute(word, 0, 2);
    PROBE_ALL(found[1], 4); PROBE_ALL(found[5], 4); PROBE(count);
    length("hello");
    heights[0] = 3;
    hanoi(3, 'A', 'C', 'B');
}
