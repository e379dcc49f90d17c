// The maze solvers in C. The page shows each part, less its role comments.

//: all-paths
void visit(int i, int j) {  // role: recursive
    maze[i][j] = 1;  // role: mark
    if (i == goal_i && j == goal_j) {  // role: goal-test base-case
        record_path();  // role: record
    } else {
        if (is_open(i, j + 1))  // role: call
            visit(i, j + 1);  // role: recursive-call
        if (is_open(i + 1, j))  // role: call
            visit(i + 1, j);  // role: recursive-call
        if (is_open(i, j - 1))  // role: call
            visit(i, j - 1);  // role: recursive-call
        if (is_open(i - 1, j))  // role: call
            visit(i - 1, j);  // role: recursive-call
    }
    maze[i][j] = 0;  // role: unmark
}

//: first-path
bool visit(int i, int j) {  // role: recursive
    maze[i][j] = 1;  // role: mark
    if (i == goal_i && j == goal_j) {  // role: goal-test base-case
        record_path();  // role: record
        return true;  // role: return found
    }
    if (is_open(i, j + 1) && visit(i, j + 1))  // role: call recursive-call
        return true;  // role: return found
    if (is_open(i + 1, j) && visit(i + 1, j))  // role: call recursive-call
        return true;  // role: return found
    if (is_open(i, j - 1) && visit(i, j - 1))  // role: call recursive-call
        return true;  // role: return found
    if (is_open(i - 1, j) && visit(i - 1, j))  // role: call recursive-call
        return true;  // role: return found
    maze[i][j] = 0;  // role: unmark
    return false;  // role: return
}

//: depth-first
bool visit(int i, int j) {  // role: recursive
    maze[i][j] = 1;  // role: mark
    if (i == goal_i && j == goal_j) {  // role: goal-test base-case
        record_path();  // role: record
        return true;  // role: return found
    }
    if (is_open(i, j + 1) && visit(i, j + 1))  // role: call recursive-call
        return true;  // role: return found
    if (is_open(i + 1, j) && visit(i + 1, j))  // role: call recursive-call
        return true;  // role: return found
    if (is_open(i, j - 1) && visit(i, j - 1))  // role: call recursive-call
        return true;  // role: return found
    if (is_open(i - 1, j) && visit(i - 1, j))  // role: call recursive-call
        return true;  // role: return found
    return false;  // role: return
}

//: is_open
bool is_open(int i, int j) {  // role: helper
    if (0 <= i && i < rows && 0 <= j && j < cols)
        return maze[i][j] == 0;
    return false;
}
