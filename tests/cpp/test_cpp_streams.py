import pytest

from solvers.c.errors import CodeError
from solvers.cpp.unit import translate
from tests.support.console import Console
from tests.support.cpp import Judge, run_cpp

PROGRAMS = {
    "formats": r"""
        int main() {
            cout << setw(6) << 42 << '|' << left << setw(6) << "ab" << '|' << 7 << endl;
            cout << right << setfill('0') << setw(2) << 5 << ':' << setw(2) << 123 << endl;
            cout << internal << setw(7) << -12 << showpos << setw(6) << 3.5 << 4u << noshowpos;
            cout << setfill(' ') << right << '\n' << 1e6 << ' ' << 100000.0 << ' ' << 1.0 / 3;
            cout << ' ' << 0.1f << setprecision(10) << ' ' << 0.1f << ' ' << -0.0 << endl;
            cout << fixed << setprecision(2) << 2.675 << ' ' << 1e15 << ' ' << 3 << endl;
            cout << scientific << 1234.5 << uppercase << ' ' << 1e-9 << nouppercase << endl;
            cout << defaultfloat << showpoint << setprecision(4) << 2.0 << noshowpoint << endl;
            cout << true << boolalpha << setw(6) << false << (1 < 2) << noboolalpha << endl;
            cout << hex << 255 << ' ' << -1 << ' ' << (short)-1 << showbase << ' ' << 255 << 0;
            cout << uppercase << ' ' << 171 << oct << ' ' << 8 << dec << ' ' << 8 << endl;
            cout << setiosflags(ios::fixed) << setprecision(0) << 2.5 << ' ' << 3.5 << endl;
            cout.unsetf(ios::fixed); cout.setf(ios::left, ios::adjustfield);
            cout.precision(3); cout.width(8); cout.fill('*');
            cout << 3.14159 << cout.precision() << cout.width() << setw(9) << "中文" << flush;
            char c = 'a'; unsigned char u = 66; char word[8] = "hi";
            cout << c + 1 << char(c + 1) << u << word << word + 1 << (1LL << 40) << endl;
            cout.put('x').put('\n').write(word, 1);
            cerr << "unseen" << endl;
        }""",
    "order": r"""
        int n = 0;
        int next_one() { cout << "[" << n << "]"; return ++n; }
        string part(int k) { printf("<%d>", k); return to_string(k); }
        int main() {
            std::ios::sync_with_stdio(true);
            cout << n << next_one() << n << next_one() << endl;
            int i = 0;
            cout << i++ << i++ << i << '\n';
            cout << "a"; printf("b"); std::cout << "c"; puts("d");
            cout << part(1) + part(2) + part(3) << endl;
            cout << (part(4) < part(5)) << endl;
        }""",
    "untied": """
        int main() {
            ios_base::sync_with_stdio(0); cin.tie(nullptr); cout.tie(NULL);
            cin.tie(0)->sync_with_stdio(false);
            cout << 0"""
    + " << 1" * 150
    + "; }",
    "numbers": r"""
        int main() {
            int n = -5; double d = -5; unsigned u = 5; bool b = false; char c = '?';
            for (int turn = 0; turn < 4; turn++) {
                cin >> n >> d >> u >> b >> c;
                cout << n << ' ' << d << ' ' << u << ' ' << b << c << cin.fail() << cin.eof();
                cout << endl;
                if (!cin) { cin.clear(); cin.ignore(100, '\n'); }
            }
        }""",
    "lines": r"""
        int main() {
            int n; string line, word; char name[6];
            cin >> n; getline(cin, line); cout << n << '[' << line << ']';
            scanf("%d", &n); cin >> ws; getline(cin, line, ','); cout << n << '[' << line << ']';
            cout << cin.peek() << getchar() << cin.get(); cin.unget(); cin.putback('z');
            cin >> setw(3) >> word >> name; cout << word << '/' << name; cin.ignore();
            cin.getline(name, 6); cout << name << cin.gcount() << cin.fail(); cin.clear();
            cin.get(name, 3); cout << name;
            char c; cin.get(c); cout << c;
            while (getline(cin, line)) cout << line.size() << cin.eof() << ' ';
            cout << '[' << line << ']' << cin.get() << cin.rdstate();
        }""",
    "sum": "int main() { long x, s = 0; while (cin >> x && x) s += x; cout << s << cin.eof(); }",
    "string_streams": r"""
        int main() {
            stringstream all("1,22,,333"); string piece;
            while (getline(all, piece, ',')) cout << '[' << piece << ']';
            all << "lost"; all.clear(); all.str(""); all << 12 << ' ' << 3.5 << "kg";
            int n; double d; all >> n >> d >> piece; cout << n << d << piece << all.eof() << endl;
            ostringstream out("abcdef"); out << "XY" << setw(3) << 1; cout << out.str();
            cout << out.tellp() << endl;
            istringstream in(string("ff 017 true x")); bool b;
            in >> hex >> n; cout << n; in >> oct >> n >> boolalpha >> b; cout << n << b;
            cout << in.tellg(); in.seekg(1); in >> noskipws; char c;
            while (in >> c) cout << c << '.';
            istringstream("41") >> n; cout << n + 1 << (in ? "good" : "over");
        }""",
    "files": r"""
        void report(ostream &to, int n) { to << "n=" << n << endl; }
        int total(istream &from) { int sum = 0, x; while (from >> x) sum += x; return sum; }
        int main() {
            string name = "scores.txt";
            ofstream out(name); out << 1 << ' ' << 2 << endl; out.close();
            out.open(name.c_str(), ios::app); out << 30 << "\n"; report(out, 4); out.close();
            ifstream in("scores.txt");
            if (!in.is_open()) return 1;
            report(cout, total(in));
            in.clear(); in.seekg(0, ios::end); cout << in.tellg(); in.seekg(0);
            for (string line; getline(in, line);) cout << '[' << line << ']';
            ifstream none("none.txt"); cout << !none << none.is_open() << none.eof();
            fstream both("both.txt", ios::in | ios::out | ios::trunc);
            both << "hello"; both.seekp(1); both.put('a'); both.seekg(0); both >> name;
            ostream &chosen = cout; chosen << name << endl;
            freopen("scores.txt", "r", stdin); cout << total(cin);
        }""",
    "redirection": r"""
        int main() {
            { ofstream out("grid.txt"); out << "2 3\n#.#"; }
            ifstream in("grid.txt", ifstream::in);
            stringstream all(ios::in | ios::out); all << in.rdbuf(); cout << all.str() << endl;
            in.seekg(0, in.beg); auto keyboard = cin.rdbuf(in.rdbuf());
            int a, b; cin >> a >> b; cin.rdbuf(keyboard);
            ios::fmtflags before = cout.flags(); cout << hex << a * b * 7; cout.flags(before);
            all = stringstream("11"); all >> a;
            int row[] = {a, b, 12}; copy(row, row + 3, ostream_iterator<int>(cout, ", "));
        }""",
    "own_operators": r"""
        struct Point { int x, y; };
        ostream &operator<<(ostream &os, const Point &p) {
            return os << '(' << p.x << ", " << p.y << ')';
        }
        istream &operator>>(istream &is, Point &p) { is >> p.x >> p.y; return is; }
        ostream &tab(ostream &os) { return os << '\t'; }
        Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
        Point walk(int n) { cout << n; return n < 2 ? Point{n, 1} : walk(n - 1) + walk(n - 2); }
        int main() {
            Point p; stringstream text;
            cout << walk(3) << endl;
            while (cin >> p) { cout << "at " << p << tab << p << endl; text << p; }
            cout << text.str();
        }""",
}
JUDGE = Judge(PROGRAMS)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *((name, "") for name in ("formats", "order", "untied", "string_streams", "files")),
        ("numbers", "1 2.5 3 1 x\n+7\n-.5e2 -1 0y\n"),
        ("numbers", "abc\n3.9 x\n99999999999 1\n1 1e999\n"),
        ("numbers", "1 1e 2\n- 1\n1 2 3 7 c\n007 5. 0 1 z"),
        ("lines", "3 rest\n4\n  a b,cdefgh\ntoo long a line\n\nlast"),
        ("lines", "3\n4 ,cdefg\nfits.\nabc\r\nend\n"),
        ("redirection", ""),
        ("sum", "1 2\n\n3"),
        ("sum", "5000000000 1 0 9\n"),
        ("own_operators", "1 2\n3 4\n5"),
    ],
)
def test_streams_do_as_under_gpp(name, typed):
    JUDGE.check(name, typed)


def _of_kind(kind, ran):
    return [event[-1] for event in ran.events if event[0] == kind]


def test_one_statement_is_one_print():
    ran = run_cpp("""int main() {
        for (int i = 0; i < 2; i++) cout << setw(2) << i << " of " << 2 << endl;
        cout << "a"; cout << left << "b"; cerr << "c" << 1;
        ofstream file("f.txt"); file << "d" << 2;
    }""")
    assert _of_kind("output", ran) == [" 0 of 2\n", " 1 of 2\n", "a", "b"]
    assert (_of_kind("stderr", ran), _of_kind("file", ran)) == (["c1"], ["", "d2"])


def test_what_comes_before_a_fault_in_a_chain_is_printed():
    ran = run_cpp('int main() { int z = 0; cout << "half: " << 1 / z << endl; }')
    assert (ran.status, ran.output) == ("error", "half: ")


def test_what_has_been_printed_is_not_waiting_work():
    ran = run_cpp('int f(int n) { return n; } int main() { cout << f(1) << " " << f(2) << endl; }')
    assert _of_kind("wait", ran) == [("cout",), ("cout",)]


def play(statements, *typed_ahead):
    source = (
        f"#include <iostream>\nusing namespace std; int m[9][9]; int main() {{\n{statements}\n}}"
    )
    return Console(source, *typed_ahead, translate=translate)


def test_cin_waits_in_the_middle_of_a_chain_and_nothing_runs_twice():
    statements = 'int a, b; string s; cout << "? "; cin >> a >> b >> s; cout << a * b << s;'
    console = play(statements)
    assert (console.shown, console.job.prompt.line) == ("? ", 3)
    assert console.type("6\n", "\n", "7 天\n").shown == "? 6\n\n7 天\n42天"
    assert console.job.is_over
    assert console.events == play(statements, "6\n", "\n", "7 天\n").events


def test_ignore_does_not_wait_for_more_than_it_skips():
    console = play("int n; string s; cin >> n; cin.ignore(); cout << n; getline(cin, s);", "4\n")
    assert (console.shown, console.type("a b\n").job.is_over) == ("4\n4", True)


@pytest.mark.parametrize(
    ("statements", "separator", "base"),
    [
        ("cin >> a >> b;", " ", 0),
        ("while (std::cin >> a >> b) m[a - 1][b - 1] = 1;", " ", 1),
        ('cin >> a;\ncout << "column: ";\ncin >> b;', "\n", 0),
        ("cin >> a;\ncin >> c;", None, 0),
        ("cin >> a >> c;", None, 0),
        ("cin >> a >> b >> c;", None, 0),
    ],
)
def test_a_prompt_says_whether_it_wants_a_cell(statements, separator, base):
    prompt = play(f"int a, b; char c; {statements}").job.prompt
    assert (prompt.separator, prompt.base) == (separator, base)


def test_a_cin_that_is_stuck_names_the_text():
    loop = "int n = 0; while (n < 1) { cin >> n; CLEAR }"
    for clear in ("", "cin.clear();"):
        assert (
            'stuck at "five"' in play(loop.replace("CLEAR", clear), "five\n").events[-1][3]["error"]
        )
    mended = loop.replace("CLEAR", "cin.clear(); cin.ignore(99, '\\n');")
    assert play(mended, *["five\n"] * 150, "5\n").events[-1][2] == "done"


@pytest.mark.parametrize(
    ("statements", "typed", "words"),
    [
        (
            "int a, b; cin >> a >> b; cout << b;",
            "x 1",
            "b is read before it is set. cin has failed",
        ),
        ("int a; cin >> a; cout << a;", "", "The input ran out"),
        ("int a = 1; while (a) cin >> a;", "2", "keeps asking for input"),
        ("int a; while (true) cin >> a;", "x", 'stuck at "x"'),
        ('ifstream f("in.txt"); int a; while (!f.eof()) f >> a;', "", "in.txt is not among"),
        ('ifstream f("in.txt"); int a; f >> a; cout << a;', "", "in.txt is not among"),
        ("char s[3]; cin >> s;", "abc", "The index 3 is outside s"),
        ("stringstream a; stringstream b = a;", "", "cannot be copied"),
    ],
)
def test_a_read_that_goes_wrong_is_explained(statements, typed, words):
    assert words in run_cpp(f"int main() {{ {statements} }}", typed, max_steps=2000).error


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("cin << n;", "cin is for input"),
        ("cout >> n;", "cout is for output"),
        ("cin >> n >> endl;", ">> cannot be used with istream, endl"),
        ("cin.imbue(n);", "istream::imbue is not supported"),
        ("cout << vector<int>();", "<< cannot be used with ostream, vector<int>"),
    ],
)
def test_misuse_is_refused_with_its_line(statement, words):
    with pytest.raises(CodeError, match=f"Line 2: {words}"):
        run_cpp(f"int main() {{ int n;\n{statement} }}")
