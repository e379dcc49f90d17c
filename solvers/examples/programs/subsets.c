#include <stdio.h>

char items[3] = {'a', 'b', 'c'};
char chosen[4];
int size = 0;

void subsets(int i) {
    if (i == 3) {
        printf("{%s}\n", chosen);
        return;
    }
    chosen[size++] = items[i];  // choose
    subsets(i + 1);  // explore
    chosen[--size] = '\0';  // undo
    subsets(i + 1);
}

int main(void) {
    subsets(0);
    return 0;
}
