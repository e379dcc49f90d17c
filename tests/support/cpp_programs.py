"""C++ programs in students' styles, whose runs the views, questions and worksheets are tried on."""

_HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n"
_SUBSETS = """\
vector<vector<int>> found;
void subsets(const vector<int> &items, int i, vector<int> PATH, int &count) {
    if (i == items.size()) {
        found.push_back(path);
        count++;
        return;
    }
    subsets(items, i + 1, path, count);
    path.push_back(items[i]);
    subsets(items, i + 1, path, count);
    path.pop_back();
}
int main() {
    vector<int> numbers = {4, 7, 9}, chosen;
    int total = 0;
    subsets(numbers, 0, chosen, total);
    cout << total << endl;
}
"""
_MAZE = """\
vector<vector<int>> steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
bool solve(vector<string> MAZE, int r, int c) {
    if (r < 0 || c < 0 || r >= maze.size() || c >= maze[0].size()) return false;
    if (maze[r][c] == 'E') return true;
    if (maze[r][c] != '.') return false;
    maze[r][c] = '*';
    for (auto &step : steps)
        if (solve(maze, r + step[0], c + step[1])) return true;
    return false;
}
int main() {
    vector<string> maze = {"...#", ".#.#", ".###", "...E"};
    cout << solve(maze, 0, 0) << endl;
    for (const string &row : maze) puts(row.c_str());
}
"""
_BODIES = {
    "by-reference": _SUBSETS.replace("PATH", "&path"),
    "by-value": _SUBSETS.replace("PATH", "path"),
    "maze": _MAZE.replace("MAZE", "&maze"),
    "maze-copies": _MAZE.replace("MAZE", "maze"),
    "reverse": """\
string backwards(string s) {
    if (s.size() < 2) return s;
    return backwards(s.substr(1)) + s[0];
}
int main() { cout << backwards("stop") << endl; }
""",
    "sum": """\
void add(int n, int &sum) {
    if (n == 0) return;
    sum += n;
    add(n - 1, sum);
    cout << sum << endl;
}
int main() {
    int total = 0;
    add(3, total);
}
""",
    "memo": """\
long long fib(int n, vector<long long> &memo) {
    if (n < 2) return n;
    if (memo[n] != -1) return memo[n];
    return memo[n] = fib(n - 1, memo) + fib(n - 2, memo);
}
int main() {
    vector<long long> memo(7, -1);
    cout << fib(6, memo) << endl;
}
""",
    "mirror": """\
void exchange_them(int &x, int &y) {
    int kept = x;
    x = y;
    y = kept;
}
void mirror(vector<int> &a, int lo, int hi) {
    if (lo >= hi) return;
    exchange_them(a[lo], a[hi]);
    mirror(a, lo + 1, hi - 1);
}
int main() {
    vector<int> data{1, 2, 3, 4, 5, 6};
    mirror(data, 0, data.size() - 1);
}
""",
    "tree": """\
struct Node {
    int key;
    Node *left = nullptr, *right = nullptr;
    Node(int k) : key(k) {}
    int size() {
        int below = left ? left->size() : 0;
        return 1 + below + (right ? right->size() : 0);
    }
};
void insert(Node *&root, int key) {
    if (!root) root = new Node(key);
    else if (key < root->key) insert(root->left, key);
    else insert(root->right, key);
}
int main() {
    Node *top = nullptr;
    for (int key : {5, 2, 8, 3, 9}) insert(top, key);
    cout << top->size() << endl;
}
""",
    "queens": """\
class Solution {
    vector<string> board;
    vector<vector<string>> results;
    bool safe(int row, int col) {
        for (int i = 0; i < row; i++)
            for (int j = 0; j < board.size(); j++)
                if (board[i][j] == 'Q' && (j == col || abs(j - col) == row - i)) return false;
        return true;
    }
    void place(int row) {
        if (row == board.size()) results.push_back(board);
        else for (int col = 0; col < board.size(); col++) {
            if (!safe(row, col)) continue;
            board[row][col] = 'Q';
            place(row + 1);
            board[row][col] = '.';
        }
    }
public:
    int count(int n) {
        board = vector<string>(n, string(n, '.'));
        place(0);
        return results.size();
    }
};
int main() { cout << Solution().count(4) << endl; }
""",
}
PROGRAMS = {name: _HEAD + body for name, body in _BODIES.items()}
