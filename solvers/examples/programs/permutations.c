#include <stdio.h>

char a[] = "abc";

void swap(int i, int j) {
    char old = a[i];
    a[i] = a[j];
    a[j] = old;
}

void permute(int k) {
    if (k == 2) {
        printf("%s\n", a);
        return;
    }
    for (int i = k; i < 3; i++) {
        swap(k, i);  // choose
        permute(k + 1);  // explore
        swap(k, i);  // undo
    }
}

int main(void) {
    permute(0);
    return 0;
}
