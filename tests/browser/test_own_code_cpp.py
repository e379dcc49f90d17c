"""C++ on the code page."""

from playwright.sync_api import expect

from tests.browser.test_compare_programs import sides, write
from tests.support.class_pages import join, start_class
from tests.support.code_page import CodePage
from tests.support.first_screen import MAX_CONTROLS, controls

COUNTDOWN = """\
#include <iostream>
using namespace std;
void down(int n, int &calls) {
    calls++;
    if (n > 0) down(n - 1, calls);
}
int main() {
    int calls = 0;
    down(3, calls);
    cout << "calls: " << calls << endl;
}"""
SOLUTION = """\
class Solution {
public:
    int depth(TreeNode* root) {
        if (!root) return 0;
        int left = depth(root->left), right = depth(root->right);
        return 1 + (left > right ? left : right);
    }
};"""
TOTAL = """\
int total(vector<int> &a, int i) { return i < a.size() ? a[i] + total(a, i + 1) : 0; }
int main() { vector<int> a = {1, 2}; total(a, 0); }"""


def test_pasted_cpp_runs_and_only_it_fetches_cpp(open_lab):
    lab = CodePage(open_lab("/code").page)
    fetched = []
    lab.page.context.on("request", lambda request: fetched.append(request.url.split("/")[-1]))
    lab.run_to_end('#include <stdio.h>\nint main(void) { puts("plain"); }')
    lab.prints("plain")
    assert "cpp.zip" not in fetched
    lab.run_to_end(COUNTDOWN)
    lab.prints("calls: 4")
    assert fetched.count("cpp.zip") == 1
    expect(lab.page.locator("#program-language option").first).to_have_text("C++ (guessed)")

    lab.run("#include <iostream>\nint main() {\n    std::cout << ;\n}")
    lab.blames("std::cout << ;", "not valid C++")
    lab.pick("Programming language", "c")
    lab.run()
    lab.blames("#include <iostream>", "Choose C++ as its language")


def test_a_judges_solution_is_called_and_reaches_a_replay_and_a_class(open_lab):
    lab = CodePage(open_lab("/code").page)
    lab.run(SOLUTION)
    expect(lab.page.get_by_label("The call, with values")).to_have_value(
        "Solution().depth([4, 2, 6, 1, 3])"
    )
    lab.page.get_by_label("The call, with values").fill("depth([3, 9, 20, null, null, 15])")
    lab.press("Add the call", "End")
    lab.shows(calls=9)
    expect(lab["output"]).to_have_text("3")
    trace = lab.download("Save trace")
    lab.page.reload()
    lab.holds("class Solution")

    teacher = start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.page.get_by_label("What the class sees").select_option("trace")
    teacher["trace-file"].set_input_files(trace)
    expect(student["code"].locator(".keyword", has_text="public")).to_be_visible()
    teacher.press("End")
    expect(student["output"]).to_have_text("3")


def test_an_exercise_takes_cpp_and_its_messages_come_translated(open_lab):
    lab = CodePage(open_lab("/exercises/count-trips?lang=zh").page)
    lab.press("C++")
    lab.holds("vector<int> &a")
    lab.press("检查")
    expect(lab["verdict"].locator("dd")).to_have_text(["trips([0, 0, 0, 0], 4, 0)", "4", "2"])
    assert len(controls(lab.page)) <= MAX_CONTROLS
    lab.page.locator(".cm-content").fill("int trips(int n) { cout << ; }")
    lab.press("检查")
    expect(lab["verdict"]).to_contain_text("这不是合法的 C++")


def test_cpp_is_compared_with_python_and_plotted(open_lab):
    lab = open_lab("/compare/programs")
    a, b = sides(lab)
    function = "def total(a, i):\n    return a[i] + total(a, i + 1) if i < len(a) else 0"
    write(a, f"{function}\ntotal([1, 2], 0)")
    write(b, TOTAL)
    lab.press("Run")
    lab.reports("Press Play")
    lab.press("End", "Plot against n")
    expect(lab["plot"].locator("tbody tr").nth(2)).to_have_text("34444")
