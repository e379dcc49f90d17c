#include <stdio.h>

typedef struct Node {
    char value;
    struct Node *left, *right;
} Node;

int height(Node *node) {
    if (node == NULL)
        return 0;
    int left = height(node->left);
    int right = height(node->right);
    if (left > right)
        return left + 1;
    return right + 1;
}

int main(void) {
    Node c = {'C', &(Node){'D'}, &(Node){'E'}};
    Node root = {'A', &(Node){'B'}, &c};
    printf("%d\n", height(&root));
    return 0;
}
