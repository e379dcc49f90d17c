// The maze solvers in C. The page shows each part to the letter.

//: all-paths
void visit(int i, int j) {
    maze[i][j] = 1;
    if (i == goal_i && j == goal_j) {
        record_path();
    } else {
        if (is_open(i, j + 1))
            visit(i, j + 1);
        if (is_open(i + 1, j))
            visit(i + 1, j);
        if (is_open(i, j - 1))
            visit(i, j - 1);
        if (is_open(i - 1, j))
            visit(i - 1, j);
    }
    maze[i][j] = 0;
}

//: first-path
bool visit(int i, int j) {
    maze[i][j] = 1;
    if (i == goal_i && j == goal_j) {
        record_path();
        return true;
    }
    if (is_open(i, j + 1) && visit(i, j + 1))
        return true;
    if (is_open(i + 1, j) && visit(i + 1, j))
        return true;
    if (is_open(i, j - 1) && visit(i, j - 1))
        return true;
    if (is_open(i - 1, j) && visit(i - 1, j))
        return true;
    maze[i][j] = 0;
    return false;
}

//: depth-first
bool visit(int i, int j) {
    maze[i][j] = 1;
    if (i == goal_i && j == goal_j) {
        record_path();
        return true;
    }
    if (is_open(i, j + 1) && visit(i, j + 1))
        return true;
    if (is_open(i + 1, j) && visit(i + 1, j))
        return true;
    if (is_open(i, j - 1) && visit(i, j - 1))
        return true;
    if (is_open(i - 1, j) && visit(i - 1, j))
        return true;
    return false;
}

//: is_open
bool is_open(int i, int j) {
    if (0 <= i && i < rows && 0 <= j && j < cols)
        return maze[i][j] == 0;
    return false;
}
