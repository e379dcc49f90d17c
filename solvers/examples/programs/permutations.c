#include <stdbool.h>
#include <stdio.h>

char items[3] = {'a', 'b', 'c'};
bool used[3];
char chosen[4];

void permute(int k) {
    if (k == 3) {
        printf("%s\n", chosen);
        return;
    }
    for (int i = 0; i < 3; i++)
        if (!used[i]) {
            used[i] = true;
            chosen[k] = items[i];
            permute(k + 1);
            chosen[k] = '\0';
            used[i] = false;
        }
}

int main(void) {
    permute(0);
    return 0;
}
