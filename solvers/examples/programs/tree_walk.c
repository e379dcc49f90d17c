#include <stdio.h>

typedef struct Node {
    int value;
    struct Node *left, *right;
} Node;

void walk(Node *node) {
    if (node == NULL)
        return;
    walk(node->left);
    printf("%d\n", node->value);
    walk(node->right);
}

int main(void) {
    Node a = {1}, c = {3}, e = {5};
    Node b = {2, &a, &c};
    Node root = {4, &b, &e};
    walk(&root);
    return 0;
}
