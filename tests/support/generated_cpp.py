"""Seeded random C++ programs, whose behaviour is defined.

Expressions have no effects, so their order is free, and ints stay small. While a reference into a
container is live, the container itself is out of scope, so nothing dangles."""

import itertools
import random
from typing import NamedTuple


class Type(NamedTuple):
    family: str
    parts: tuple = ()

    def __str__(self):
        return self.family + (f"<{', '.join(map(str, self.parts))}>" if self.parts else "")

    @property
    def element(self):
        if self.family == "map":
            return Type("pair", self.parts)
        return CHAR if self == STRING else self.parts[0]


class Variable(NamedTuple):
    name: str
    type: Type
    is_const: bool = False


INT, CHAR, STRING, REC = map(Type, ("int", "char", "string", "Rec"))
ROWS = {"vector", "deque", "string"}
CONTAINERS = {*ROWS, "set", "multiset", "map"}
COMPARISONS = "< <= > >= == !=".split()
MANIPULATORS = (
    "fixed scientific defaultfloat left right boolalpha noboolalpha hex dec dec showpos noshowpos "
    "setprecision(0) setprecision(3) setw(4) setw(9) setw(9) setfill('*') showpoint uppercase"
).split()

PRELUDE = """
void show(int n) { cout << n << ','; }
void show(char c) { cout << c << ','; }
void show(const string &s) { cout << s << ','; }
struct Rec {
    int n = 1; string s;
    bool operator<(const Rec &o) const { return n != o.n ? n > o.n : s < o.s; }
    bool operator==(const Rec &o) const { return n == o.n && s == o.s; }
    int weight(int times = 2) const { return (n + (int)s.size() * times) % 97; }
    Rec &grow(char c) { if (s.size() < 9) s += c; n = (n + 1) % 97; return *this; }
};
void show(const Rec &r) { cout << '['; show(r.n); show(r.s); cout << ']'; }
int kind(int) { return 1; } int kind(long long) { return 2; } int kind(double) { return 3; }
int kind(char) { return 4; } int kind(bool) { return 5; } int kind(const string &) { return 6; }
int kind(unsigned long) { return 7; } int kind(unsigned) { return 8; }
struct Loud {
    int n;
    Loud(int n = 0) : n(n) { cout << " +" << n; }
    Loud(const Loud &o) : n((o.n + 10) % 97) { cout << " c" << n; }
    Loud &operator=(const Loud &o) { cout << " =" << n << ':' << o.n; n = o.n; return *this; }
    ~Loud() { cout << " -" << n; }
    int get() const { return n; }
    Loud operator+(const Loud &o) const { return Loud((n + o.n) % 97); }
};
class Two {
    Loud a;
public:
    Loud b = Loud(7);
    Two(int n) : a(n) { cout << " T"; }
    ~Two() { cout << " ~T"; }
};
Loud made(int n) { Loud one(n); one.n = n / 2; return one; }
Loud either(int n) { Loud a(1), b(2); if (n % 2) return a; return b; }
int by_value(Loud one) { return one.n; }
int by_reference(const Loud &one) { return one.n; }
"""


def program(seed):
    return _Writer(random.Random(seed)).program()


class _Writer:
    def __init__(self, dice):
        self.dice, self.pick, self.numbers = dice, dice.choice, itertools.count()
        self.shown = {}
        self.functions = []
        self.types = [INT, STRING, *(self.new_type(2) for _ in range(3))]

    def program(self):
        lines = []
        for number in range(2):
            result, by_reference, by_value = (self.pick(self.types) for _ in range(3))
            scope = [Variable("d", INT, True), Variable("r", by_reference), Variable("v", by_value)]
            self.functions.append((f"f{number}", result, by_reference, by_value))
            lines += [
                f"{result} f{number}(int d, {by_reference} &r, {by_value} v, int k = 3) {{",
                self.block([*scope, Variable("k", INT)], 2),
                f"return {self.value(result, scope, 1)}; }}",
            ]
        scope = [Variable("d", INT, True)]
        lines.append("int main() { int d = 2;")
        for kind in self.types:
            lines.append(f"{kind} {(name := self.name())} = {self.value(kind, scope, 2)};")
            scope.append(Variable(name, kind))
        lines += [self.block(scope, 2) for _ in range(3)]
        lines += [*map(self.show, scope), "return 0; }"]
        return "\n".join([PRELUDE, *self.shown.values(), *lines])

    def name(self):
        return f"x{next(self.numbers)}"

    def new_type(self, depth):
        if depth == 0:
            return self.pick([INT, INT, INT, CHAR, STRING, REC])
        family = self.pick("vector vector vector deque set multiset map map pair".split())
        count = 2 if family in {"map", "pair"} else 1
        return Type(family, tuple(self.new_type(self.dice.randrange(depth)) for _ in range(count)))

    def show(self, variable):
        self.define_show(variable.type)
        return f'cout << "\\n{variable.name}:"; show({variable.name});'

    def define_show(self, kind):
        for part in kind.parts:
            self.define_show(part)
        body = {
            "pair": "show(x.first); show(x.second);",
            "map": "for (const auto &[k, v] : x) { show(k); show(v); }",
        }.get(kind.family, "for (const auto &e : x) show(e);")
        if kind.parts:
            self.shown[kind] = f"void show(const {kind} &x) {{ cout << '['; {body} cout << ']'; }}"

    def value(self, kind, scope, depth):
        own = [each.name for each in scope if each.type == kind]
        if depth == 0:
            return self.pick(own) if own and self.dice.random() < 0.7 else self.literal(kind)

        def of(other):
            return self.value(other, scope, self.dice.randrange(depth))

        held = self.pick(scope)
        forms = [of(kind), f"({self.test(scope, depth - 1)} ? {of(kind)} : {of(kind)})"]
        forms += self.parts_of(held, kind, of) * 3
        if kind == INT:
            sign, mixed = self.pick("+ - * & ^".split()), self.pick(["1.5", "2LL", "'a'", "1u"])
            search = self.pick(["find", "rfind"])
            forms += [
                f"(({of(INT)} {sign} {of(INT)}) % 97)",
                f"({of(INT)} / 3)",
                f"int({self.test(scope, depth - 1)})",
                f"kind({of(self.pick([INT, CHAR, STRING]))})",
                f"kind({of(self.pick([INT, CHAR]))} {self.pick(['+', '<'])} {mixed})",
                f"stoi(to_string({of(INT)}))",
                f"{of(REC)}.weight({self.pick(['', '3'])})",
                f"([&](int y) {{ return (y + {of(INT)}) % 97; }}({of(INT)}))",
                f"(int){of(STRING)}.{search}({of(self.pick([CHAR, STRING]))})",
            ]
        elif kind == CHAR:
            forms.append(f"char('a' + abs({of(INT)}) % 5)")
        elif kind == STRING:
            forms += [
                f"({of(STRING)} + {of(self.pick([STRING, CHAR]))}).substr(0, 9)",
                f'("ab" + {of(STRING)}).substr(2 - {self.pick("012")}, 7)',
                f"to_string({of(INT)})",
                f"string({self.pick('023')}, {of(CHAR)})",
            ]
        elif kind == REC:
            forms.append(f"Rec{{{of(INT)}, {of(STRING)}}}")
        elif kind.family == "pair":
            parts = ", ".join(map(of, kind.parts))
            forms += [f"make_pair({parts})", f"{kind}({parts})"]
        else:
            forms += [f"{kind}{{{', '.join(of(kind.element) for _ in range(3))}}}"] * 2
            forms += [f"{kind}(2, {of(kind.element)})"] * (kind.family in ROWS)
        if kind.family in CONTAINERS and held.type.family in CONTAINERS:
            back = self.pick(["", "r"])
            copy = f"({kind}({held.name}.{back}begin(), {held.name}.{back}end()))"
            forms += [copy] * 2 * (held.type.element == kind.element)
        if kind.family in {"int", "char", "string", "vector", "pair"}:
            forms.append(f"{self.pick(['min', 'max'])}({of(kind)}, {of(kind)})")
        return self.pick(forms)

    def literal(self, kind):
        if kind == INT:
            return f"({self.dice.randint(-4, 12)})"
        if kind == CHAR:
            return f"'{self.pick('abcXY')}'"
        if kind == STRING:
            return f'string("{self.pick(["", "a", "abc", "cab", "Xb"])}")'
        parts = [kind.element] * self.pick([0, 2, 4]) if kind.family in CONTAINERS else kind.parts
        return f"{kind}{{{', '.join(map(self.literal, [INT, STRING] if kind == REC else parts))}}}"

    def parts_of(self, variable, kind, of):
        """The ways to get a value of that type out of the variable."""
        x, whole = variable.name, variable.type
        forms = [f"{x}.{name}" for name, part in _members(whole) if part == kind]
        if whole.family not in CONTAINERS:
            return forms
        ends, element = f"{x}.begin(), {x}.end()", whole.element
        if kind == INT:
            forms.append(f"(int){x}.size()")
            if whole.family in ROWS:
                forms.append(f"(int)count({ends}, {of(element)})")
                forms.append(f"int(find({ends}, {of(element)}) - {x}.begin())")
            else:
                search = self.pick(["find", "lower_bound", "upper_bound"])
                forms.append(f"(int){x}.count({of(whole.parts[0])})")
                forms.append(f"(int)distance({x}.begin(), {x}.{search}({of(whole.parts[0])}))")
            forms += [f"(accumulate({ends}, 0) % 97)"] * (element == INT)
        if whole.family == "map":
            last = f"({x}.empty() ? {of(kind)} : {x}.at({x}.rbegin()->first))"
            forms += [last] * (whole.parts[1] == kind)
        elif element == kind:
            found = [
                f"*{x}.begin()",
                f"*{x}.rbegin()",
                f"*prev({x}.end())",
                f"*max_element({ends})",
            ]
            index = f"abs({of(INT)}) % {x}.size()"
            found += [f"{x}.back()", f"{x}[{index}]", f"{x}.at({index})"] * (whole.family in ROWS)
            forms.append(f"({x}.empty() ? {of(kind)} : {self.pick(found)})")
        return forms

    def test(self, scope, depth):
        kind = self.pick(scope).type
        sign = self.pick(["<", "=="] if kind == REC else COMPARISONS)
        return f"({self.value(kind, scope, depth)} {sign} {self.value(kind, scope, depth)})"

    def block(self, scope, depth, in_loop=False):
        scope, lines = list(scope), []
        for _ in range(self.dice.randint(2, 4)):
            makers = [self.declaration, *[self.change] * 4, self.formatting, self.noise]
            makers += [self.nested, self.nested, self.borrowing, self.borrowing] * bool(depth)
            lines.append(self.pick([*makers, self.call])(scope, depth))
            if in_loop and self.dice.random() < 0.15:
                lines.append(f"if {self.test(scope, 0)} {self.pick(['break', 'continue'])};")
        return "\n".join(lines)

    def declaration(self, scope, _depth):
        kind, name = self.pick(scope).type, self.name()
        value = self.value(kind, scope, 2)
        forms = [
            f"{kind} {name} = {value};",
            f"auto {name} = {value};",
            f"{kind} {name}(({value}));",
        ]
        scope.append(Variable(name, kind))
        return f"{self.pick(forms)} {self.show(scope[-1])}"

    def change(self, scope, _depth):
        if not (changeable := [each for each in scope if not each.is_const]):
            return ";"
        target = self.pick(changeable)
        (x, kind, _), others = target, [each for each in scope if each is not target]

        def of(other):
            return self.value(other, scope, 1)

        forms = [f"{x} = {of(kind)};", f"{x} = {{}};"][
            : self.pick([1, 1, 2]) if kind != CHAR else 1
        ]
        forms += [f"swap({x}, {e.name});" for e in others if e.type == kind and not e.is_const]
        forms += [f"{x}.{name} = {of(part)};" for name, part in _members(kind)]
        forms += [f"{x} += {of(INT)}; {x} %= 97;", f"{x}++;"] * (kind == INT)
        forms += [f"{x}.grow('a').grow('b');"] * (kind == REC)
        if kind.family in ROWS:
            forms += self.row_changes(x, kind, of)
        elif kind.family in CONTAINERS:
            forms += self.keyed_changes(x, kind, of)
        return f"{self.pick(forms)} {self.show(target)}"

    def row_changes(self, x, kind, of):
        item, ends, element = self.name(), f"{x}.begin(), {x}.end()", kind.element
        place = f"{x}.begin() + abs({of(INT)}) % {x}.size()"
        adding = [f"push_back({item})", f"insert({x}.begin() + {x}.size() / 2, {item})"]
        adding += [f"push_front({item})"] * (kind.family == "deque")
        adding += [f"resize(3, {item})", f"assign(2, {item})"]
        with_item = [
            *(f"if ({x}.size() < 7) {x}.{each};" for each in adding),
            f"fill({x}.begin() + {x}.size() / 2, {x}.end(), {item});",
            f"{x}.erase(remove({ends}, {item}), {x}.end());",
            f"sort({ends}); cout << lower_bound({ends}, {item}) - {x}.begin();",
            f"cout << count_if({ends}, [{item}]({element} e) {{ return e < {item}; }});",
        ]
        later = f"[](const {element} &a, const {element} &b) {{ return b < a; }}"
        return [
            *(f"{{ {element} {item} = {of(element)}; {each} }}" for each in with_item),
            f"if (!{x}.empty()) {x}.{self.pick(['pop_back()', f'erase({place})'])};",
            f"if ({x}.size() > 1) swap({x}[0], {x}.back());",
            f"if ({x}.size() < 7) {x}.push_back({of(element)});",
            f"sort({self.pick([ends, f'{ends}, {later}', f'{x}.rbegin(), {x}.rend()'])});",
            f"reverse({ends});",
            f"cout << next_permutation({ends});",
            f"{x}.erase(unique({ends}), {x}.end());",
            self.adapted(x, element),
        ]

    def adapted(self, x, element):
        family, end = self.pick([("stack", "top"), ("queue", "front"), ("priority_queue", "top")])
        return (
            f"{{ {family}<{element}> q; for (auto &e : {x}) q.push(e); {x}.clear(); auto w = q; "
            f"for (; w.size(); w.pop()) {x}.push_back(w.{end}()); cout << q.size(); }}"
        )

    def keyed_changes(self, x, kind, of):
        key, item = kind.parts[0], self.name()
        forms = [
            f"{x}.insert({of(kind.element)});",
            f"{x}.emplace({', '.join(map(of, kind.parts))});",
        ]
        if kind.family == "map":
            forms += [f"{x}[{of(key)}];", f"{x}[{of(key)}] = {of(kind.parts[1])};"]
        return [
            *[f"if ({x}.size() < 7) {each}" for each in forms] * 2,
            f"{{ {key} {item} = {of(key)}; cout << {x}.erase({item}); }}",
            f"{x}.erase({x}.begin(), {x}.lower_bound({of(key)}));",
            f"for (auto i = {x}.begin(); i != {x}.end();) if (++i != {x}.end()) {x}.erase(i++);",
        ]

    def nested(self, scope, depth):
        name, form = self.name(), self.dice.randrange(4)
        if form == 0:
            yes, no = self.block(scope, depth - 1), self.block(scope, 0)
            return f"if {self.test(scope, 1)} {{\n{yes}\n}} else {{\n{no}\n}}"
        if form == 1:
            body = self.block([*scope, Variable(name, INT, True)], depth - 1, True)
            return f"for (int {name} = 0; {name} < 2; ++{name}) {{\n{body}\n}}"
        capture = self.pick(["[&]()", "[=]() mutable"])
        holder = "auto" if form == 2 else "function<void()>"
        lines = [f"{holder} {name} = {capture} {{", self.block(scope, depth - 1), f"}}; {name}();"]
        return "\n".join([*lines, self.change(scope, 0), f"{name}();"])

    def borrowing(self, scope, depth):
        """A block with a reference to a variable, or into it."""
        held = self.pick(scope)
        (x, kind, is_const), name, other = held, self.name(), self.name()
        scope = [each for each in scope if each is not held or x == "d"]
        sign = self.pick(["auto &", "auto &", "auto ", "const auto &"])
        is_const = "const" in sign or (is_const and "&" in sign)
        head, inner = f"{{ {sign}{name} = {x};", [Variable(name, kind, is_const or x == "d")]
        parts = [part for _, part in _members(kind)]
        if parts or kind.family == "map":
            first, second = parts or kind.parts
            inner = [
                Variable(name, first, is_const or not parts),
                Variable(other, second, is_const),
            ]
            names = f"{sign}[{name}, {other}]"
            head = f"{{ {names} = {x};" if parts else f"for ({names} : {x}) {{"
            # Before C++20 a lambda may not capture these names.
            depth = 1
        elif kind.family in CONTAINERS:
            inner = [Variable(name, kind.element, is_const or kind.family not in ROWS)]
            head = f"for ({sign}{name} : {x}) {{"
        return f"{head}\n{self.block(scope + inner, depth - 1)}\n}} {self.show(held)}"

    def call(self, scope, _depth):
        name, result, by_reference, by_value = self.pick(self.functions)
        lent = [each for each in scope if each.type == by_reference and not each.is_const]
        if not lent:
            return self.change(scope, 0)
        target, made = self.pick(lent), Variable(self.name(), result)
        given = f"d - 1, {target.name}, {self.value(by_value, scope, 1)}{self.pick(['', ', 5'])}"
        shown = f"{self.show(made)} {self.show(target)}"
        return f"if (d > 1) {{ {result} {made.name} = {name}({given}); {shown} }}"

    def formatting(self, scope, _depth):
        def item():
            number = self.value(INT, scope, 1)
            return self.pick([
                number, f"{number} / {self.pick(['7.0', '8.0f', '1e-5', '3e6'])}",
                self.test(scope, 0),
                self.value(STRING, scope, 1), self.value(CHAR, scope, 0), f"{number} * 99999999LL",
                *self.dice.sample(MANIPULATORS, 6),
            ])  # fmt: skip

        written = " << ".join(item() for _ in range(8))
        kind = self.pick(["int", "string", "char", "double"])
        return (
            f"{{ stringstream io; io << {written}; cout << '\\n' << io.str() << '|'; "
            f"{kind} got; while (io >> got) cout << got << ';'; cout << io.eof(); }}"
        )

    def noise(self, scope, _depth):
        name, n = self.name(), f"{self.value(INT, scope, 0)}"
        source = self.pick([f"Loud(+{n})", f"made({n})", f"either({n})", f"(made({n}) + 1)"])
        forms = [
            f"Loud {name} = {source};",
            f"const Loud &{name} = {source};",
            f"Loud {name}; {name} = {source};",
            f"Loud {name}[2] = {{{source}}};",
            f"Two {name}({n}); {{ Two other = {name}; other = {name}; }}",
            f"{source};",
            f"cout << {source}.get() << by_reference({n});",
            f"Loud {name}({n}); cout << by_value({name}) << '.';",
            f"if (by_value({source}) > 3) cout << '!';",
            f"{{ Loud *p = new Loud({source}), *row = new Loud[2]; delete p; delete[] row; }}",
            f"Loud {name}({n}); {{ auto f = [{name}] {{ return {name}.n; }}; cout << f(); }}",
            f"vector<Loud> {name}(2); {name}.push_back({source}); {name}.pop_back();",
            f"map<int, Loud> {name}; {name}[1] = {source};",
        ]
        return f"cout << '\\n'; {self.pick(forms)}"


def _members(kind):
    if kind == REC:
        return [("n", INT), ("s", STRING)]
    return list(zip(("first", "second"), kind.parts, strict=True)) if kind.family == "pair" else []
