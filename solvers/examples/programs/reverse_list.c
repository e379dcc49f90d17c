#include <stdio.h>

typedef struct Node {
    int value;
    struct Node *next;
} Node;

Node *reverse(Node *node) {
    if (node->next == NULL)
        return node;
    Node *last = reverse(node->next);
    node->next->next = node;
    node->next = NULL;
    return last;
}

int main(void) {
    Node d = {4, NULL}, c = {3, &d};
    Node b = {2, &c}, a = {1, &b};
    Node *head = reverse(&a);
    printf("First: %d\n", head->value);
    return 0;
}
