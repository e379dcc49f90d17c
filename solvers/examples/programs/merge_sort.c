#include <stdio.h>

void merge(int a[], int lo, int mid, int hi);

void merge_sort(int a[], int lo, int hi) {
    if (lo >= hi)
        return;
    int mid = (lo + hi) / 2;
    merge_sort(a, lo, mid);
    merge_sort(a, mid + 1, hi);
    merge(a, lo, mid, hi);
}

void merge(int a[], int lo, int mid, int hi) {
    int merged[hi - lo + 1];
    int i = lo, j = mid + 1, count = 0;
    while (i <= mid && j <= hi) {
        if (a[i] <= a[j])
            merged[count++] = a[i++];
        else
            merged[count++] = a[j++];
    }
    while (i <= mid)
        merged[count++] = a[i++];
    while (j <= hi)
        merged[count++] = a[j++];
    for (int k = 0; k < count; k++)
        a[lo + k] = merged[k];
}

int main(void) {
    int a[] = {5, 2, 6, 4, 1, 3};
    merge_sort(a, 0, 5);
    for (int i = 0; i < 5; i++)
        printf("%d ", a[i]);
    printf("%d\n", a[5]);
    return 0;
}
