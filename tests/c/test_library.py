"""Files in memory, and the functions that gcc lacks."""

import random

import pytest

from tests.support.playground import run_own, under_gcc


def run(statements, **files):
    environment = {"files": {f"data/{name}.txt": text for name, text in files.items()}}
    return run_own(f"int main() {{\n{statements}\n}}", environment=environment)


def written(ran):
    texts = {}
    for _, _, name, offset, text in (event for event in ran.events if event[0] == "file"):
        texts[name] = texts.get(name, "")[:offset] + text
    return texts


def test_a_data_file_is_found_by_its_bare_name_and_its_changes_are_events():
    ran = run(
        r"""FILE *f; char s[9]; int n;
        if (fopen_s(&f, "D:\\Course\\MAZE.TXT", "a+")) return 1;
        fscanf_s(f, "%s %d", s, 9, &n); fprintf(f, " %d", n + 1); fclose(fopen("empty", "w"));""",
        maze="墙 1",
    )
    assert written(ran) == {"data/maze.txt": "墙 1 2", "empty": ""}


@pytest.mark.parametrize("seed", range(3))
def test_random_reads_writes_and_seeks_agree_with_gcc_and_with_the_events(seed, tmp_path):
    dice = random.Random(seed)
    calls = [
        'fputs("墙 12\\n", f) > 0',
        'fprintf(f, "%d,", -345)',
        "fgetc(f)",
        "fgets(s, 6, f) ? s[0] : -9",
        'fscanf(f, "%5s", s)',
        "(int)fread(s, 2, 3, f)",
    ]
    steps = (
        f'fseek(f, {dice.randrange(at + 1)}, SEEK_SET); n = {dice.choice(calls)}; printf("%d %ld %d;", n, ftell(f), feof(f));'
        for at in range(80)
    )
    source = f"""#include <stdio.h>
    int main() {{ FILE *f = fopen("a", "w+"); char s[9]; int n; {" ".join(steps)} fclose(f); }}"""
    ran = run_own(source)
    assert ran.output == under_gcc(source, tmp_path)
    assert written(ran) == {"a": (tmp_path / "a").read_bytes().decode(errors="replace")}


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        ('fgetc(fopen("in.txt", "r"));', "NULL: in.txt is not among"),
        ('int n; freopen("in.txt", "r", stdin); scanf("%d", &n); return n;', "in.txt is not among"),
        ('FILE *f = fopen("a", "w"); fclose(f); fputc(1, f);', "a has been closed"),
        ('FILE *f = fopen("a", "w"); while (1) fprintf(f, "%9999d", 1);', "4,000,000"),
        ('FILE *f = fopen("a", "w"); fseek(f, 1L << 40, 0); fputc(1, f);', "4,000,000 bytes"),
        ('char s[9]; for (int n = 0; ; n++) fopen(itoa(n, s, 10), "w");', "more than 50 files"),
        ('char s[9]; strcpy_s(s, 3, "abc");', "needs 4 bytes"),
        ("time_t t = 1L << 60; ctime(&t);", "years 1 to 9999"),
        ("char *p; time(&p);", "cannot be kept in char *"),
        ("SetConsoleCursorPosition(0, 1);", "does not go with int"),
    ],
)
def test_a_misuse_or_a_limit_is_explained_at_its_line(statements, cause):
    ran = run(statements)
    assert (ran.status, ran.line, cause in str(ran.error)) == ("error", 2, True), ran.error


def test_visual_studios_string_functions_take_their_room_or_go_without():
    ran = run("""char a[9], b[20]; strcpy_s(a, sizeof a, "ab"); strcat_s(a, "c");
    sprintf_s(b, _countof(b), "%s-%d", _strrev(a), 7); puts(_strupr(b));""")
    assert ran.output == "CBA-7\n"


@pytest.mark.parametrize(
    ("statements", "printed"),
    [
        ('printf("%d|%f|100%\\n", 1.5);', "0|0.000000|100%\n"),
        ('int key = 0; sscanf("w", " %c", &key); printf("%d", key);', "119"),
        ('int word[2] = {0x6968}; printf("%s", word);', "hi"),
        ('printf("%g", log(0));', "-inf"),
    ],
)
def test_a_run_that_keeps_going_passes_a_misused_format_with_a_warning(statements, printed):
    source = f"int main() {{ {statements} }}"
    assert run_own(source).events[-1][3]["can_go_on"]
    ran = run_own(source, environment={"keep_going": True})
    assert (ran.output, [event[0] for event in ran.events].count("warning")) == (printed, 1)


def test_addresses_are_printed_as_far_apart_as_their_elements():
    first, second = run('int a[2]; printf("%p %p", a, &a[1]);').output.split()
    assert int(second, 16) - int(first, 16) == 4
