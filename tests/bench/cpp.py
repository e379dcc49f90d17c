import time

from tests.bench.figure import Figure, best_seconds
from tests.support.cpp import run_cpp
from tests.support.playground import run_own

SEARCH = """
int paths = 0;

void explore(GRID, int i, int j) {
    if (i < 0 || j < 0 || i >= SIDE || j >= SIDE || maze[i][j] != 0) return;
    if (i == SIDE - 1 && j == SIDE - 1) {
        paths++;
        return;
    }
    maze[i][j] = 2;
    explore(maze, i, j + 1);
    explore(maze, i + 1, j);
    explore(maze, i, j - 1);
    explore(maze, i - 1, j);
    maze[i][j] = 0;
}
"""
IN_C = f"""#include <stdio.h>
#define GRID int maze[SIDE][SIDE]
{SEARCH}
int main(void) {{
    int maze[SIDE][SIDE] = {{{{0}}}};
    explore(maze, 0, 0);
    printf("%d\\n", paths);
}}
"""
IN_CPP = f"""#include <iostream>
#include <vector>
using namespace std;
#define GRID vector<vector<int>> &maze
{SEARCH}
int main() {{
    vector<vector<int>> maze(SIDE, vector<int>(SIDE, 0));
    explore(maze, 0, 0);
    cout << paths << endl;
}}
"""


def seconds(run, source, paths, repeats):
    def once():
        ran = run(source)
        assert (ran.output, len(ran.boards)) == (f"{paths}\n", 1)

    return best_seconds(once, repeats, time.process_time)


def figures(tiny=False):
    side, paths, repeats = (3, 12, 1) if tiny else (5, 8512, 3)
    # Students ask the vector for its size, where C has a constant.
    sized = IN_CPP.replace("i >= SIDE || j >= SIDE", "i >= maze.size() || j >= maze[0].size()")
    c = seconds(run_own, f"#define SIDE {side}\n{IN_C}", paths, repeats)
    cpp = seconds(run_cpp, f"#define SIDE {side}\n{sized}", paths, repeats)
    name = f"All paths on the open {side}x{side} with a vector<vector<int>>, against C"
    yield Figure(name, cpp / c, "x", 2, f"{cpp:.2f} s against {c:.2f} s of CPU time")
