"""Classes and lambdas, against g++."""

import pytest

from solvers.c.errors import CodeError
from solvers.cpp.unit import translate
from solvers.playground.project import Project
from tests.support.cpp import Judge, run_cpp

LOUD = """
struct Loud {
  int id;
  Loud() : id(0) { cout << "default "; }
  Loud(int id) : id(id) { cout << "make" << id << ' '; }
  Loud(const Loud &other) : id(other.id + 10) { cout << "copy" << id << ' '; }
  Loud &operator=(const Loud &o) { cout << "assign" << o.id << ' '; id = o.id; return *this; }
  ~Loud() { cout << "end" << id << ' '; }
};
"""

JUDGE = Judge({
"methods": """
class Counter {
 public:
  Counter(int start = 1);
  Counter &add(int by = 1);
  int get() const { return value; }
  int &at() { cout << "m"; return value; }
  const int &at() const { cout << "c"; return value; }
  static int made() { return count; }
  static const int LIMIT = 3;
  enum Mode { UP, DOWN };
  enum class Tone { LOW, HIGH };
 private:
  int value, marks[LIMIT] = {4, 5};
  static int count;
  friend int peek(const Counter &c);
};
int Counter::count = 0;
Counter early(7);
Counter::Counter(int start) : value(start) { count++; }
Counter &Counter::add(int by) { this->value += by + marks[2]; return *this; }
int peek(const Counter &c) { return c.value + c.marks[1]; }
int get() { return 99; }
int main() {
  Counter a, b(5), c{6}, d = 8, many[2];
  const Counter e;
  a.add().add(3).at()++;
  cout << a.get() << b.get() << c.get() << d.get() << many[1].get() << early.get() << e.at();
  int (*f)() = get;
  cout << Counter::made() << a.made() << a.LIMIT << Counter::DOWN << peek(b) << f();
  cout << (Counter::Tone::HIGH == Counter::Tone::LOW);
}""",
"constructors": """
struct Box {
  int w = 2, h = w * 3, area;
  string name = "box";
  vector<int> cells;
  int &total;
  Box(int &total) : Box(total, 4) { cout << "delegated"; }
  Box(int &total, int w) : cells(3, w), area(w * h), w(w), total{total} { total += area; }
};
struct Point { int x = 1, y = 2; };
struct Plain { int a, b; Plain() = default; explicit Plain(int a) : a(a), b() {} };
struct Line { Point from, to{5, 6}; Plain p{3}; };
struct Ring { Ring *next; int v; Ring(int v) : next(this), v(v) {}
  Ring(const Ring &o) : Ring(o.v + 1) {} int get() { return next->v; } };
struct Either { union { int i; char c; }; Either() { i = 65; } };
int main() {
  int total = 0;
  Box a(total), b(total, 1);
  cout << a.h << a.area << a.name << a.cells[2] << total;
  Point p, q{7}, r = {8, 9}, grid[2][2], *heap = new Point;
  Line l;
  Plain zero = Plain();
  cout << p.y << q.x << q.y << r.y << grid[1][1].y << heap->x << l.to.y << l.p.a << l.p.b << zero.a;
  Ring ring(4), second = ring, third(second);
  cout << second.get() << third.get() << Either().i;
  cout << ring.get() << Ring(5).get() << (new Ring(6))->get();
}""",
"lifetimes": LOUD + """
struct Both { Loud a, b; Both() : b(2), a(1) { cout << "both "; } ~Both() { cout << "~both "; } };
Loud make(int n) { Loud local(n); return local; }
Loud fresh() { return Loud(7); }
void look(const Loud &l) { cout << "look "; }
void take(Loud l) { cout << "take "; }
Loud same(Loud a, Loud b) { a.id++; return a; }
void down(int n) { Loud here(n); if (!n) return; down(n - 1); }
int main() {
  { Both x; Both y = x; y = x; }
  Loud a = make(3), b = fresh();
  look(4); look(Loud(5)); take(a); take(Loud(6));
  a = b; a = 8;
  Loud(9);
  cout << same(a, 2).id << "! ";
  void (*through)(Loud) = take;
  through(b);
  for (int i = 0; i < 3; i++) { Loud turn(i); if (i == 0) continue; break; }
  down(2);
  Loud row[2] = {1, 2}, *one = new Loud(4), *several = new Loud[2];
  delete one; delete[] several;
  const Loud &kept = Loud(12);
  cout << "last ";
}""",
"containers": LOUD + """
int main() {
  vector<Loud> v;
  v.push_back(Loud(1)); v.emplace_back(2); v.push_back(v[0]);
  cout << "| "; v.pop_back();
  vector<Loud> w = v, three(2);
  for (Loud each : w) cout << each.id;
  w.clear();
  cout << "| ";
}""",
"operators": """
class Vec {
  int x, y;
 public:
  Vec(int x = 0, int y = 0) : x(x), y(y) {}
  Vec operator+(const Vec &o) const { return Vec(x + o.x, y + o.y); }
  Vec operator-() const { return {-x, -y}; }
  Vec operator-(Vec o) const { return *this + -o; }
  Vec &operator+=(const Vec &o) { return *this = *this + o; }
  Vec &operator++() { ++x; return *this; }
  Vec operator++(int) { Vec old = *this; ++*this; return old; }
  bool operator==(const Vec &o) const;
  bool operator!=(const Vec &o) const { return !(*this == o); }
  int &operator[](int i) { return i ? y : x; }
  int operator()(int k) const { return k * x; }
  explicit operator bool() const { return x || y; }
  friend Vec operator*(int k, const Vec &v) { return Vec(k * v.x, k * v.y); }
  friend ostream &operator<<(ostream &out, const Vec &v);
};
bool Vec::operator==(const Vec &o) const { return x == o.x && y == o.y; }
ostream &operator<<(ostream &out, const Vec &v) { return out << '(' << v.x << ',' << v.y << ')'; }
struct Metres { double n; operator double() const { return n; } };
int main() {
  Vec a(1, 2), b = 2 * a + 1;
  a += b; a++; ++a;
  cout << a << b - a << (a != b) << a(3) << a[1] << !a << (Vec() ? "y" : "n");
  int whole = Metres{2.5};
  cout << whole;
}""",
"tree": """
class Tree {
 public:
  Tree() : root(nullptr) {}
  Tree(const Tree &o) : root(clone(o.root)) {}
  Tree &operator=(Tree o) { Node *old = root; root = o.root; o.root = old; return *this; }
  ~Tree() { delete root; }
  void insert(int v) { Node *added = new Node(v); if (root) root->insert(added);
    else root = added; }
  int height() const { return root->height(); }
 private:
  struct Node {
    int v; Node *left = nullptr, *right = nullptr;
    Node(int v) : v(v) {}
    ~Node() { delete left; delete right; cout << v; }
    void insert(Node *n) { Node *&side = n->v < v ? left : right;
      if (side) side->insert(n); else side = n; }
    int height() { return 1 + max(left ? left->height() : 0, right ? right->height() : 0); }
  };
  Node *root;
  static Node *clone(Node *n);
};
Tree::Node *Tree::clone(Node *n) {
  if (!n) return nullptr;
  Node *c = new Node(n->v); c->left = clone(n->left); c->right = clone(n->right);
  return c;
}
struct List { struct Node { char c; } head{'x'}; };
int main() {
  Tree t, u;
  for (int v : {4, 2, 6, 1}) t.insert(v);
  u = t; u.insert(0);
  List::Node n{'y'};
  cout << t.height() << u.height() << List().head.c << n.c;
}""",
"comparators": """
struct Job { int cost; string name; bool operator<(const Job &o) const { return cost < o.cost; } };
struct Longer { bool operator()(const Job &a, const Job &b) const {
  return a.name.size() > b.name.size(); } };
class Solution {
  static bool dearer(Job &a, Job &b) { return a.cost > b.cost; }
  int pivot = 2;
 public:
  void show(vector<Job> &v) { for (auto &j : v) cout << j.name << ' '; }
  void run(vector<Job> v) {
    sort(v.begin(), v.end()); show(v);
    sort(v.begin(), v.end(), Longer()); show(v);
    sort(v.begin(), v.end(), dearer); show(v);
    sort(v.begin(), v.end(), [this](const auto &a, const auto &b) {
      return a.cost % pivot < b.cost % pivot; });
    show(v);
    auto cheaper = [](const Job &a, const Job &b) { return a.cost > b.cost; };
    priority_queue<Job, vector<Job>, decltype(cheaper)> q(cheaper);
    priority_queue<Job, vector<Job>, Longer> r;
    set<Job> s;
    for (Job &j : v) { q.push(j); r.push(j); s.insert(j); }
    cout << q.top().name << r.top().name << s.begin()->name;
  }
};
int main() { Solution().run({{3, "c"}, {1, "aaa"}, {2, "bb"}}); }""",
"captures": LOUD + """
auto adder(int n) { return [n](int x) { return x + n; }; }
struct Sum { int total = 0; void add(int n) { auto go = [&] { total += n + twice(n); }; go(); }
  int twice(int n) { return 2 * n; } };
int main() {
  int a = 1, b = 2, unset, n = 3;
  const int K = 5;
  auto copy = [=] { int unset = K; return a + b + unset; };
  auto ref = [&] { return ++a + b; };
  auto mixed = [=, &b](int by = 2) { b += a * by; };
  auto count = [a, next = b * 10]() mutable { return a++ + next++; };
  a = 10; mixed();
  cout << copy() << ' ' << ref() << ' ' << count() << ' ';
  auto again = count;
  cout << count() << again() << a << b << adder(3)(4);
  int table[n], fixed[2] = {1, 2};
  [&] { table[2] = 8; [&] { table[1] = a; }(); }();
  cout << table[2] << table[1] << [fixed] { return fixed[1]; }();
  Sum s; s.add(2);
  int (*plain)(int) = [](int x) { return -x; };
  cout << s.total << plain(3);
  Loud l(1);
  { auto holds = [l] { return l.id; }; cout << holds(); }
}""",
"recursive lambdas": """
int again(const function<int(int)> &f, int x) { return f(f(x)); }
int square(int x) { return x * x; }
struct Plus { int n; int operator()(int x) { return x + n; } };
int main() {
  function<int(int)> fib = [&](int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); };
  vector<int> path;
  function<void(int, string)> walk;
  cout << !walk << (walk == nullptr);
  walk = [&](int n, string s) {
    if (!n) { cout << s << path.size() << ' '; return; }
    path.push_back(n); walk(n - 1, s + "a"); path.pop_back(); walk(n - 1, s + "b");
  };
  walk(2, "");
  auto fact = [&](auto &&self, int n) -> long long { return n ? n * self(self, n - 1) : 1; };
  auto gcd = [](auto self, int a, int b) { if (!b) return a; return self(self, b, a % b); };
  cout << fib(7) << fact(fact, 12) << gcd(gcd, 12, 18) << again(square, 3) << again(Plus{2}, 1);
  vector<function<int()>> later;
  for (int i = 0; i < 3; i++) later.push_back([i] { return i * i; });
  for (auto &f : later) cout << f();
}""",
})  # fmt: skip


@pytest.mark.parametrize("name", JUDGE.programs)
def test_a_program_prints_what_it_does_under_gpp(name):
    JUDGE.check(name)


def frames_of(ran):
    return [ran.listing.outline[call[2]].name for call in ran.calls]


@pytest.mark.parametrize(
    ("source", "frames"),
    [
        ("struct S { int go(int n) { return n ? go(n - 1) : 0; } }; int main() { S().go(1); }",
         ["go", "go"]),
        ("int main() { function<void(int)> f = [&](int n) { if (n) f(n - 1); }; f(1); }",
         ["f", "f"]),
        ("int main() { auto f = [](auto &&s, int n) -> void { if (n) s(s, n - 1); }; f(f, 1); }",
         ["f", "f"]),
        ("struct N { N *p; N(int n) : p(n ? new N(n - 1) : 0) {} }; int main() { N n(1); }",
         ["N", "N"]),
        ("struct N { N *p; ~N() { delete p; } }; int main() { N n{new N{}}; }", ["~N", "~N"]),
    ],
)  # fmt: skip
def test_recursion_through_a_method_or_a_lambda_counts(source, frames):
    ran = run_cpp(source)
    assert (ran.error, frames_of(ran)) == (None, frames)
    assert translate(Project.of_source(source, "c").listing).recurses


def test_methods_of_one_name_are_told_apart_by_their_class():
    ran = run_cpp("struct A { void f() {} }; struct B { A a; void f() { a.f(); } };"
                  "int main() { B().f(); }")  # fmt: skip
    assert frames_of(ran) == ["B::f", "A::f"]


def test_this_is_an_argument_where_it_is_what_changes():
    ran = run_cpp("struct N { N *next; int size() { return next ? 1 + next->size() : 1; } };"
                  "int main() { (new N{new N{}})->size(); }")  # fmt: skip
    assert ran.listing.outline[0].params == ("this",)
    assert ran.calls[0][3] != ran.calls[1][3]


def test_a_destructor_is_called_from_the_line_where_its_object_ends():
    ran = run_cpp("struct A { ~A() {} };\nint main() {\n{ A a;\n}\n}")
    assert [call[1] for call in ran.calls] == [4]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("struct N { int v; }; int main() { N *p = new N{1}; delete p; return p->v; }",
         "has been deleted"),
        ("struct B { int *p = new int; ~B() { delete p; } }; int main() { B a, b = a; }",
         "deleted already"),
        ("struct A { int v; void f() { delete this; v = 2; } }; int main() { (new A)->f(); }",
         "this refers to something that no longer exists"),
        ("struct A { void f() {} }; int main() { A *p = nullptr; p->f(); }", "NULL"),
        ("auto make(int n) { return [&] { return n; }; } int main() { make(2)(); }",
         "n refers to something that no longer exists"),
        ("int main() { function<int()> f; { int k = 3; f = [&] { return k; }; } f(); }",
         "k refers to something that no longer exists"),
        ("int main() { function<int()> f; f(); }", "empty"),
        ("int main() { function<int()> f = [=] { return f(); }; }", "Capture it with &"),
        ("struct A { int v; A() {} }; int main() { A a; return a.v; }", "before it is set"),
        ("struct A { A(int) {} }; int main() { A a; }", "no constructor that takes no arguments"),
        ("struct A { A() {} A(const A &) = delete; }; int main() { A a, b = a; }", "= delete"),
    ],
)  # fmt: skip
def test_a_fault_is_stopped_and_explained(source, said):
    assert said in str(run_cpp(source).error)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("class A { int v; }; int main() { A a; a.v = 1; }", "v is not public"),
        ("class A { void f() {} }; int main() { A().f(); }", "f is not public"),
        ("struct A { void f(); }; int main() { A().f(); }", "its body is missing"),
        ("struct A {}; int main() { A().f(); }", "A has no member f"),
        ("struct A {}; void A::f() {}", "A declares no f"),
        ("struct A { int v; static int f() { return v; } };", "v is not static"),
        ("struct A { static int n; void f() { n++; } };", "A::n needs a definition"),
        ("struct A { void f() { auto p = f; } };", "cannot be passed as a function"),
        ("struct A { int f(); }; int main() { A a; return a.f; }", "call it with brackets"),
        ("class A {}\nint main() {}", "A ; seems to be missing"),
        ("int main() { [](this auto &&self) {}; }", "A parameter marked this"),
        ("struct A { A(A &&) {} };", "A move constructor"),
        ("int main() { int n = 1; [] { return n; }; }", "n belongs to the function around"),
        ("int main() { auto f = [](auto x) {}; f(1); f(2.0); }", "two different types"),
        ("int main() { auto f = [](auto s) { return s(s); }; f(f); }", "before its return type"),
    ],
)
def test_a_mistake_is_refused_by_name(source, said):
    with pytest.raises(CodeError, match=f"Line 1: .*{said}"):
        run_cpp(source)
