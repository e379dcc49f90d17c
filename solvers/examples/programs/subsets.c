#include <stdio.h>

char items[3] = {'a', 'b', 'c'};
char chosen[3];
int size = 0;

void subsets(int i) {
    if (i == 3) {
        printf("{%.*s}\n", size, chosen);
        return;
    }
    chosen[size++] = items[i];  // choose
    subsets(i + 1);  // explore
    size--;  // undo
    subsets(i + 1);
}

int main(void) {
    subsets(0);
    return 0;
}
