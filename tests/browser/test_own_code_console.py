"""Programs that talk, draw, write files or go wrong, on the code page."""

import pytest
from playwright.sync_api import expect

from tests.support.code_page import CodePage

GAME = r"""#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int mine[5][5];
char show[5][5];
void open(int x, int y) {
    if (x < 0 || x > 4 || y < 0 || y > 4 || show[x][y] != '*' || mine[x][y]) return;
    show[x][y] = ' ';
    open(x, y + 1);
    open(x, y - 1);
}
int main(void) {
    int x, y;
    srand(time(NULL));
    for (int i = 0; i < 25; i++) show[i / 5][i % 5] = '*';
    mine[4][4] = 1;
    open(4, 4);
    printf("Game %d\n", rand() % 100000);
    while (printf("Row, column? "), scanf("%d,%d", &x, &y) == 2) {
        open(x - 1, y - 1);
        system("cls");
        printf("\033[32mOpened row %d\033[0m\n", x);
    }
    FILE *log = fopen("log.txt", "w");
    fprintf(log, "last %d", x);
    fclose(log);
    return 0;
}"""

COUNTDOWN = """import random
def count(n):
    return 0 if n == 0 else 1 + count(n - 1)
print("Roll", random.randrange(10**9))
while (text := input("How many? ")) != "q":
    print("Counted", count(int(text)))
"""

PAST_THE_END = r"""#include <stdio.h>
int row[2][2] = {{1, 2}, {3, 4}};
int main(void) {
    for (int j = 1; j <= 2; j++)
        printf("<%d>", row[0][j]);
}"""

BRANCHES = """import turtle
def branch(length):
    if length >= 40:
        turtle.forward(length)
        turtle.left(30)
        branch(length - 30)
        turtle.right(60)
        branch(length - 30)
        turtle.left(30)
        turtle.penup()
        turtle.backward(length)
        turtle.pendown()
turtle.left(90)
branch(100)
"""


class ConsolePage(CodePage):
    @property
    def field(self):
        return self.page.get_by_role("textbox", name="Program input")

    def waits(self):
        self.reports("Waiting for input")

    def answer(self, line):
        self.field.fill(line)
        self.field.press("Enter")


@pytest.fixture
def page(open_lab):
    return ConsolePage(open_lab("/code").page)


def test_a_game_is_played_by_typing_and_by_clicking(page):
    page.run(GAME)
    page.waits()
    page.prints("Row, column? ")
    expect(page.field).to_be_focused()
    page.answer("1,1")
    page.prints("Opened row 1")
    page.waits()
    expect(page["output"]).not_to_contain_text("Game")
    expect(page.page.get_by_label("Which numbers a click types")).to_have_value("1")
    page.page.mouse.move(*page.point(2, 3, (5, 5)))
    expect(page.page.locator(".click-typing")).to_contain_text("A click on (2, 3) types 3,4")
    page.page.mouse.click(*page.point(2, 3, (5, 5)))
    page.prints("Opened row 3")
    page.waits()
    page.press("No more input")
    page.says("has ended")
    page.page.get_by_label("The screen, or a file").select_option("log.txt")
    expect(page["output"]).to_have_text("last 3")
    page.press("Restart")
    expect(page["output"]).to_have_text("")


def test_an_earlier_prompt_is_answered_differently_in_the_same_game(page):
    page.fill("Input", "0")
    page.run(COUNTDOWN)
    page.waits()
    page.prints("How many? 0\nCounted 0")
    roll = page["output"].inner_text().split("\n")[0]
    page.answer("1")
    page.prints("Counted 1")
    page.waits()
    page.field.blur()
    page.keys("Shift+I")
    expect(page["output"]).not_to_contain_text("How many? 1")
    page.answer("2")
    played = f"{roll} How many? 0 Counted 0 How many? 2 Counted 2 How many?"
    expect(page["output"]).to_have_text(played)
    page.write(f"{COUNTDOWN}# mended")
    expect(page.button("Type them again")).to_be_visible()
    page.page.reload()
    page.press("Type them again")
    expect(page["output"]).to_have_text(played)
    page.run()
    page.waits()
    expect(page["output"]).not_to_contain_text(roll)
    page.run("from msvcrt import getwch\nwhile True: print(ord(getwch()))")
    expect(page.field).to_have_attribute("placeholder", "Press a key")
    expect(page.field).to_be_focused()
    page.keys("w")
    page.keys("ArrowUp")
    expect(page["output"]).to_have_text("0 48 w 119 ↑ 224 72")


def test_undefined_behaviour_stops_a_run_which_can_then_go_on(page):
    page.run_to_end(PAST_THE_END)
    expect(page["output"]).to_have_text("<2>")
    page.press("Continue anyway")
    expect(page["output"]).to_have_text("<2><3>")
    expect(page["warnings"]).to_contain_text("A compiler may differ")
    expect(page["warnings"].get_by_role("listitem")).to_contain_text(["Line 5:"])


def test_a_turtle_draws_stroke_by_stroke_and_a_stroke_leads_to_its_call(page):
    page.run_to_end(BRANCHES)
    drawing = page["drawing"]
    expect(drawing).to_have_accessible_name("The turtle's drawing. Strokes so far: 7.")
    box = drawing.bounding_box()
    page.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.75)
    expect(drawing).to_have_accessible_name("The turtle's drawing. Strokes so far: 1.")
    expect(page["stack"]).to_contain_text("branch(100)")


# Once `isHidden` is set, the tab is hidden and gets no frame until its program waits for input.
HIDDEN_TAB = """{
  const request = requestAnimationFrame;
  const held = [];
  Object.defineProperty(document, "hidden", { get: () => window.isHidden === true });
  window.requestAnimationFrame = (draw) => (window.isHidden ? held.push(draw) : request(draw));
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (!String(data).includes('"waiting"')) return;
        request((time) => {
          window.isHidden = false;
          for (const draw of held.splice(0)) draw(time);
        });
      });
    }
  };
}"""


def test_a_prompt_that_comes_before_the_first_frame_takes_the_focus(page):
    page.page.add_init_script(HIDDEN_TAB)
    page.page.reload()
    page.write("input()")
    page.wait_for_runtime()
    page.page.evaluate("window.isHidden = true")
    page.run()
    page.waits()
    expect(page.field).to_be_focused()
