"""Mends code that was damaged by being copied from a web page."""

import html
import re
import unicodedata
from itertools import pairwise

from solvers.c.layout import laid_out
from solvers.c.library import SIGNATURES
from solvers.c.tokens import KEYWORDS, scan

_LOOK_ALIKES = str.maketrans(
    "“”„‘’–—−。、【】×", '"""\'\'---.,[]*', "\u200b\u200c\u200d\u2060\ufeff"
)
_TEXTS = (
    r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    r"""|[“”＂"](?:\\.|[^"“”＂\\\n])*["“”＂]|[‘’＇'](?:\\.|[^'‘’＇\\\n])*['‘’＇]"""
)
_TYPE = (
    r"(?:int|char|void|long|short|unsigned|double|float|bool|const|static|struct|typedef|enum)\b"
)
_VALUE = (
    rf"-?(?:0[xX][\da-fA-F]+?(?={_TYPE}|\W)|\d+\.?\d*)"
    rf"""|'(?:\\.|[^'])+'|"(?:\\.|[^"])*"|\w+?(?={_TYPE}|\W)"""
)
_CPP_WORDS = (
    *("using", "class", "public", "private", "std", "cout", "cin", "auto", "delete"),
    *("string", "vector", "pair", "map", "set", "stack", "queue", "unordered_map", "unordered_set"),
)
_STATEMENT = re.compile(
    rf"""(?:if|for|while|switch)\s*\(|else\b|return\b[^;]{{0,40}};|(?:break|continue)\s*;|do\s*\{{|case\s+\S+\s*:
    |\#\s*(?:include|define)|{_TYPE}[\w\s*]*[=;,(\[{{]|[{{}}]|/[/*]
    |(?:{"|".join(_CPP_WORDS)})(?:\s*[<>:]|\s+namespace\b|[\s&]+\w+\s*[=;,({{])
    |[A-Za-z_]\w*(?:\[[^]]*\]|\.\w+|->\w+)*(?:\s*[-+*/|&]?=[^=;][^;]{{0,80}};|\+\+|--|\([^;]{{0,120}}\)\s*;)""",
    re.VERBOSE | re.ASCII,
)
_LINE_NUMBER = re.compile(r"^\s*(\d{1,4})[.:]?\s?")
_MAX_UNJOINED_LINE_LENGTH = 160


def with_plain_signs(source: str, comment: str) -> str:
    """Full-width signs, curly quotes and odd spaces, but not those inside a string or a comment."""

    def mended(found: re.Match[str]) -> str:
        if found["comment"]:
            return found[0]
        if text := found["text"]:
            quote = _plain(text[0])
            return quote + text[1:-1].replace("\xa0", " ") + quote
        return _plain(found[0])

    return re.sub(rf"(?P<comment>{comment})|(?P<text>{_TEXTS})|[^\x00-\x7f]", mended, source)


def without_page_parts(source: str) -> str:
    """Less what a blog adds to a copy: its notice at the end, and the lines' numbers."""
    source = re.sub(r"\n\s*[—-]{4,}\s*版权声明[\s\S]*", "\n", source)
    lines = source.strip("\n").split("\n")
    # Some sites put the numbers in a column of their own, after the code.
    count = int(lines[-1]) if re.fullmatch(r"\s*\d{1,4}\s*", lines[-1]) else 0
    if count > 1 and [line.strip() for line in lines[-count:]] == [
        str(n + 1) for n in range(count)
    ]:
        return "\n".join(lines[:-count])
    found = [_LINE_NUMBER.match(line) for line in lines if line.strip()]
    numbers = [int(each[1]) for each in found if each]
    if len(numbers) == len(found) > 1 and all(a < b for a, b in pairwise(numbers)):
        return "\n".join(_LINE_NUMBER.sub("", line, count=1) for line in lines)
    return source


def repaired(source: str) -> str:
    if re.search(r"include\s*&lt;", source):
        source = html.unescape(source)
    source = re.sub(r"＃|\xa0", lambda found: _plain(found[0]), source)
    is_collapsed = any(map(_has_lost_breaks, source.split("\n")))
    if is_collapsed:
        source = "\n".join(
            _comments_ended(line) if _has_lost_breaks(line) else line for line in source.split("\n")
        )
    source = with_plain_signs(source, r"//[^\n]*|/\*[\s\S]*?\*/")
    source = _words_parted(_directives_parted(source) if is_collapsed else source)
    return laid_out(source) if is_collapsed else source


def _plain(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character.translate(_LOOK_ALIKES))
    return plain if plain.isascii() else character


def _has_lost_breaks(line: str) -> bool:
    code = _plain_line(line)
    runs_on = re.search(r'#\s*include\s*[<"][^>"]*[>"]\s*(?!/[/*])\S', code)
    return bool(runs_on) or (
        len(line) > _MAX_UNJOINED_LINE_LENGTH and code.count(";") > 3 and "{" in code
    )


def _plain_line(line: str) -> str:
    return "".join(map(_plain, line))


def _comments_ended(line: str) -> str:
    """A `//` comment ends where code seems to begin again."""
    parts = []
    while found := next(
        (m for m in re.finditer(rf"{_TEXTS}|/\*.*?\*/|//", line) if m[0] == "//"), None
    ):
        plain = "".join((_plain(c) or " ")[0] for c in line)
        starts = (at for at in range(found.end() + 1, len(line)) if _may_begin(plain, at))
        end = next(starts, len(line))
        parts.append(line[:end].rstrip())
        line = line[end:]
    return "\n".join([*parts, line])


def _may_begin(line: str, at: int) -> bool:
    if not _STATEMENT.match(line, at):
        return False
    # In mid-word, only something well known can be told from the comment's last word.
    word = re.compile(r"\w*", re.ASCII).match(line, at + 4 * line.startswith("else", at))
    is_known = word and (
        word[0] in {*KEYWORDS, *SIGNATURES, *_CPP_WORDS} or re.search(rf"\b{word[0]}\b", line[:at])
    )
    return bool(not word or not word[0] or is_known)


def _directives_parted(source: str) -> str:
    source = re.sub(r'#\s*include\s*([<"][^>"\n]*[>"])', r"\n#include \1\n", source)
    source = re.sub(r"#\s*pragma\s+(once|warning\s*\([^)]*\))", r"\n#pragma \1\n", source)
    parts = []
    while found := re.search(r"#\s*define\s+(\w+?)(?:(?=#)|(\([\w ,]*\))?(?:\s+|(?<=\))))", source):
        head, rest = source[: found.start()], source[found.end() :]
        length = _value_length(rest)
        parts.append(f"{head}\n#define {found[1]}{found[2] or ''} {rest[:length]}\n")
        source = rest[length:]
    return "".join(parts) + source


def _value_length(text: str) -> int:
    """Of a macro's value: operands joined by operators."""
    at = 0
    while True:
        if text[at : at + 1] == "(":
            depths = (
                text.count("(", at, end) - text.count(")", at, end)
                for end in range(at + 1, len(text) + 1)
            )
            at += next((length for length, depth in enumerate(depths, 1) if depth == 0), 1)
        elif operand := re.compile(_VALUE).match(text, at):
            at = operand.end()
        else:
            return at
        joint = re.compile(r" ?(?!/[/*])[-+*/%<>?:]+ ?").match(text, at)
        if not joint:
            return at
        at = joint.end()


def _words_parted(source: str) -> str:
    """`elseprintf` is two words, unless the program has declared it."""
    tokens = list(scan(source))
    known = {token.text for token in tokens} | set(SIGNATURES) | KEYWORDS
    texts, before = [], ""
    for token in tokens:
        found = re.fullmatch(r"(else)(\w+)", token.text) if token.kind == "name" else None
        is_joined = found and found[2] in known and before in {";", "}"}
        texts.append(f"{found[1]} {found[2]}" if found and is_joined else token.text)
        before = before if token.kind in {"space", "newline", "comment"} else token.text
    return "".join(texts)
