"""What is refused, mistaken or undefined is named, with its line. Each case has it on line 2."""

import random
import re

import pytest

from solvers.c.errors import CodeError
from solvers.cpp.unit import translate
from solvers.tracing.listing import Listing
from tests.cpp.styles import STYLES
from tests.support.cpp import run_cpp

UNSUPPORTED = {
    "struct A {};\nstruct B : A {};": "Inheritance",
    "class A {};\nclass B final : public A {};": "Inheritance",
    "class A { public:\nvirtual int f() = 0; };": "A virtual function",
    "class A { public:\nvirtual ~A() {} };": "A virtual function",
    "\ntemplate <class T> T f(T x) { return x; }": "A template of your own",
    "struct A {\ntemplate <class T> void f(T x) {} };": "A template of your own",
    "\nvoid f(auto x) {} int main() { f(1); }": "A template of your own",
    "int main() {\ntry {} catch (...) {} }": "An exception",
    "int f(int n) {\nif (n) throw 1; }": "An exception",
    "\nnamespace mine {}": "A namespace of your own",
    "\nusing namespace std::chrono;": "namespace chrono",
    "int main() {\nunique_ptr<int> p; }": "std::unique_ptr",
    "struct N {\nstd::shared_ptr<N> next; };": "std::shared_ptr",
    "int main() {\nauto p = make_unique<int>(1); }": "std::make_unique",
    "int main() {\nlist<int> l; }": "std::list",
    "int main() {\nlist<pair<int, int>>::iterator l; }": "std::list",
    "\nvector<list<int>> next;": "std::list",
    "\nvoid f(const list<int> &l) {}": "std::list",
    "\nbitset<8> b;": "std::bitset",
    "int main() {\nbitset<8> b(5); }": "std::bitset",
    "int main() {\ncout << bitset<8>(5); }": "std::bitset",
    "const int N = 4; int main() {\nbitset<N + 1> b; }": "std::bitset",
    "void f() {} int main() {\nthread t(f); }": "std::thread",
    "int main() {\nauto t = chrono::steady_clock::now(); }": "std::chrono",
    "int main() {\nchrono::duration<double> d; }": "std::chrono",
    "int main() {\nchrono::milliseconds d(4); }": "std::chrono",
    "int main() {\nstd::mt19937 random(1); }": "std::mt19937",
    "\noptional<int> f() {}": "std::optional",
    "int main() {\nlong double x = 1; }": "long double",
    "typedef long double ld;\nld x;": "long double",
    "\n__int128 x;": "__int128",
    'int main() {\nauto s = L"a"; }': "A wide string",
    "void f(long) {}\nvoid f(long long) {}": "Overloading on long against long long",
    "int f(int); int f(int a) { return a; } int f(char) { return 1; }\nint (*p)(int) = f;": "A pointer to an overloaded",
    "struct A { int n; };\nint A::*p;": "A pointer to a member",
    "\nenum Big { X = 1LL << 40 };": "X = 1099511627776",
    "\nlong operator\"\"_k(unsigned long long n) { return n; }": "A literal of your own",
    "struct A {\nvoid *operator new(size_t n) { return 0; } };": "operator new",
    "struct A { int n;\nauto operator<=>(const A &) const = default; };": "operator<=>",
    "int main() { int a[2];\nfor each (int x in a) {} }": "for each",
    "int main() { switch (1) {\ncase 1 ... 5: break; } }": "case a ... b",
}  # fmt: skip
MISTAKES = {
    "\narray<int, 1000000000> a = {1};": "cannot have 1000000000 elements",
    '\nstring s[100000000] = {"a"};': "s cannot have 100000000 elements",
    "\nusing P0 = int;" + "".join(f"using P{n + 1} = pair<P{n}, P{n}>;" for n in range(40)): "nested too deeply",
    "int main() {\nint new = 1; }": "new is a keyword of C++",
    "int main() { vector<int> v;\nreturn v.size; }": "size is a function, so it needs brackets",
    "#include <iostream>\n#include <regex.hpp>": 'The header "regex.hpp" is not supported',
    "\n#include <iostrem>": 'The header "iostrem" is not supported',
    "#include <iostream>\nint main() { cout << 1; }": "Write std::cout, or put using namespace std;",
    "#include <iostream>\nint main() { std::cout << endl; }": "Write std::endl",
    "#include <string>\nint main() { string s; }": "Write std::string",
    "#include <vector>\nint main() { vector<int> v; }": "Write std::vector",
    "#include <iostream>\nusing namespace std\nint main() {}": "A ; seems to be missing",
    "int main() {\nint a = 1\nreturn a; }": "A ; seems to be missing",
    "int main() {\ncout << 1 << endl\ncout << 2; }": "A ; seems to be missing",
    "int main() {\nreturn 0 }": "A ; seems to be missing",
    "struct A { int n;\n}\nint main() {}": "A ; seems to be missing",
    "class A { int n;\n}\nA make() {}": "A ; seems to be missing",
    'int main() {\ncout >> "a"; }': "cout is for output",
    "int main() { int n;\nstd::cin << n; }": "cin is for input",
    'int main() {\ncout < "a"; }': "< cannot be used with",
    "int main() { int n;\ncin >> n >> endl; }": ">> cannot be used with",
    "int main() {\ncout << total; }": "total has not been declared",
    "int main() {\ncout << 1 << end1; }": "end1 has not been declared",
    "int main() {\nstring s; s.lenght(); }": "lenght",
    "int main() {\nString s; }": "String is not a type",
    "int main() {\nvector v; }": "vector needs its types",
    "int main() { if (1); return 1;\nelse return 2; }": "This else has no if",
    "int a;\nint a;": "a is declared twice",
    "struct A {};\nstruct A { int n; };": "A is declared twice",
    "void f() {}\nvoid f() {}": "f is declared twice",
    "void f(int &n) {} int main() {\nf(3); }": "No f that is known here takes (int)",
    "int f(int);\nint main() { return f(1); }": "f is declared, but its body is missing",
    "const int N = 3; int main() {\nN = 4; }": "N is const",
    "void f(const int n) {\nn--; }": "n is const",
    "void f(const int a[]) {\na[0] = 1; }": "a[0] is const",
    "struct N { int v; }; void f(const N *n) {\nn->v = 1; }": "n->v is const",
    "void f(const vector<vector<int>> &g) {\ng[0][0] = 1; }": "g[0][0] is const",
    "void f(const vector<int> &v) {\nv.push_back(1); }": "v is const",
    "struct A { int n; void f() const {\nn++; } };": "n is const",
    "int f(const map<int, int> &m) {\nreturn m[1]; }": "[] may add a key",
    "void g(string &s) {} void f(const string &s) {\ng(s); }": "g may change this argument",
}  # fmt: skip
UNDEFINED = {
    "string f() {} int main() {\nf(); }": "f ended without a return",
    "int &f() { int n = 1; return n; } int main() {\nreturn f(); }": "f refers to something that no longer exists",
    "int &f(int n) { return n; } int main() {\nreturn f(1); }": "f refers to something that no longer exists",
    "string &f() { string s; return s; } int main() { \nstring &r = f(); }": "f refers to something that no longer exists",
    "const int &f() { return 3; } int main() {\nreturn f(); }": "f refers to something that no longer exists",
    "int main() { int *p; { int n = 1; p = &n; }\nreturn *p; }": "n no longer exists",
    "struct N { int v; }; int main() { N *p = new N{1}; delete p;\nreturn p->v; }": "has been deleted",
    "int main() { int *p = new int[2];\np[2] = 1; }": "The index 2 is outside new int #1",
    "int main() { int *p = new int[2];\ndelete p; }": "What new[] gave needs delete[]",
    "int main() { int *p = new int;\ndelete[] p; }": "what new gave needs delete",
    "int main() { int *p = new int; delete p;\ndelete p; }": "deleted already",
    "int main() { int n;\ndelete &n; }": "delete needs what new gave",
    "int main() { int *p = new int;\nfree(p); }": "What new gave needs delete, and what malloc",
    "int main() { int *p = nullptr;\nint &r = *p; }": "This pointer is NULL",
    "int main() { int *p = new int;\nreturn *p; }": "is read before it is set",
    "int main() { int i = 0;\nreturn i++ + i; }": "C++ does not say which comes first",
    "int main() { int n = 0;\nreturn __builtin_ctz(n); }": "has no value at 0",
}  # fmt: skip


@pytest.mark.parametrize("source", [*UNSUPPORTED, *MISTAKES])
def test_a_program_that_cannot_run_is_told_why(source):
    with pytest.raises(CodeError) as refusal:
        run_cpp(source)
    named = re.escape(UNSUPPORTED.get(source, "")) + ".* is not supported here"
    wanted = named if source in UNSUPPORTED else f".*{re.escape(MISTAKES[source])}"
    assert re.match(f"Line 2: {wanted}", str(refusal.value))


@pytest.mark.parametrize("source", UNDEFINED)
def test_undefined_behaviour_is_stopped_and_explained(source):
    ran = run_cpp(source)
    assert UNDEFINED[source] in str(ran.error)
    assert ran.line == 2


def test_looking_ahead_does_not_double_the_work_at_each_level_of_a_type():
    assert (
        run_cpp(f"int main() {{ {'vector<' * 40}int{'>' * 40} v; cout << v.size(); }}").output
        == "0"
    )


def damaged(source, chance):
    """With a few tokens dropped, repeated, swapped, or taken from elsewhere in it."""
    tokens = re.findall(r'"[^"\n]*"|\w+|\s+|::|<<|>>|\S', source)
    places = [n for n, token in enumerate(tokens) if not token.isspace()]
    for _ in range(chance.choice([1, 1, 2])):
        at = chance.choice(places)
        alike = [n for n in places if tokens[n].isidentifier() == tokens[at].isidentifier()]
        other = tokens[chance.choice(alike)]
        tokens[at] = chance.choice(["", other, other, f"{tokens[at]} {other}"])
    return "".join(tokens)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_program_is_translated_or_refused_at_one_of_its_lines(seed):
    chance, refusals = random.Random(seed), []
    for source in list(STYLES.values()) * 2:
        text = damaged(source, chance)
        try:
            translate(Listing(text, ()))
        except CodeError as error:
            refusals.append((error.line, text))
    assert len(refusals) > len(STYLES)
    assert [text for line, text in refusals if not 1 <= line <= text.count("\n") + 1] == []


def run_files(first, second, shared=""):
    """Both units include a header, and the first has main."""
    head = '#include <iostream>\n#include "shared.h"\n'
    files = {"a.cpp": head + first, "b.cpp": head + second, "shared.h": f"#pragma once\n{shared}"}
    return run_cpp(files)


def test_files_share_a_header_and_may_repeat_a_constant():
    ran = run_files(
        "const int N = 4; int total = 2; int main() { std::cout << more({N}); }",
        "const int N = 4; int more(Box box) { return box.n * N + total; }",
        "struct Box { int n; }; extern int total; int more(Box);",
    )
    assert ran.output == "18"


@pytest.mark.parametrize(
    ("first", "second", "shared", "words"),
    [
        ("static int n;", "static int n;", "", "n is defined in a.cpp too"),
        ("const int N = 1;", "const int N = 2;", "", "N is defined in a.cpp too"),
        ("struct A { int n; };", "struct A { char c; };", "", "A is defined in a.cpp too"),
        ("static void f() {}", "static void f() {}", "", "f is defined in a.cpp too"),
        ("", "", "static int n;", "A static variable in a header"),
    ],
)
def test_a_name_that_two_files_would_each_keep_for_themselves_is_refused(
    first, second, shared, words
):
    with pytest.raises(CodeError, match=words):
        run_files(f"{first} int main() {{}}", second, shared)
