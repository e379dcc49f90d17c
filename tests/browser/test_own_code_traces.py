"""Whatever the page or the command writes opens in /replay, in a class, and for its followers."""

import gzip
import subprocess

from playwright.sync_api import expect

from tests.support.class_pages import join, start_class
from tests.support.code_page import CodePage
from tests.support.server import COMMAND

LONG = "n" * 2500
ARGUMENTS = ", ".join(f"a{n}" for n in range(20))
PROGRAMS = {
    "printing.py": 'print("墙" * 1500000)\nprint("🐭\\0" * 1200000)\nprint("the end")\n',
    "names.py": f"""# {"🐭" * 50_000}
class E{LONG}(Exception): pass
def f({LONG}, {ARGUMENTS}): pass
for _ in range(700): f(*["🐭" * 40] * 21)
print("the end")
raise E{LONG}
""",
    "names.c": f"""#include <stdio.h>
struct Two {{ int *a, *b; }};
void f(int *p{LONG}, struct Two two, {ARGUMENTS.replace("a", "int a")}) {{}}
int main(void) {{
    int {LONG} = 1, unset{LONG};
    struct Two two = {{&{LONG}, &{LONG}}};
    f(&{LONG}, two{", 1" * 20});
    puts("the end");
    return unset{LONG};
}}
""",
}


def test_every_writers_trace_opens_for_every_reader(open_lab, tmp_path):
    author, files = CodePage(open_lab("/code").page), []
    author.fill("Input", "7" * 100_001)
    for name, source in PROGRAMS.items():
        (tmp_path / name).write_text(source, encoding="utf-8")
        command = [*COMMAND, "run", name, "--json", "--trace", f"{name}.rltrace"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
        author.pick("Examples and drafts", "hanoi.py")
        author.page.locator("#program-file").set_input_files(tmp_path / name)
        author.holds(source[:8])
        author.run_to_end()
        author.prints("the end")
        author.wait_for_runtime()
        files += [tmp_path / f"{name}.rltrace", author.download("Save trace")]

    replay, teacher = open_lab("/replay"), start_class(open_lab)
    student = join(open_lab, teacher, "Ann")
    teacher.page.get_by_label("What the class sees").select_option("trace")
    for file in files:
        _head, *lines = gzip.decompress(file.read_bytes()).split(b"\n")
        assert max(map(len, lines)) < 1024 * 1024
        for reader in (replay, teacher):
            reader["trace-file"].set_input_files(file)
            expect(reader["output"]).to_be_empty()
        expect(student["output"]).to_be_empty()
        replay.press("End")
        teacher.press("End")
        for reader in (replay, teacher, student):
            expect(reader["output"]).to_contain_text("the end")
