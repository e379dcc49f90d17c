"""A C program waits for its input, and goes on from where it stopped."""

import pytest

from solvers.tracing.events import ScreenText
from tests.support.console import Console
from tests.support.playground import run_own


def program(statements):
    return f"#include <windows.h>\nint main() {{\n{statements}\n}}"


def play(statements, *typed_ahead):
    return Console(program(statements), *typed_ahead)


def test_scanf_waits_in_the_middle_of_its_format_and_nothing_runs_twice():
    statements = 'int a, b; printf("? "); scanf("%d %d", &a, &b); printf("%d", a * b);'
    console = play(statements)
    assert (console.shown, console.job.prompt.line) == ("? ", 3)
    assert console.type("6\n", "\n").job.prompt.separator is None
    assert (console.type("7\n").shown, console.job.is_over) == ("? 6\n\n7\n42", True)
    assert console.events == play(statements, "6\n", "\n", "7\n").events


@pytest.mark.parametrize(
    ("statements", "separator"),
    [
        ('scanf("%d%d", &a, &b);', " "),
        ('scanf_s(" %d , %d", &a, &b);', ","),
        ('scanf("%d", &a);\nprintf("column: ");\n(void)scanf("%d", &b);', "\n"),
        ('scanf("%d", &a);\nif (a) scanf("%d", &b);', None),
        ('scanf("%d %d %d", &a, &b, &a);', None),
        ("getchar();", None),
    ],
)
def test_a_prompt_says_what_goes_between_two_numbers(statements, separator):
    assert play(f"int a, b; {statements}").job.prompt.separator == separator


@pytest.mark.parametrize(
    ("use", "base"),
    [
        ("m[x - 1][y - 1] = 1;", 1),
        ("x--; y--; m[x][y] = m[x + 1][y];", 1),
        ("x = x - 1; y -= 1; around(x, y);", 1),
        ("around(x - 1, y - 1);", 1),
        ("lower(x, y);", 1),
        ("if (x >= 1 && x <= 9) m[x][y] = m[x - 1][y - 1];", 0),
        ("around(x, y);", 0),
        ("if (m[0][0]) x--; else x++;", 0),
        ("for (x = 8; x; x--) m[x][y] = 0;", 0),
    ],
)
def test_a_prompt_says_whether_1_is_taken_off_its_numbers(use, base):
    source = f"""int m[9][9];
void around(int r, int c) {{ m[r][c] = m[r - 1][c - 1]; }}
void lower(int r, int c) {{ m[r - 1][c - 1] = 1; }}
int main() {{ int x, y; scanf("%d%d", &x, &y); {use} }}"""
    assert Console(source).job.prompt.base == base


def test_the_last_step_before_a_wait_is_on_the_line_that_reads():
    console = Console('void show() { puts("#"); }\nint main() { show();\nchar m = getch(); }')
    assert (console.events[-1][1], console.job.prompt.wants_key) == (3, True)


ASKS_AGAIN = 'int x = 0, y = 0; while (y < 1) { printf("?"); scanf("%d %d", &x, &y); CLEAR }'


@pytest.mark.parametrize(("typed", "text"), [("5，5\n", "，5"), ("a\n", "a")])
def test_a_scanf_that_is_stuck_names_the_text(typed, text):
    stuck, cause = ASKS_AGAIN.replace("CLEAR", ""), f'stuck on "{text}", which does not fit "%d %d"'
    assert cause in play(stuck, typed).events[-1][3]["error"]
    assert cause in run_own(program(stuck), typed=typed, max_steps=5000).error


@pytest.mark.parametrize("clear", ["getchar();", "__fpurge(stdin);", "fpurge(stdin);"])
def test_a_scanf_that_often_fails_on_new_text_is_not_stuck(clear):
    source = "#include <stdio_ext.h>\n" + program(ASKS_AGAIN.replace("CLEAR", clear))
    assert Console(source, *["a\n"] * 150, "1 1\n").events[-1][2] == "done"


def test_a_terminal_without_icanon_gives_single_keys():
    statements = """struct termios old, raw; tcgetattr(0, &old); raw = old; raw.c_lflag &= ~ICANON;
tcsetattr(0, TCSANOW, &raw); for (int i = 0; i < 4; i++) printf("[%d]", getchar());
tcsetattr(0, TCSANOW, &old); getchar();"""
    console = Console("#include <termios.h>\n" + program(statements))
    assert console.job.prompt.wants_key
    assert console.type("w\n", "↑\n").shown == "w\n[119]↑\n[27][91][65]"
    assert not console.job.prompt.wants_key


def test_the_end_of_input_is_echoed_once():
    console = play('char s[9]; while (gets(s)) puts(s); printf("%d", getchar());')
    console.type("a\n", "", "")
    assert [event[2] for event in console.events if event[0] == "input"] == ["a\n", ""]
    assert console.shown == "a\na\n-1"


def test_getch_takes_keys_without_the_line_break_and_passes_over_what_scanf_left():
    statements = 'int n; scanf("%d", &n); while (n--) printf("[%d]", _getch());'
    shown = play(statements).type("5\n", "wa\n", "\n", "↑\n").shown
    assert shown == "5\nwa\n[119][97]\n[13]↑\n[224][72]"
    assert run_own(program(statements), typed="2\nw").output == "[10][119]"


def test_kbhit_takes_an_empty_line_for_no_key():
    console = play('while (!kbhit()) printf("tick "); putchar(getch());')
    assert console.type("\n", "q\n").shown == "\ntick q\nq"
    console = play('while (!kbhit()); printf("%d", getch());')
    assert console.type("\n").shown == "\n13"
    assert "keeps asking" in run_own(program("while (!kbhit());")).error


@pytest.mark.parametrize("call", ["fflush(stdin)", "rewind(stdin)"])
def test_only_at_the_console_is_the_rest_of_a_line_thrown_away(call):
    statements = f'int n; scanf("%d", &n); {call}; printf("%d", getchar());'
    assert play(statements).type("1\n", "y\n").shown.endswith("121")
    assert run_own(program(statements), typed="1\ny\n").output == "10"


def test_pause_waits_at_the_console_and_never_eats_an_answer():
    statements = 'int n; system("pause"); scanf("%d", &n); printf("=%d", n);'
    assert play(statements).type("\n", "4\n").shown.endswith("continue . . . \n4\n=4")
    assert play(statements, "4\n").shown.endswith("continue . . . \n4\n=4")
    assert run_own(program(statements), typed="4\n").output == "=4"


def test_a_message_box_that_asks_waits_for_its_answer():
    console = play('return MessageBox(NULL, TEXT("Again?"), "Lost", MB_YESNO) == IDYES;')
    assert console.type("y\n").shown == "[Lost: Again?] (y/n) y\n"
    assert console.events[-1][3] == {"exit_code": 1}


def test_console_calls_print_escape_codes_that_a_pipe_can_leave_out():
    ran = run_own(
        program("""HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); COORD at = {4, 2};
        CONSOLE_CURSOR_INFO cursor; CONSOLE_SCREEN_BUFFER_INFO info;
        system("CLS"); system("color 1e"); system("mode con cols=80");
        GetConsoleCursorInfo(out, &cursor); cursor.bVisible = FALSE;
        SetConsoleCursorInfo(out, &cursor); SetConsoleCursorPosition(out, at);
        SetConsoleTextAttribute(out, FOREGROUND_RED); printf("雷x");
        GetConsoleScreenBufferInfo(out, &info); SetConsoleTextAttribute(out, 7);
        printf("%d,%d", info.dwCursorPosition.X, info.dwCursorPosition.Y);""")
    )
    assert ran.output == "\x1b[2J\x1b[H\x1b[0;93;44m\x1b[?25l\x1b[3;5H\x1b[0;31m雷x\x1b[0m7,2"
    texts = [event[2] for event in ran.events if event[0] == "output"]
    assert [text for text in texts if not isinstance(text, ScreenText)] == ["雷x", "7,2"]


@pytest.mark.parametrize(("ending", "detail"), [("return -1;", 255), ("exit(3);", 3), ("", None)])
def test_standard_error_and_the_exit_code_are_apart_from_the_output(ending, detail):
    statements = f'fprintf(stderr, "a%d ", 1); fopen("x", "r"); perror("x"); {ending}'
    ran = run_own(program(statements))
    errors = "".join(event[2] for event in ran.events if event[0] == "stderr")
    assert (ran.output, errors) == ("", "a1 x: No such file or directory\n")
    assert ran.events[-1][3].get("exit_code") == detail


def test_the_clock_starts_at_the_seed_and_moves_with_sleeps_and_busy_waits():
    statements = """time_t t; time(&t); clock_t start = clock(); DWORD ticks = GetTickCount();
    while (clock() - start < CLOCKS_PER_SEC); Sleep(2000);
    printf("%ld %g %u %d", t, difftime(time(0), t), GetTickCount() - ticks, localtime(&t)->tm_min);"""
    assert run_own(program(statements), environment={"seed": 125}).output == "125 3 3000 2"


def test_a_getch_that_a_program_makes_for_linux_reads_a_character():
    source = """#include <termios.h>
    #include <unistd.h>
    int main() { struct termios old, raw; tcgetattr(STDIN_FILENO, &old); raw = old;
    raw.c_lflag &= ~(ICANON | ECHO); tcsetattr(0, TCSANOW, &raw); putchar(getchar()); }"""
    assert run_own(source, typed="w").output == "w"
