"""Programs in the styles of contest training and of first courses."""

STYLES = {
"int is long long": """
#define int long long
#define endl '\\n'
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
#define all(x) (x).begin(), (x).end()
#define pb push_back
const int MOD = 1e9 + 7, INF = 0x3f3f3f3f3f3f3f3f;
int power(int b, int e) { if (!e) return 1; int h = power(b, e >> 1); return h * h % MOD * (e & 1 ? b : 1) % MOD; }
signed main() { ios::sync_with_stdio(0); cin.tie(0), cout.tie(0); vector<int> v; rep(i, 1, 4) v.pb(power(7, 40 - i));
  int s = 0; for (int x : v) (s += x) %= MOD; cout << s << ' ' << INF << ' ' << sizeof(int) << (1ll << 40) << endl; return 0; }""",
"big arrays": """
typedef long long ll; typedef unsigned long long ull; typedef long double ld; using db = double;
const int N = 1e5 + 10, M = N << 1; constexpr ll BIG = 1e18; const double EPS = 1e-8;
int h[N], e[M], ne[M], idx; bool st[N]; ll f[55][55]; int dx[] = {-1, 0, 1, 0}, dy[4]{0, 1, 0, -1};
inline void add(int a, int b) { e[idx] = b, ne[idx] = h[a], h[a] = idx++; }
int dfs(int u) { st[u] = true; int size = 1; for (int i = h[u]; ~i; i = ne[i]) if (!st[e[i]]) size += dfs(e[i]); return size; }
ll c(int n, int k) { ll &r = f[n][k]; if (r != -1) return r; return r = k == 0 || k == n ? 1 : c(n - 1, k) + c(n - 1, k - 1); }
int main() { memset(h, -1, sizeof h); memset(f, 0xff, sizeof(f)); add(1, 2), add(2, 3); ull x = -1;
  printf("%d %lld %llu %lld\\n", dfs(1), c(12, 6), x, BIG); cout << dx[0] + dy[3] << EPS << 1'000'000'007 << 0b1'01 << ' ' << 1'0.5; }""",
"words and truth": """
bool even(int n) { return n == 0 or (n != 1 and not not even(n - 2)); }
int main() { bool b = 5, c = b + b; b |= 2; char k = 'a'; k += 2; unsigned char u = 200; signed char s = 'x'; short t = 7;
  cout << even(6) << b << c << (b xor c) << (b & c) << !b << -b << sizeof(b) << sizeof('a') << sizeof(1 < 2) << k << k + 1 << char(k + 1) << +k << s << int(u) << t;
  cout << (b ? 'y' : 'n') << (b ? 'y' : 0) << (b ? "yes" : "no") << " \\n"[b] << k++ << ++k << (k = 'q') << (t, k) << (t && k); }""",
"casts": """
typedef long long ll;
int main() { int a = 7, b = 2; double d = -3.99; cout << double(a) / b << int(d) << (ll)a * 1000000000 << ll(a) << unsigned(-1) << float(1) / 3 << static_cast<char>(65) << bool(d) << int() << int{4} << (long long)(d) << size_t(3) << std::size_t{4};
  std::int64_t w = 1LL << 62; std::uint8_t y = 66; cout << w << y << (unsigned long long)-2 << 1e9 + 7 << int(1e9) + 7; double(a) / b; }""",
"heads": """
int half(int n) { return n / 2; }
int main() { if (int h = half(9); h > 3) cout << h; else cout << -h; if (int a = 1, b = 2; a > b) cout << a; else cout << b;
  switch (int k = half(4); k) { case 1: cout << "one"; break; case 2: { int z = k; cout << z; } [[fallthrough]]; default: cout << "more"; }
  int n = 20; while (int h = half(n)) { n = h; if (h == 5) continue; cout << h; } for (int i = 0, j = 5; i < j; i++, j--) cout << i * j; for (register int i = 0; i < 2; ++i) cout << i; }""",
"names of the library": """
int count, left, right, y1, next[4], rank[3], size, data, time, index, end, hash, list[3], queue[3], map[2][2], stack[2], max = 3, set, array[2], prev;
int distance(int a, int b) { return a - b; } void swap(int &a, int &b) { cout << "mine"; } int find(int x) { return next[x] ? find(next[x]) : x; }
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; } void move(char a, char b) { cout << a << b; } int abs(int x) { return 7; } int pow(int a, int b) { return a + b; }
int main() { count++; left = right = y1 = 2; next[1] = 3; list[0] = queue[1] = map[1][1] = 4; swap(left, right); move('a', 'b'); int min = 1, pair = 2, string = 3;
  if (min < max && set < pair && list[0] > size) cout << count << left << y1 << find(1) << distance(5, 1) << gcd(12, 18) << max << string << abs(-1) << pow(2, 3); }""",
"statics": """
int made; int fresh() { return ++made; } int first = fresh(), second = first * 10, table[3] = {fresh(), first, 9}; double root = sqrt(2.0); int later[2] = {second};
int ticket(int n) { static int start = n * 2, calls; static int seen[2] = {n, fresh()}; static vector<int> all; all.push_back(n); return start + calls++ + seen[0] + seen[1] + all.size(); }
int main() { cout << first << second << table[0] << table[1] << later[0] << root << ticket(1) << ticket(5) << made; }""",
"order of evaluation": """
int n; int say(int k) { cout << k; return n += k; } int two(int a, int b) { return a * 10 + b; }
int main() { int i = 0, a[4] = {}; a[i] = i++; a[i++] = i; i = i++ + 1; cout << a[0] << a[1] << a[2] << i << i++ << i << ++i;
  two(say(1), say(2)); a[say(0) & 1] = say(3); int b[] = {say(4), say(5)}; cout << n << say(6) << n; cout << say(1) + say(2) * say(3); n += say(1); cout << n << n + say(1) << n - say(1); vector<int> v(9); v[say(0) & 1] = say(1); v[i] = i++; cout << v[6] << v[7]; }""",
"rows by new": """
int **grid(int r, int c) { int **g = new int *[r]; for (int i = 0; i < r; i++) g[i] = new int[c](); return g; }
void grow(int *&p) { delete p; p = new int(5); } int sum(int (&a)[3]) { return a[0] + a[2]; }
int main() { int **g = grid(2, 3); g[1][2] = 4; int (*h)[3] = new int[2][3]{}; h[1][1] = 6; auto k = new char[4]{'a', 'b'}; int *p = NULL; grow(p); bool *seen = new bool[3]{false}; int a[3] = {1, 2, 3};
  cout << g[1][2] << g[0][0] << h[1][1] << k << *p << seen[2] << sum(a) << (p != 0) << (p == nullptr); for (int i = 0; i < 2; i++) delete[] g[i]; delete[] g; delete[] h; delete [] k; delete p; }""",
"lvalues": """
int cells[3]; int &at(int i) { return cells[i]; } int &larger(int &a, int &b) { return a > b ? a : b; } const int &least(const int &a, const int &b) { return a < b ? a : b; }
int &bump(int &a) { return ++a; } int &put(int &a, int v) { return a = v; } void twice(int &a) { a *= 2; }
int main() { int a = 1, b = 2, i = 0; at(1) = 5; at(1)++; larger(a, b) = 9; (a < b ? a : b) += 3; ++ ++a; (a = b) -= 1; twice(++b); bump(bump(a)); put(b, 4)++; (cells[i++] += 8) %= 5; (++cells[2]) *= 7;
  int &r = a > b ? a : b; r = 50; int *p = &++a; const int &low = least(a, b); b--; (a < b ? a : i ? cells[1] : b)++; cout << a << b << i << cells[0] << cells[1] << cells[2] << *p << low; }""",
"enums": """
enum Day { Mon, Tue = 5, Wed }; enum class Peg : char { A = 'A', B }; enum { SIZE = Wed + 1 }; typedef enum { Off, On } State;
ostream &operator<<(ostream &out, Peg p) { return out << "peg " << static_cast<char>(p); }
Day &operator++(Day &d) { return d = Day(d + 1); } State operator!(State s) { return s == On ? Off : On; }
int kind(int) { return 1; } int kind(Day) { return 2; } int kind(double) { return 3; }
int main() { Day d = Tue; ++d; int a[SIZE] = {}; a[d] = 3; State s = Off; s = !s; Peg p = Peg::B; vector<Day> days = {Mon, Day::Wed}; enum Day e = d ? Mon : Tue; Day all[2] = {Tue, Wed};
  switch (p) { case Peg::A: cout << 0; break; case Peg::B: cout << p; } cout << 65 << d << kind(d) << kind(d + 1) << kind(On) << kind(Mon) << s << a[Wed] << sizeof(p) << (p < Peg::A) << days[1] << e << all[0]; printf("%d", d); }""",
"ranks of overloads": """
int f(int) { return 1; } int f(long long) { return 2; } int f(unsigned) { return 3; } int f(const char *) { return 4; } int f(bool) { return 5; } int f(double) { return 6; }
int g(int &) { return 1; } int g(const int &) { return 2; } int g(int &&) { return 3; }
int late(int a, int b = 2); int early() { return late(1); } int late(int a, int b) { return a + b; }
int main() { short s = 1; int i = 0; const int c = i; cout << f(s) << f(1LL) << f(1u) << f("a") << f(i < 1) << f(1.5f) << f('a') << f(3000000000LL) << g(i) << g(c) << g(1) << early(); }""",
"parameters die in the caller": """
struct Loud { int id; ~Loud() { cout << "~" << id; } };
int take(Loud a, Loud b) { Loud c{9}; a.id += 10; return b.id; }
int main() { Loud x{1}, y{2}; cout << take(x, y) << "then"; cout << "|"; int (*p)(Loud, Loud) = take; int n = p(y, x); cout << n; }""",
"Visual Studio": """
#include "stdafx.h"
#include <iostream>
#pragma warning(disable : 4996)
using namespace std;
using std::cout; using std::size_t;
[[nodiscard]] static inline int twice(int n) noexcept { return 2 * n; }
extern "C" int thrice(int n) { return 3 * n; }
int main(void) { [[maybe_unused]] int unused; char name[] = R"(a\\b"c)"; std::printf("%d %s", twice(2) + thrice(1), name); cout << std::sqrt(16) << std::strlen(name) << u8"x" << std::endl; return EXIT_SUCCESS; }""",
"gcc's own": """
int main() { int n = 3; int a[n]; for (int &x : a) x = n--; for (auto x : a) cout << x; auto b = a[0], c = 2; const auto &d = b; decltype(c) e = 4;
  cout << __builtin_popcount(255) << __builtin_popcountll(-1LL) << __builtin_ctz(8) << __builtin_clz(1) << __builtin_clzll(1) << __builtin_parity(7) << __builtin_ffs(4) << __lg(9) << d << e << __func__; }""",
"constants": """
constexpr int square(int n) { return n * n; } const double LIMIT = 2e1; constexpr double HALF = 0.5; const int N = LIMIT * HALF, K = square(3); int a[N + 1]; const char *const NAMES[] = {"a", "b"}; const char WALL = '#';
struct Tally { mutable int reads; int n; }; int read(const Tally &t) { return t.reads++ + t.n; }
int main() { const int *p = &K; const int local = 4; const int *q = &local, *r = &N; Tally t{0, 1}; read(t); char *const w = new char[2]; w[0] = WALL; p = q; cout << sizeof a << K << *p << *r << NAMES[1] << read(t) << w[0]; }""",
"declared above": """
int f(double) { return 1; } int early() { return f(1) + max(1, 2); } int f(int) { return 20; } int max(int, int) { return 300; }
int main() { int min(int, int); cout << early() << f(1) << max(1, 2) << min(1, 2); } int min(int, int) { return 7; }""",
"arrays of variable length": """
int reach(vector<int> next[], int u) { int n = 1; for (int v : next[u]) n += reach(next, v); return n; }
int main() { int n = 3; vector<int> next[n + 1]; string words[n][2]; pair<int, int> pairs[n]; bool seen[n] = {}; next[0] = {1, 2}; next[2].push_back(3); words[2][1] += "w";
  cout << reach(next, 0) << words[2][1] << pairs[2].first << seen[1]; for (auto &row : next) cout << row.size(); }""",
"maths": """
int main() { float f = 2; cout << setprecision(12) << sqrt(f) << ' ' << pow(f, f + 0.5f) << ' ' << pow(f, 0.5) << ' ' << sqrt(2) << ' ' << abs(-2.5) << abs(-3000000000LL) << fabs(-f) / 3 << floor(f) / 3 << pow(2, 10) << isnan(1.0) << isinf(-1 / 0.0) << toupper('a'); }""",
}  # fmt: skip
