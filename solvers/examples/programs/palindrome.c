#include <stdbool.h>
#include <stdio.h>

bool palindrome(char word[], int lo, int hi) {
    if (lo >= hi)
        return true;
    if (word[lo] != word[hi])
        return false;
    return palindrome(word, lo + 1, hi - 1);
}

int main(void) {
    char word[] = "racecar";
    if (palindrome(word, 0, 6))
        printf("yes\n");
    else
        printf("no\n");
    return 0;
}
