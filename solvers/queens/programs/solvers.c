// The queens solvers in C. The page shows each part, less its role comments.

//: all-queens
void place(int row) {  // role: recursive
    if (row == n) {  // role: base-case
        record_solution();  // role: record
        return;  // role: return
    }
    for (int col = 0; col < n; col++)  // role: loop
        if (is_safe(row, col)) {  // role: call try
            board[row][col] = 1;  // role: mark
            place(row + 1);  // role: recursive-call
            board[row][col] = 0;  // role: unmark
        }
}

//: first-queens
bool place(int row) {  // role: recursive
    if (row == n) {  // role: base-case
        record_solution();  // role: record
        return true;  // role: return found
    }
    for (int col = 0; col < n; col++)  // role: loop
        if (is_safe(row, col)) {  // role: call try
            board[row][col] = 1;  // role: mark
            if (place(row + 1))  // role: recursive-call
                return true;  // role: return found
            board[row][col] = 0;  // role: unmark
        }
    return false;  // role: return
}

//: is_safe
bool is_safe(int row, int col) {  // role: helper
    for (int i = 0; i < row; i++) {
        int d = row - i;
        for (int j = col-d; j <= col+d; j += d)
            if (0 <= j && j < n &&
                board[i][j] == 1)
                return false;
    }
    return board[row][col] == 0;
}
