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

//: explicit-stack
typedef struct { int i, j, d; } Entry;
Entry stack[rows * cols];  // role: entries
int size;  // role: ends

bool explore(int i, int j) {  // role: iterative
    size = 0;  // role: stack
    maze[i][j] = 1;  // role: mark
    stack[size++] = (Entry){i, j, 0};  // role: push
    while (size > 0) {  // role: loop empty-test
        i = stack[size - 1].i;
        j = stack[size - 1].j;
        int d = stack[size - 1].d, r = i, c = j;
        if (i == goal_i && j == goal_j) {  // role: goal-test
            record_path();  // role: record
            return true;  // role: return found
        }
        for (; d < 4; d++) {  // role: loop direction-test
            r = i + DI[d];
            c = j + DJ[d];
            if (is_open(r, c))  // role: call
                break;  // role: break
        }
        if (d == 4) {  // role: exhausted-test
            size--;  // role: pop
        } else {
            stack[size - 1].d = d + 1;  // role: update
            maze[r][c] = 1;  // role: mark
            stack[size++] = (Entry){r, c, 0};  // role: push
        }
    }
    return false;  // role: return
}

//: breadth-first
typedef struct { int i, j; } Cell;
Cell added_by[rows][cols];
Cell queue[rows * cols];  // role: entries
int head, tail;  // role: ends

bool explore(int i, int j) {  // role: iterative
    head = tail = 0;  // role: queue
    maze[i][j] = 1;  // role: mark
    queue[tail++] = (Cell){i, j};  // role: push
    while (head < tail) {  // role: loop empty-test
        i = queue[head].i;
        j = queue[head].j;
        head++;  // role: take
        if (i == goal_i && j == goal_j) {  // role: goal-test
            record_path();  // role: record
            return true;  // role: return found
        }
        for (int d = 0; d < 4; d++) {  // role: loop direction-test
            int r = i + DI[d], c = j + DJ[d];
            if (is_open(r, c)) {  // role: call
                maze[r][c] = 1;  // role: mark
                added_by[r][c] = (Cell){i, j};  // role: link
                queue[tail++] = (Cell){r, c};  // role: push
            }
        }
    }
    return false;  // role: return
}

//: is_open
bool is_open(int i, int j) {  // role: helper
    if (0 <= i && i < rows && 0 <= j && j < cols)
        return maze[i][j] == 0;
    return false;
}
