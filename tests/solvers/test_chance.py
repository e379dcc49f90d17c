import pytest

from solvers.playground.programs import read_program

PROGRAMS = [
    "import random as r\nr.seed(1)\nx = r.randint(1, 6)  # chance\nprint(x)",
    "from random import *\nprint(choice('ab'))  # chance\nprint(len('ab'))",
    "import random\nclass A:\n  def __init__(self):\n    self.dice = random.Random()  # chance\n"
    "A().dice.random()  # chance",
    "from time import sleep, time\nsleep(1)\nstart = time()  # chance\nprint(start)",
    "from datetime import datetime\nprint(datetime.now())  # chance",
    "def time(id):\n  return id\nprint(time(1))",
    "def f(left):\n  for x in left:  # chance\n    f(left - {x})\nf(set('ab'))",
    "graph = {'a': {'b'}}\nfor x in graph['a']:  # chance\n  pass\nfor x in graph:\n  pass",
    "s = {'a'}\nfor x in sorted(s):\n  pass\nprint(s.pop())  # chance",
    "seen = set()\ngraph = {1: [2]}\nfor x in graph[1]:\n  if x not in seen:\n    seen.add(x)",
]
C_PROGRAM = """\
#include <stdlib.h>
#include <time.h>
#define ROLL (rand() % 6)
int clock_face(int time) { return time % 12; }
int main(void) {
    srand(time(NULL));  // chance
    int die = ROLL;  // chance
    return clock_face(die);
}
"""


@pytest.mark.parametrize(
    ("source", "language"), [*((each, "python") for each in PROGRAMS), (C_PROGRAM, "c")]
)
def test_a_listing_names_the_lines_that_hang_on_chance(source, language):
    lines = enumerate(source.split("\n"), 1)
    marked = tuple(number for number, line in lines if line.endswith(" chance"))
    assert read_program(source, language).listing.chance == marked
