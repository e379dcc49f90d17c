// The mine solvers in C. The page shows each part, less its role comments.

//: reveal
void reveal(int i, int j) {  // role: recursive
    if (i < 0 || i >= rows || j < 0 || j >= cols)  // role: bounds-test base-case
        return;  // role: return
    if (shown[i][j] != HIDDEN)  // role: seen-test base-case
        return;  // role: return
    if (mines[i][j] == 1) {  // role: mine-test base-case
        shown[i][j] = MINE;  // role: mark
        return;  // role: return
    }
    shown[i][j] = count(i, j);  // role: call mark
    if (shown[i][j] == 0) {  // role: spread-test
        reveal(i - 1, j - 1);  // role: recursive-call
        reveal(i - 1, j);  // role: recursive-call
        reveal(i - 1, j + 1);  // role: recursive-call
        reveal(i, j - 1);  // role: recursive-call
        reveal(i, j + 1);  // role: recursive-call
        reveal(i + 1, j - 1);  // role: recursive-call
        reveal(i + 1, j);  // role: recursive-call
        reveal(i + 1, j + 1);  // role: recursive-call
    }
}

//: count
int count(int i, int j) {  // role: helper
    int total = 0;
    for (int r = i - 1; r <= i + 1; r++)
        for (int c = j - 1; c <= j + 1; c++)
            if (0 <= r && r < rows &&
                0 <= c && c < cols)
                total += mines[r][c];
    return total;
}

//: sweep
void sweep(void) {  // role: driver
    for (int i = 0; i < rows; i++)  // role: loop
        for (int j = 0; j < cols; j++)  // role: loop
            if (shown[i][j] == HIDDEN)  // role: hidden-test
                reveal(i, j);  // role: call
}

//: reveal-queue
typedef struct { int i, j; } Cell;
Cell queue[rows * cols];  // role: entries
int head, tail;  // role: ends

void reveal(int i, int j) {  // role: iterative
    head = tail = 0;  // role: queue
    if (shown[i][j] != HIDDEN)  // role: seen-test
        return;  // role: return
    if (mines[i][j] == 1)  // role: mine-test
        shown[i][j] = MINE;  // role: mark
    else
        shown[i][j] = count(i, j);  // role: call mark
    queue[tail++] = (Cell){i, j};  // role: push
    while (head < tail) {  // role: loop empty-test
        i = queue[head].i;
        j = queue[head].j;
        head++;  // role: take
        if (shown[i][j] != 0)  // role: stop-test
            continue;  // role: continue
        for (int r = i - 1; r <= i + 1; r++)  // role: loop
            for (int c = j - 1; c <= j + 1; c++)  // role: loop
                if (is_hidden(r, c)) {  // role: call hidden-test
                    shown[r][c] = count(r, c);  // role: call mark
                    queue[tail++] = (Cell){r, c};  // role: push
                }
    }
}

//: is_hidden
bool is_hidden(int i, int j) {  // role: helper
    if (0 <= i && i < rows && 0 <= j && j < cols)
        return shown[i][j] == HIDDEN;
    return false;
}
