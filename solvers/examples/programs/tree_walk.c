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
    Node low = {2, &(Node){1}, &(Node){3}};
    Node root = {4, &low, &(Node){5}};
    walk(&root);
    return 0;
}
