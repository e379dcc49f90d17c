#include <stdio.h>

typedef struct Node {
    int value;
    struct Node *next;
} Node;

int total(Node *node) {
    if (node == NULL)
        return 0;
    return node->value + total(node->next);
}

int main(void) {
    Node last = {2, NULL};
    Node second = {7, &last};
    Node head = {4, &second};
    printf("%d\n", total(&head));
    return 0;
}
