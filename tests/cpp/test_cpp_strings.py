import random

import pytest

from solvers.c.errors import CodeError
from tests.support.cpp import Judge, run_cpp

PROGRAMS = {
    "making": r"""
        const string GREETING = "hi";
        string names[3] = {"ann", "bo"};
        struct Pupil { string name; int age; };
        int main() {
            string a, b("hello"), c(3, 'x'), d(b, 1), e(b, 1, 2), f("hello", 2), g{'o', 'k'};
            char word[] = "word"; string h(word), i(word + 1, word + 3), j(b.rbegin(), b.rend());
            cout << a << b << c << d << e << f << g << h << i << j << names[1] << names[2] << endl;
            a = 'q'; a += "rs"; a += b; a += '0' + 5; a = a + '!' + "?" + GREETING; b = "<" + a;
            c = '[' + b; a += a; cout << a << b << c << a.length() << a.empty() << endl;
            Pupil p = {"cy", 7}, q = p; q.name[0] = 'C'; cout << p.name << q.name << endl;
            cout << (a == b) << (a != "x") << ("abc" < d) << (d >= e) << (string("中") > "z");
            cout << (a.compare(b) > 0) << d.compare(0, 2, e) << (a.size() ? a : "none") << endl;
            a.swap(g); printf("%s %d\n", a.c_str(), (int)strlen(b.c_str()));
            const char *seen = h.c_str(); h[0] = 'l'; puts(seen); puts(&h[1]);
            cout << "a"s + "b" << R"x(\n "()"
            )x" << h.find("ordinary", 0, 3) << (h.find('?') == h.npos);
            for (int k = 0; h[k]; k++) h[k] = toupper(h[k]);
            for (char &each : e) each++;
            h.front() = h.back(); h.at(1) = '-'; cout << h << e << endl;
        }""",
    "iterators": r"""
        int main() {
            string s = "recursion";
            for (string::iterator it = s.begin(); it != s.end();)
                if (*it == 'r') it = s.erase(it); else ++it;
            s.insert(s.begin() + 1, '-'); s.insert(s.end(), 2, '!'); cout << s << endl;
            s.erase(s.begin(), s.begin() + 2); s.erase(0, 1); s.insert(0, 1, '>');
            string t = "xyz"; s.append(t.begin(), t.end() - 1);
            s.insert(s.begin(), t.begin(), t.end());
            s.replace(s.begin(), s.begin() + 2, "中文"); cout << s << s.size() << (int)s[0];
            cout << s.substr(3, 3);
        }""",
    "numerals": r"""
        int main() {
            cout << to_string(-12) + to_string(2.5) + to_string('a') + to_string(1ULL << 63);
            size_t used;
            cout << stoi("  -42abc", &used); cout << used << stoi("ff", nullptr, 16);
            cout << stoi("101", 0, 2) << stoll("9000000000") << stoul("-1") << stoi("0x1A", 0, 0);
            cout << stod("1.5e2x") << stof(".25") << stoi("3.9") << atoi(string("7").c_str());
        }""",
    "recursion": r"""
        string reversed(string s) { return s.empty() ? "" : reversed(s.substr(1)) + s[0]; }
        string word(int n) { if (n < 2) return n ? "a" : "b"; return word(n - 1) + word(n - 2); }
        bool mirrored(const string &s, int i, int j) {
            return i >= j || (s[i] == s[j] && mirrored(s, i + 1, j - 1));
        }
        void bits(string &made, int n) {
            if (!n) { cout << made << ' '; return; }
            for (char c = '0'; c < '2'; c++) {
                made.push_back(c); bits(made, n - 1); made.pop_back();
            }
        }
        void orders(string made, string rest) {
            if (rest == "") cout << made << ' ';
            for (size_t i = 0; i < rest.size(); i++)
                orders(made + rest[i], rest.substr(0, i) + rest.substr(i + 1));
        }
        int main() {
            string made; bits(made, 3); orders("", "abc");
            cout << reversed("stressed") << word(6) << mirrored("level", 0, 4);
        }""",
}


def _random_program(seed):
    """Edits and searches of one string, at positions that are allowed."""
    chance = random.Random(seed)
    finds = "find rfind find_first_of find_last_of find_first_not_of find_last_not_of".split()
    lines = []
    for _ in range(150):
        text = '"' + "".join(chance.choices("abc", k=chance.randrange(4))) + '"'
        letter, count = f"'{chance.choice('abc')}'", chance.randrange(5)
        at, find = f"{chance.randrange(50)} % (s.size() + 1)", chance.choice(finds)
        wanted = chance.choice([text, letter, f"string({text})"])
        start = chance.choice(["", f", {count}", f", {at}", ", 99", ", string::npos"])
        choices = [
            f"s += {wanted}", f"s.insert({at}, {text})", f"s.erase({at}, {count})",
            f"s.replace({at}, {count}, {text})", f"s.append({count}, {letter})",
            f"s.append(s, {at}, {count})", f"s.resize({count + 6}, {letter})",
            f"cout << s.substr({at}, {count})", f"cout << (s.substr({at}) < {text})",
            *[f"cout << (int)s.{find}({wanted}{start})"] * 6,
        ]  # fmt: skip
        lines.append(f"{chance.choice(choices)}; cout << ' ' << s << endl;")
    return "int main() { string s;\n" + "\n".join(lines) + "}"


PROGRAMS["random"] = _random_program(1)
JUDGE = Judge(PROGRAMS)


@pytest.mark.parametrize("name", PROGRAMS)
def test_strings_do_as_under_gpp(name):
    JUDGE.check(name)


@pytest.mark.parametrize(
    ("statements", "words"),
    [
        ("cout << s[4];", "The index 4 is outside s, which goes from 0 to 2."),
        ("s[3] = 'd';", "The index 3 is outside s"),
        ("s.at(3);", "The index 3 is outside s"),
        ("none[0] = 'a';", "none is empty, so it has no index 0."),
        ("cout << none[none.size() - 1];", "none is empty, so it has no index -1."),
        ("none.pop_back();", "none is empty, so pop_back() has no character"),
        ("s.substr(4);", 'The position 4 is outside "abc", whose length is 3.'),
        ("s.erase(s.find('z'), 1);", "npos, which find gives when it finds nothing"),
        ("string t(-2, ' ');", "A string cannot have -2 characters."),
        ("stoi(s);", 'stoi needs text that starts with a number, and is given "abc".'),
        ('stoi("3000000000");', "does not fit in int"),
        ("s.erase(s.end());", "points at no element"),
        ("auto it = s.begin(); s += string(20, 'x'); cout << *it;", "no longer valid"),
        ("const char *p = s.substr(1).c_str(); puts(p);", "c_str() no longer exists"),
        ('sscanf("x", "%s", s.c_str());', "s.c_str() is only for reading"),
        ("s.append(2000000000, 'x');", "memory"),
    ],
)
def test_a_fault_is_stopped_and_explained(statements, words):
    ran = run_cpp(f'int main() {{ string s = "abc", none;\n{statements} }}')
    assert words in ran.error
    assert ran.line == 2


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("s.split();", "string::split is not supported"),
        ("s = s + 1;", r"\+ cannot be used with string, int"),
        ("s == 'a';", "== cannot be used with string, char"),
        ('printf("%s", s);', r"printf is from C, and takes no string. Put .c_str\(\)"),
    ],
)
def test_misuse_is_refused_with_its_line(statement, words):
    with pytest.raises(CodeError, match=f"Line 2: {words}"):
        run_cpp(f"int main() {{ string s;\n{statement} }}")
