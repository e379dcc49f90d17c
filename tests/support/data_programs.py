"""Short programs whose data the page draws, by file name."""

from solvers.tracing.trace_file import playground_head, recorded
from tests.support.playground import run_own

MERGE_SORT = """\
def merge_sort(a):
    if len(a) <= 1:
        return a
    mid = len(a) // 2
    left = merge_sort(a[:mid])
    right = merge_sort(a[mid:])
    return merge(left, right)

def merge(left, right):
    result = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            result.append(left[i])
            i += 1
        else:
            result.append(right[j])
            j += 1
    return result + left[i:] + right[j:]

"""

HEIGHT = """\
class Node:
    def __init__(self, value, left=None, right=None):
        self.value, self.left, self.right = value, left, right

def height(node):
    if node is None:
        return 0
    return 1 + max(height(node.left), height(node.right))

"""

SEARCH = """\
def search(a, target, lo, hi):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if a[mid] == target:
        return mid
    if a[mid] < target:
        return search(a, target, mid + 1, hi)
    return search(a, target, lo, mid - 1)

"""

C_NODES = """\
#include <stdlib.h>
struct Node { int value; struct Node *next; };

struct Node *push(struct Node *next, int value) {
    struct Node *node = malloc(sizeof *node);
    node->value = value;
    node->next = next;
    return node;
}
"""

PEG_STRUCTS = """\
typedef struct { int disks[8]; int top; } Peg;
void push(Peg *peg, int disk) { peg->disks[++peg->top] = disk; }
int pop(Peg *peg) { return peg->disks[peg->top--]; }
void hanoi(int n, Peg *from, Peg *to, Peg *spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    push(to, pop(from));
    hanoi(n - 1, spare, to, from);
}
int main(void) {
    Peg a = {.top = -1}, b = {.top = -1}, c = {.top = -1};
    for (int disk = 3; disk > 0; disk--) push(&a, disk);
    hanoi(3, &a, &c, &b);
}
"""


def balanced_tree(size):
    return (
        HEIGHT
        + """\
def build(lo, hi):
    mid = (lo + hi) // 2
    return Node(mid, build(lo, mid), build(mid + 1, hi)) if lo < hi else None

"""
        + f"root = build(0, {size})\nprint(height(root))\n"
    )


PROGRAMS = {
    "large_tree.py": balanced_tree(127),
    "merge.py": MERGE_SORT + "data = [5, 2, 4, 7, 1, 3, 8, 6]\nprint(merge_sort(data))\n",
    "search.py": SEARCH + "print(search([1, 3, 4, 7, 9, 12, 15, 20], 12, 0, 7))\n",
    "long_search.py": SEARCH + "print(search(list(range(0, 3000, 3)), 1235, 0, 999))\n",
    "half_open.py": """\
def total(a, lo, hi):
    if hi - lo == 1:
        return a[lo]
    mid = (lo + hi) // 2
    return total(a, lo, mid) + total(a, mid, hi)

total([4, 8, 15, 16], 0, 4)
""",
    "part.py": SEARCH + "search([1, 3, 4, 7, 9, 12, 15, 20], 9, 0, 5)\n",
    "quick.py": """\
def quicksort(a, lo, hi):
    if lo < hi:
        p = partition(a, lo, hi)
        quicksort(a, lo, p - 1)
        quicksort(a, p + 1, hi)

def partition(a, lo, hi):
    i = lo
    for j in range(lo, hi):
        if a[j] < a[hi]:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[hi] = a[hi], a[i]
    return i

data = [7, 2, 9, 4, 3, 8, 1, 5]
quicksort(data, 0, len(data) - 1)
""",
    "palindrome.py": """\
def is_palindrome(s):
    if len(s) <= 1:
        return True
    return s[0] == s[-1] and is_palindrome(s[1:-1])

print(is_palindrome("racecar"))
""",
    "height.py": HEIGHT
    + "root = Node(8, Node(3, Node(1), Node(6, Node(4))), Node(10, None, Node(14)))\n"
    + "print(height(root))\n",
    "reverse.py": """\
class Node:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next

def reverse(node):
    if node.next is None:
        return node
    rest = reverse(node.next)
    node.next.next = node
    node.next = None
    return rest

head = Node(1, Node(2, Node(3, Node(4))))
head = reverse(head)
""",
    "memo.py": """\
def fib(n, memo):
    if n in memo:
        return memo[n]
    if n < 2:
        return n
    memo[n] = fib(n - 1, memo) + fib(n - 2, memo)
    return memo[n]

print(fib(7, {}))
""",
    "cache.py": """\
from functools import cache

@cache
def ways(down, right):
    if down == 0 or right == 0:
        return 1
    return ways(down - 1, right) + ways(down, right - 1)

print(ways(3, 4))
""",
    "permute.py": """\
def permute(rest, path, found):
    if not rest:
        found.append(path[:])
    for i in range(len(rest)):
        path.append(rest[i])
        permute(rest[:i] + rest[i + 1:], path, found)
        path.pop()

result = []
permute([1, 2, 3], [], result)
""",
    "pegs.py": """\
def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, spare, target)
        target.append(source.pop())
        hanoi(n - 1, spare, target, source)

a, b, c = [3, 2, 1], [], []
hanoi(3, a, c, b)
""",
    "hanoi.py": """\
def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, spare, target)
        print(f"Move disk {n} from {source} to {target}")
        hanoi(n - 1, spare, target, source)

hanoi(3, "A", "C", "B")
""",
    "graph.py": """\
graph = {"A": ["B", "C"], "B": ["D"], "C": ["D", "E"], "D": ["A"], "E": []}

def visit(node, seen):
    seen.add(node)
    for other in graph[node]:
        if other not in seen:
            visit(other, seen)

visit("A", set())
""",
    "nested.py": """\
def total(item):
    if isinstance(item, int):
        return item
    result = 0
    for part in item:
        result += total(part)
    return result

print(total([1, [2, [3, 4]], [5], 6]))
""",
    "cycle.py": HEIGHT
    + """\
def count(node, seen):
    if node is None or node.value in seen:
        return 0
    seen.add(node.value)
    return 1 + count(node.left, seen) + count(node.right, seen)

shared = Node(3)
root = Node(1, Node(2, shared), shared)
shared.left, shared.right = root, shared
count(root, set())
""",
    "queue.py": """\
from collections import deque

queue, stack = deque([1]), []
while len(stack) < 4:
    n = queue.popleft()
    stack.append(n)
    queue.append(2 * n)
    queue.append(2 * n + 1)
while stack:
    stack.pop()
""",
    "merge.c": """\
void merge(int a[], int l, int m, int r) {
    int n1 = m - l + 1, n2 = r - m, L[n1], R[n2];
    for (int i = 0; i < n1; i++) L[i] = a[l + i];
    for (int j = 0; j < n2; j++) R[j] = a[m + 1 + j];
    int i = 0, j = 0, k = l;
    while (i < n1 && j < n2) a[k++] = L[i] <= R[j] ? L[i++] : R[j++];
    while (i < n1) a[k++] = L[i++];
    while (j < n2) a[k++] = R[j++];
}
void sort(int a[], int l, int r) {
    if (l >= r) return;
    int m = (l + r) / 2;
    sort(a, l, m);
    sort(a, m + 1, r);
    merge(a, l, m, r);
}
int main(void) {
    int data[] = {5, 2, 4, 7, 1, 3, 8, 6};
    sort(data, 0, 7);
}
""",
    "quick.c": """\
void swap(int *x, int *y) { int t = *x; *x = *y; *y = t; }
int partition(int a[], int low, int high) {
    int i = low;
    for (int j = low; j < high; j++)
        if (a[j] < a[high]) swap(&a[i++], &a[j]);
    swap(&a[i], &a[high]);
    return i;
}
void quicksort(int a[], int low, int high) {
    if (low >= high) return;
    int p = partition(a, low, high);
    quicksort(a, low, p - 1);
    quicksort(a, p + 1, high);
}
int main(void) {
    int data[] = {7, 2, 9, 4, 3, 8, 1, 5};
    quicksort(data, 0, 7);
}
""",
    "sum.c": """\
int sum(int *a, int n) {
    if (n == 0) return 0;
    return a[0] + sum(a + 1, n - 1);
}
int main(void) {
    int data[6];
    for (int i = 0; i < 4; i++) data[i] = i * i;
    return sum(data, 4) != 14;
}
""",
    "palindrome.c": """\
#include <string.h>
int is_palindrome(char s[], int left, int right) {
    if (left >= right) return 1;
    return s[left] == s[right] && is_palindrome(s, left + 1, right - 1);
}
int main(void) {
    char word[100] = "racecar";
    return !is_palindrome(word, 0, strlen(word) - 1);
}
""",
    "reverse.c": C_NODES
    + """\
struct Node *reverse(struct Node *node, struct Node *prev) {
    if (node == NULL) return prev;
    struct Node *next = node->next;
    node->next = prev;
    return reverse(next, node);
}
void destroy(struct Node *node) {
    if (node == NULL) return;
    destroy(node->next);
    free(node);
}
int main(void) {
    struct Node *head = NULL;
    for (int i = 4; i > 0; i--) head = push(head, i);
    head = reverse(head, NULL);
    destroy(head);
}
""",
    "height.c": """\
#include <stdlib.h>
typedef struct Tree { int key; struct Tree *left, *right; } Tree;

Tree *insert(Tree *t, int key) {
    if (t == NULL) {
        t = calloc(1, sizeof *t);
        t->key = key;
    } else if (key < t->key) t->left = insert(t->left, key);
    else t->right = insert(t->right, key);
    return t;
}
int height(Tree *t) {
    if (t == NULL) return 0;
    int l = height(t->left), r = height(t->right);
    return 1 + (l > r ? l : r);
}
int main(void) {
    Tree *root = NULL;
    for (int i = 1; i < 7; i++) root = insert(root, i * 3 % 7);
    return height(root) != 4;
}
""",
    "memo.c": """\
long memo[50];
long fib(int n) {
    if (n < 2) return n;
    if (memo[n] != 0) return memo[n];
    return memo[n] = fib(n - 1) + fib(n - 2);
}
int main(void) { return fib(8) != 21; }
""",
    "permute.c": """\
#include <stdio.h>
void permute(char *s, int l, int r) {
    if (l == r) puts(s);
    for (int i = l; l < r && i <= r; i++) {
        char t = s[l];
        s[l] = s[i];
        s[i] = t;
        permute(s, l + 1, r);
        t = s[l];
        s[l] = s[i];
        s[i] = t;
    }
}
int main(void) {
    char word[] = "ABC";
    permute(word, 0, 2);
}
""",
    "piles.c": """\
int stack[8], top = -1;
void push(int n) { stack[++top] = n; }
int main(void) {
    int queue[8], front = 0, rear = 0;
    for (int n = 1; n <= 3; n++) queue[rear++] = n;
    while (front < rear) push(queue[front++]);
    int sum = 0;
    while (top >= 0) sum += stack[top--];
    return sum != 6;
}
""",
    "peg_rows.c": """\
int a[3][3], top[3];
void hanoi(int n, int from, int to, int spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    int disk = a[from][--top[from]];
    a[to][top[to]++] = disk;
    hanoi(n - 1, spare, to, from);
}
int main(void) {
    for (int disk = 3; disk > 0; disk--) a[0][top[0]++] = disk;
    hanoi(3, 0, 2, 1);
}
""",
    "peg_structs.c": PEG_STRUCTS,
    "wrong_pegs.c": PEG_STRUCTS.replace("hanoi(n - 1, spare, to, from);", "").replace(
        "(3, &a, &c, &b);", "(3, &a, &c, &b); push(&b, pop(&c));"
    ),
    "peg_arrays.c": """\
void hanoi(int n, int *from, int *f, int *to, int *t, int *spare, int *s) {
    if (n == 0) return;
    hanoi(n - 1, from, f, spare, s, to, t);
    to[*t] = from[*f - 1];
    ++*t;
    from[--*f] = 0;
    hanoi(n - 1, spare, s, to, t, from, f);
}
int main(void) {
    int a[4] = {3, 2, 1}, b[4], c[4], na = 3, nb = 0, nc = 0;
    hanoi(3, a, &na, c, &nc, b, &nb);
}
""",
    "paths.py": """\
def paths(r, c, known):
    if r == 0 or c == 0:
        return 1
    if known[r][c] == -1:
        known[r][c] = paths(r - 1, c, known) + paths(r, c - 1, known)
    return known[r][c]

table = [[-1] * 4 for _ in range(4)]
print(paths(3, 3, table))
""",
    "paths.c": """\
int table[4][4];
int paths(int r, int c) {
    if (r == 0 || c == 0) return 1;
    if (table[r][c]) return table[r][c];
    return table[r][c] = paths(r - 1, c) + paths(r, c - 1);
}
int main(void) { return paths(3, 3) != 20; }
""",
    "hanoi.c": """\
#include <stdio.h>
void hanoi(int n, char from, char to, char spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    printf("%c -> %c\\n", from, to);
    hanoi(n - 1, spare, to, from);
}
int main(void) { hanoi(4, 'A', 'C', 'B'); }
""",
}


def traced(name, source=None, **limits):
    """The head and the events of a program, whose language its name gives."""
    language = {"c": "c", "cpp": "cpp"}.get(name.rpartition(".")[2], "python")
    run = run_own(source or PROGRAMS[name], language, **limits)
    assert run.status == "done", (name, run.error)
    return playground_head(run.listing, run.boards), run.events


def write_trace(path, source=None, **limits):
    head, events = traced(path.name, source, **limits)
    batches = (events[first : first + 1000] for first in range(0, len(events), 1000))
    with path.open("wb") as file:
        list(recorded(batches, file, head))
    return events
