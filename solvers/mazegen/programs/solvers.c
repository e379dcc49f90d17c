// The builders in C. The page shows each part, less its role comments.

//: backtracker
void carve(int i, int j) {  // role: recursive
    int steps[4][2];
    maze[i][j] = 0;  // role: dig
    ways(steps);  // role: call
    for (int k = 0; k < 4; k++) {  // role: loop
        int di = steps[k][0], dj = steps[k][1];
        if (is_rock(i + 2 * di, j + 2 * dj)) {  // role: call
            maze[i + di][j + dj] = 0;  // role: dig
            carve(i + 2 * di, j + 2 * dj);  // role: recursive-call
        }
    }
}

bool is_rock(int i, int j) {  // role: helper
    if (0 < i && i < rows - 1 &&
        0 < j && j < cols - 1)
        return maze[i][j] == 2;
    return false;
}

void ways(int steps[4][2]) {  // role: helper shuffle
    int di[4] = {0, 1, 0, -1};
    int dj[4] = {1, 0, -1, 0};
    double lot[4];
    for (int k = 0; k < 4; k++)
        lot[k] = dice();
    for (int k = 0; k < 4; k++) {
        int place = 0;
        for (int other = 0; other < 4; other++)
            place += lot[other] < lot[k];
        steps[place][0] = di[k];
        steps[place][1] = dj[k];
    }
}

//: division
void divide(int i, int j, int h, int w) {  // role: recursive
    if (h < 3 || w < 3)  // role: size-test base-case
        return;  // role: return
    if (h > w) {  // role: shape-test
        int r = pick(i + 1, i + h - 2);  // role: call
        for (int c = j; c < j + w; c++)  // role: loop
            maze[r][c] = 2;  // role: wall
        maze[r][pick(j, j + w - 1)] = 0;  // role: call door
        divide(i, j, r - i, w);  // role: recursive-call
        divide(r + 1, j, i + h - r - 1, w);  // role: recursive-call
    } else {
        int c = pick(j + 1, j + w - 2);  // role: call
        for (int r = i; r < i + h; r++)  // role: loop
            maze[r][c] = 2;  // role: wall
        maze[pick(i, i + h - 1)][c] = 0;  // role: call door
        divide(i, j, h, c - j);  // role: recursive-call
        divide(i, c + 1, h, j + w - c - 1);  // role: recursive-call
    }
}

int pick(int first, int last) {  // role: helper choose
    int choices = (last - first) / 2 + 1;
    return first + 2 * (int)(dice() * choices);
}

//: dice
/* The Mersenne Twister, seeded as Python seeds it, so that a seed builds the same maze. */
unsigned twister[624];
int drawn = 624;

void seed_dice(unsigned seed) {
    twister[0] = 19650218;
    for (int k = 1; k < 624; k++)
        twister[k] = 1812433253u * (twister[k - 1] ^ twister[k - 1] >> 30) + k;
    for (int turn = 0, k = 1; turn < 1247; turn++) {
        unsigned mixed = twister[k - 1] ^ twister[k - 1] >> 30;
        if (turn < 624)
            twister[k] = (twister[k] ^ mixed * 1664525u) + seed;
        else
            twister[k] = (twister[k] ^ mixed * 1566083941u) - k;
        if (++k == 624) {
            twister[0] = twister[623];
            k = 1;
        }
    }
    twister[0] = 0x80000000u;
}

unsigned draw_bits(void) {
    int k = drawn % 624;
    unsigned y = (twister[k] & 0x80000000u) | (twister[(k + 1) % 624] & 0x7fffffffu);
    y = twister[k] = twister[(k + 397) % 624] ^ y >> 1 ^ (y & 1 ? 0x9908b0dfu : 0);
    drawn = k + 1;
    y ^= y >> 11;
    y ^= y << 7 & 0x9d2c5680u;
    y ^= y << 15 & 0xefc60000u;
    return y ^ y >> 18;
}

double dice(void) {
    double high = draw_bits() >> 5;
    double low = draw_bits() >> 6;
    return (high * 67108864 + low) / 9007199254740992;
}
