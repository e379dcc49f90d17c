#include <stdio.h>

int partition(int a[], int lo, int hi);

void quicksort(int a[], int lo, int hi) {
    if (lo >= hi)
        return;
    int p = partition(a, lo, hi);
    quicksort(a, lo, p - 1);
    quicksort(a, p + 1, hi);
}

int partition(int a[], int lo, int hi) {
    int pivot = a[hi];
    int i = lo;
    for (int j = lo; j < hi; j++)
        if (a[j] < pivot) {
            int small = a[j];
            a[j] = a[i];
            a[i] = small;
            i++;
        }
    a[hi] = a[i];
    a[i] = pivot;
    return i;
}

int main(void) {
    int a[] = {5, 3, 6, 1, 2, 4};
    quicksort(a, 0, 5);
    for (int i = 0; i < 5; i++)
        printf("%d ", a[i]);
    printf("%d\n", a[5]);
    return 0;
}
