#include <stdio.h>

int a[] = {2, 5, 8, 12, 16, 23, 38, 56, 72};

int search(int key, int lo, int hi) {
    if (lo > hi)
        return -1;
    int mid = (lo + hi) / 2;
    if (a[mid] == key)
        return mid;
    if (key < a[mid])
        return search(key, lo, mid - 1);
    return search(key, mid + 1, hi);
}

int main(void) {
    printf("%d\n", search(23, 0, 8));
    return 0;
}
