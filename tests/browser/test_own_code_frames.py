"""What the stack, the code and the narration say of a program that is more than a grid."""

from playwright.sync_api import expect

from tests.support.code_page import CodePage

SHARED = """def collect(n, seen=[]):
    seen.append(n)
    return collect(n - 1) if n else seen
collect(2)"""

CLOSURE = """def count(n):
    total = 0
    def walk(k):
        nonlocal total
        total += 1
        if k:
            walk(k - 1)
    walk(n)
    return total
count(2)"""

CACHED = """from functools import cache
@cache
def ways(n):
    return 1 if n < 2 else ways(n - 1) + ways(n - 2)
ways(5)"""

GENERATOR = """def flatten(x):
    if isinstance(x, list):
        for y in x:
            yield from flatten(y)
    else:
        yield x
print(list(flatten([1, [2, 3]])))"""

RAISING = """def seek(n):
    if n == 0:
        raise ValueError("none")
    return seek(n - 1)
try:
    seek(2)
except ValueError:
    print("caught")"""

TWO_CALLS = """def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
fib(3)"""

RESULT = """def perms(items):
    if not items:
        return [[]]
    return [[x] + rest for x in items for rest in perms([y for y in items if y != x])]
result = perms([1, 2, 3])"""

POINTERS = """void add(int *sum, int *items, int n) {
    if (n == 0) return;
    *sum += items[0];
    add(sum, items + 1, n - 1);
}
int main(void) {
    int total = 0, numbers[] = {5, 7, 9};
    add(&total, numbers, 3);
}"""


class FramesPage(CodePage):
    def load(self, source):
        self.run_to_end(source)
        self.reports("Finished")
        self.press("Restart")

    def step_to(self, words):
        for _ in range(40):
            self.press("Step")
            self.next_frame()
            if words in self["narration"].inner_text():
                return
        raise AssertionError(f"The narration never said {words!r}")

    def frame(self, title):
        return self["stack"].locator(".frame", has=self.page.locator(".title", has_text=title))


def test_frames_share_a_list_and_a_closure_changes_its_owners_variable(open_lab):
    lab = FramesPage(open_lab("/code").page)
    lab.load(SHARED)
    lab.step_to("0 is added to seen")
    expect(lab["stack"].locator(".variable", has_text="seen")).to_have_text(
        ["seen=[2, 1, 0] #1"] * 3
    )
    expect(lab["stack"].locator(".shared")).to_have_count(3)

    lab.load(CLOSURE)
    lab.step_to("walk(0) returns")
    expect(lab.frame("count(2)")).to_contain_text("total=3")

    lab.load(RESULT)
    lab.press("Step", "Step")
    expect(lab.board).to_be_hidden()
    expect(lab["tree"]).to_be_visible()
    expect(lab["stack"]).to_contain_text("result = □")
    expect(lab["stack"].locator(".variable", has_text="result")).to_have_count(0)
    lab.press("End")
    expect(lab["stack"]).to_contain_text("result=[[1, 2, 3], [1, 3, 2]")


def test_each_way_of_leaving_a_frame_has_its_own_words(open_lab):
    lab = FramesPage(open_lab("/code").page)
    lab.load(CACHED)
    lab.step_to("cache")
    lab.says("ways(1) finds its answer in the cache, and gives 1 to ways(3).")
    expect(lab.frame("ways(1)")).to_contain_text("1 from the cache")
    expect(lab.frame("ways(3)")).to_contain_text("2 + 1")

    lab.load(GENERATOR)
    lab.step_to("flatten(2) yields 2")
    expect(lab.frame("flatten(2)")).to_contain_text("yielded 2")
    lab.step_to("resumes flatten(2)")
    lab.shows(depth=3, calls=4)

    lab.load(RAISING)
    for call, caller in [("seek(0)", "seek(1)"), ("seek(1)", "seek(2)"), ("seek(2)", "<module>")]:
        lab.step_to(f"ValueError('none') ends {call} with no value, and passes to {caller}")
        expect(lab.frame(call)).to_contain_text("raised ValueError('none')")


def test_a_frame_shows_the_work_that_waits_and_what_its_pointers_point_at(open_lab):
    lab = FramesPage(open_lab("/code").page)
    lab.load(TWO_CALLS)
    lab.step_to("calls fib(2)")
    expect(lab.frame("fib(3)")).to_contain_text("return □ + fib(1)")
    lab.step_to("fib(2) returns 1")
    expect(lab.frame("fib(3)").locator(".filled")).to_have_text("1")
    lab.press("Step")
    expect(lab.frame("fib(3)")).to_contain_text("return 1 + □")
    lab.next_frame()
    assert "".join(lab["code"].locator(".is-now").all_inner_texts()) == "fib(n - 2)"

    lab.load(POINTERS)
    lab.step_to("numbers + 2, 1), and waits")
    expect(lab["stack"].locator(".now")).to_contain_text("sum→total: 12")
    expect(lab["stack"].locator(".now")).to_contain_text("items→numbers[2]: 9")
    expect(lab.frame("main()")).to_contain_text("total=12")
