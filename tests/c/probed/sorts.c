void merge(int a[], int lo, int mid, int hi) {
    int n1 = mid - lo + 1, left[n1];
    memcpy(left, a + lo, sizeof left);
    PROBE_ALL(left, n1);
    int i = 0, j = mid + 1, to = lo;
    while (i < n1) {
        a[to++] = j <= hi && a[j] < left[i] ? a[j++] : left[i++];
        PROBE(i); PROBE(j); PROBE(to);
    }
    PROBE_ALL(a, 8);
}

void merge_sort(int a[], int lo, int hi) {
    if (lo >= hi) return;
    int mid = lo + (hi - lo) / 2;
    merge_sort(a, lo, mid);
    merge_sort(a, mid + 1, hi);
    LOCALS("a hi lo mid");
    merge(a, lo, mid, hi);
}

void swap(int *x, int *y) {
    int t = *x;
    *x = *y;
    PROBE(*x); PROBE(*y); SAME(x, y);
    *y = t;
}

int partition(int *a, int low, int high) {
    int i = low - 1;
    for (int j = low; j < high; j++)
        if (a[j] < a[high]) swap(&a[++i], &a[j]);
    swap(&a[i + 1], &a[high]);
    LOCALS("a high i low");
    return i + 1;
}

void quicksort(int *a, int low, int high) {
    if (low >= high) return;
    int p = partition(a, low, high);
    PROBE_ALL(a, 8);
    quicksort(a, low, p - 1);
    quicksort(a, p + 1, high);
}

int descending(const void *a, const void *b) {
    const int *x = a, *y = b;
    PROBE(*x); PROBE(*y);
    return *y - *x;
}

int main(void) {
    int a[8] = {5, 2, 7, 1, 8, 3, 6, 4}, *b = malloc(4 * sizeof *b), u = 1, v = 2;
    memcpy(b, a, 4 * sizeof *b);
    b = realloc(b, sizeof a);
    memset(b + 4, 255, 4 * sizeof *b);
    sscanf("9 0", "%d %d", &b[5], &u);
    PROBE_ALL(b, 8);
    merge_sort(a, 0, 7);
    quicksort(b, 0, 7);
    swap(&u, &v);
    PROBE(u); PROBE(v);
    qsort(a, 8, sizeof *a, descending);
    PROBE_ALL(a, 8);
    free(b);
}
