"""C++ as a language of `run`, `check` and the plot."""

import subprocess

import pytest

from solvers.c.errors import CodeError
from solvers.exercises import judging
from solvers.exercises.built_in import EXERCISES
from solvers.exercises.exercise import public_form
from solvers.i18n import Message
from solvers.playground import checking, counting, programs
from solvers.playground.job import Job
from solvers.playground.project import Project
from solvers.tracing import events
from solvers.tracing.environment import Environment
from tests.support.server import COMMAND
from webapp.cli.program_files import open_program

SOLUTION = """\
/** struct TreeNode { int val; TreeNode *left; TreeNode *right; }; */
class Solution {
    int calls = 0;
    void hidden(int n) {}
public:
    int depth(TreeNode* root) {
        return root ? 1 + max(depth(root->left), depth(root->right)) : 0;
    }
    TreeNode* flip(TreeNode* root) {
        if (!root) return nullptr;
        return new TreeNode(root->val, flip(root->right), flip(root->left));
    }
    ListNode* twice(ListNode* head) {
        if (!head) return NULL;
        ListNode spare(head->val, twice(head->next)), *first = new ListNode(head->val);
        first->next = new ListNode;
        *first->next = spare;
        return first;
    }
    vector<vector<int>> pairs(vector<int>& nums, int step = 1) {
        vector<vector<int>> found;
        for (int n : nums) found.push_back({n, n + step});
        return found;
    }
    vector<string> ends(string s, char mark) { return {s.substr(0, 1) + mark, ""}; }
    bool has(const vector<vector<char>>& board, char c) { return board[1][0] == c; }
    void clear(vector<vector<int>>& grid) { grid[0][1] = 0; }
    map<int, pair<int, bool>> table(int n) { return {{n, {n, true}}}; }
};"""


def output_of(project, call=None):
    if call:
        project = project.with_file(*programs.with_call(project, call))
    trace = []
    programs.read_project(project).run(Job(trace.extend))
    assert trace[-1][2] == "done", trace[-1]
    return "".join(event[2] for event in trace if event[0] == events.OUTPUT).strip()


def in_cpp(source):
    return Project.of_source(source, "cpp")


def offered(source):
    with pytest.raises(programs.NoEntryError) as refusal:
        programs.read_project(in_cpp(source))
    return refusal.value.calls


@pytest.mark.parametrize(
    ("call", "printed"),
    [
        ("Solution().depth([3,9,20,null,null,15,7])", "3"),
        ("depth([])", "0"),
        ("depth(root = [1, None, 2])", "2"),
        ("flip({1, 2, nullptr, 3})", "[1, null, 2, null, 3]"),
        ("twice([1, 2])", "[1, 1, 2, 2]"),
        ("pairs([1, 5])", "[[1, 2], [5, 6]]"),
        ("pairs({}, 2 + 3);", "[]"),
        ("""ends("a, b", '!')""", '["a!", ""]'),
        ("""has([["a"], ["b"]], "b")""", "true"),
        ("clear({{1, 2}, {3, 4}})", "[[1, 0], [3, 4]]"),
        ("table(4)", "[[4, [4, true]]]"),
    ],
)
def test_a_judges_solution_is_called_and_its_result_printed(call, printed):
    assert output_of(in_cpp(SOLUTION), call) == printed


def test_every_offered_call_runs_and_none_is_private():
    calls = offered(SOLUTION)
    assert len(calls) == 8
    assert "Solution().depth([4, 2, 6, 1, 3])" in calls
    assert all(output_of(in_cpp(SOLUTION), call) for call in calls)


def test_the_function_that_nothing_calls_is_offered_first():
    source = """void go(vector<int> &nums, int i, vector<int> &path);
    int total(vector<int> nums) { vector<int> path; go(nums, 0, path); return path.size(); }
    void go(vector<int> &nums, int i, vector<int> &path) {
        auto add = [&](int n) { path.push_back(n); };
        if (i < nums.size()) { add(nums[i]); go(nums, i + 1, path); }
    }"""
    assert offered(source) == ["total({1, 2, 3, 5})", "go({1, 2, 3, 5}, 0, {})"]


@pytest.mark.parametrize(
    "node",
    [
        "struct Node { Node *next; int data; };",
        "struct Node { int data; Node *next; Node(int d) : data(d), next(nullptr) {} };",
        "class Node { public: int data = 0; Node *next = nullptr; };",
    ],
)
def test_a_programs_own_nodes_are_built_from_a_list(node):
    source = f"{node}\nint sum(Node *n) {{ return n ? n->data + sum(n->next) : 0; }}"
    assert output_of(in_cpp(source), "sum([1, 2, 4])") == "7"


@pytest.mark.parametrize("call", ["sum({1, 2}, 2)", "sum((int[]){1, 2}, 2)"])
def test_plain_c_takes_a_list_in_either_spelling(call):
    source = "int sum(int a[], int n) { return n ? a[0] + sum(a + 1, n - 1) : 0; }"
    assert output_of(in_cpp(source), call) == "3"


@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ('int *p = malloc(4), new = 2; *p = new; printf("%d", *p);', "2"),
        ("""printf("%d", (int)sizeof('a'));""", "1"),
        ('printf("%d", (int)sizeof(1 < 2));', "1"),
        ('auto half = 2.5; printf("%d", (int)(half * 2));', "5"),
        ('printf("%d", (int)(abs(-2.5) * 2));', "5"),
        ('\n#ifdef __cplusplus\nputs("C++");\n#endif\n', "C++"),
    ],
)
def test_c_in_a_cpp_file_runs_loosely_but_with_the_meaning_of_cpp(body, printed):
    source = f"#include <stdio.h>\n#include <stdlib.h>\nint main() {{ {body} }}"
    assert output_of(in_cpp(source)) == printed


@pytest.mark.parametrize(
    ("source", "language", "reason"),
    [
        ("int main() { int x = ; }", "cpp", "not valid C++"),
        ("#include <unheard>\nint main() {}", "cpp", "is not supported"),
        ("#include <iostream>\nint main() {}", "c", "Choose C++"),
    ],
)
def test_an_error_names_the_right_language(source, language, reason):
    with pytest.raises(CodeError) as refusal:
        programs.read_program(source, language)
    assert reason in str(refusal.value)


def test_a_folder_of_several_programs_asks_which_to_run(tmp_path):
    texts = {"twice.h": "void twice(int &n);", "twice.cc": "void twice(int &n) { n *= 2; }"}
    for name, first in (("a.cpp", 2), ("b.cxx", 5)):
        body = f"int n = {first}; twice(n); std::cout << n;"
        texts[name] = f'#include <iostream>\n#include "twice.h"\nint main() {{ {body} }}'
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(programs.SeveralMainsError, match=r"a\.cpp, b\.cxx"):
        programs.read_project(open_program([str(tmp_path)], None).project)
    assert output_of(open_program([str(tmp_path)], "b.cxx").project) == "10"


def test_cpp_that_lost_its_line_breaks_is_repaired():
    damaged = (
        "#include <iostream>#include <vector>using namespace std;// 计数vector<vector<int>> rows；"
        "void add(int n){if(n==0)return;rows.push_back({n, 1});// 递归cout<<n;add(n-1);}"
        "int main(){add(2);for(auto &row:rows){std::cout<<“,”<<row[0];}return 0;}"
    )
    _, mended = programs.repair_of(in_cpp(damaged), None)
    assert output_of(in_cpp(mended)) == "21,2,1"


@pytest.mark.parametrize("main", ["", "int main() { vector<int> v = {1}; cout << sum(v, 0); }"])
def test_the_plot_gives_a_list_to_a_reference(main):
    source = "int sum(vector<int> &a, int i) { return i < a.size() ? a[i] + sum(a, i + 1) : 0; }\n"
    program, line = counting.prepare(in_cpp(source + main), "sum(shuffled(n), 0)", 6)
    assert counting.count(program, line, Environment(), 100) == counting.Count("done", 7, 7)


def test_check_my_solver_takes_a_solver_in_cpp():
    skeleton = checking.skeleton("reveal", "c", "").replace("int j) {", "int j) { auto &k = i;", 1)
    difference = next(checking.check(in_cpp(skeleton)))
    assert "C++" not in difference.reason.localize()
    assert "auto &k" in difference.source


def test_the_command_checks_an_answer_in_cpp(tmp_path):
    answer = tmp_path / "paint.cpp"
    answer.write_text(EXERCISES["paint"].model_answers["cpp"])
    done = subprocess.run([*COMMAND, "check", "paint", answer], capture_output=True, check=True)
    assert done.stdout.strip() == b"Passed."


def test_a_maze_exercise_takes_the_library_with_no_heading():
    exercise = EXERCISES["all-paths"]
    form = public_form(exercise, Message.localize)
    answer = exercise.model_answers["cpp"].replace("{", "{ vector<int> at = {i, j};", 1)
    assert judging.check(form | {"cases": form["cases"][:4]}, answer, "cpp").passed
