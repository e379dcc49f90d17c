// The mine solvers in C. The page shows each part to the letter.

//: reveal
void reveal(int i, int j) {
    if (i < 0 || i >= rows || j < 0 || j >= cols)
        return;
    if (shown[i][j] != HIDDEN)
        return;
    if (mines[i][j] == 1) {
        shown[i][j] = MINE;
        return;
    }
    shown[i][j] = count(i, j);
    if (shown[i][j] == 0) {
        reveal(i - 1, j - 1);
        reveal(i - 1, j);
        reveal(i - 1, j + 1);
        reveal(i, j - 1);
        reveal(i, j + 1);
        reveal(i + 1, j - 1);
        reveal(i + 1, j);
        reveal(i + 1, j + 1);
    }
}

//: count
int count(int i, int j) {
    int total = 0;
    for (int r = i - 1; r <= i + 1; r++)
        for (int c = j - 1; c <= j + 1; c++)
            if (0 <= r && r < rows &&
                0 <= c && c < cols)
                total += mines[r][c];
    return total;
}

//: sweep
void sweep(void) {
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            if (shown[i][j] == HIDDEN)
                reveal(i, j);
}
