"""C++ on the code page."""

from playwright.sync_api import expect

from tests.support.code_page import CodePage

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
