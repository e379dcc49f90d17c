typedef struct Tree { int val; struct Tree *left, *right; } Tree;
typedef struct { int x, y; } Point;
struct Shape { char name[8]; Point corners[3]; Point *first; union { int whole; short halves[2]; } u; };
struct Link { int val; struct Link *next; } pool[5];

void insert(Tree **at, int val) {
    if (!*at) {
        *at = calloc(1, sizeof(Tree));
        (*at)->val = val;
        PROBE((*at)->val); SAME((*at)->left, NULL);
    } else insert(val < (*at)->val ? &(*at)->left : &(*at)->right, val);
}

int height(Tree *root) {
    SAME(root, NULL);
    if (!root) return 0;
    int left = height(root->left), right = height(root->right);
    PROBE(root->val); PROBE(left); PROBE(right); SAME(root->left, root->right);
    return 1 + (left > right ? left : right);
}

struct Link *reverse(struct Link *head) {
    if (!head->next) return head;
    struct Link *rest = reverse(head->next);
    head->next->next = head;
    SAME(head->next->next, head); SAME(rest, &pool[4]); SAME(rest, head->next);
    head->next = NULL;
    PROBE(rest->next->val); SAME(head->next, NULL);
    return rest;
}

Point moved(Point p, Point *original, int n) {
    p.x += n;
    PROBE(p.x); PROBE(original->x); SAME(&p, original);
    return n ? moved(p, &p, n - 1) : p;
}

int main(void) {
    Tree *root = NULL;
    for (int i = 0; i < 7; i++) insert(&root, (i * 5 + 3) % 7);
    height(root);
    PROBE(root->left->right->val);
    for (int i = 0; i < 5; i++) pool[i] = (struct Link){i * i, i < 4 ? &pool[i + 1] : NULL};
    reverse(pool);
    struct Shape s = {"tri", {{1, 2}, {3, 4}}}, t;
    s.first = s.corners + 1;
    s.u.whole = 0x20001;
    t = s;
    s.corners[1] = moved(s.corners[0], s.corners, 3);
    strcat(t.name, "po");
    t.u.halves[1] = 7;
    int *y = &t.corners[1].y;
    *y = 40;
    PROBE(t.first->x); PROBE(t.corners[1].x); PROBE(t.corners[1].y); PROBE(*y); PROBE(t.u.whole);
    PROBE(s.u.halves[1]); PROBE_ALL(t.name, 8); PROBE_ALL(s.name, 8); SAME(t.first, &s.corners[1]);
}
