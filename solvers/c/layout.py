"""Lays C out in lines again, a statement to a line."""

from solvers.c.tokens import Token, scan

_INDENT = "    "


def laid_out(source: str) -> str:
    layout = _Layout()
    tokens = list(scan(source))
    for index, token in enumerate(tokens):
        following = next(
            (t for t in tokens[index + 1 : index + 6] if t.kind not in {"space", "newline"}), token
        )
        layout.add(token, following)
    layout.end_line()
    return "\n".join(layout.lines).strip() + "\n"


class _Layout:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._text = self._last = ""
        self._braces: list[bool] = []
        """For each open one, whether it holds values and not statements."""
        self._brackets = self._depth = 0
        self._hanging = 0
        """How many `if`s and loops wait for a statement that has no braces."""
        self._is_head = False

    def add(self, token: Token, following: Token) -> None:
        text, in_values = token.text, self._braces[-1:] == [True]
        if self._text.startswith("#") or (text == "#" and not self._text):
            self._add_to_directive(token)
        elif token.kind in {"space", "newline"}:
            self._text += " " * bool(self._text and not self._text.endswith(" "))
        elif token.kind == "comment":
            self._add_comment(text)
        else:
            ends_rows = self._text[:1] in {"{", '"'} and self._braces[-2:-1] != [True]
            if text == "}" and (not in_values or ends_rows):
                self.end_line()
            self._add_code(text, following.text, in_values)
            self._last = text

    def end_line(self) -> None:
        if text := self._text.strip():
            depth = self._depth - text.startswith(("case ", "default"))
            self.lines.append(text if text[0] == "#" else _INDENT * max(depth, 0) + text)
        self._text = ""

    def _add_to_directive(self, token: Token) -> None:
        if token.kind == "newline":
            self.end_line()
        else:
            self._write(token.text)

    def _add_comment(self, text: str) -> None:
        is_trailing = (
            not self._text
            and self.lines
            and self.lines[-1]
            and text.startswith("//")
            and self._last != "}"
        )
        if is_trailing and "//" not in self.lines[-1]:
            self.lines[-1] += f"  {text}"
        else:
            is_alone = not self._text
            self._write(text)
            if is_alone or text.startswith("//"):
                self.end_line()

    def _add_code(self, text: str, following: str, in_values: bool) -> None:
        if text == "}" and self._braces:
            self._braces.pop()
        self._write(text)
        self._brackets += (text == "(") - (text == ")")
        self._is_head |= text in {"if", "for", "while"}
        if text == "{":
            self._braces.append(
                in_values
                or self._last == "="
                or self._text.lstrip().startswith(("enum", "typedef enum"))
            )
            self._hanging = 0
            if not self._braces[-1] or following == "{" or following[0] == '"':
                self.end_line()
        elif self._brackets > 0:
            return
        elif (text == ")" and self._is_head) or text == "else":
            self._is_head = False
            if following not in {"{", ";"} and (text, following) != ("else", "if"):
                self.end_line()
                self._hanging += 1
        elif text == ";" or (
            text == "}"
            and not in_values
            and following not in {";", "else"}
            and self._closes_block(following)
        ):
            self.end_line()
            self._hanging = max(self._hanging - 1, 0) if following == "else" else 0
            self.lines += [""] * (text == "}" and not self._braces)
        elif (text == "," and in_values and (self._last == "}" or self._last[0] == '"')) or (
            text == ":" and self._text.startswith(("case ", "default"))
        ):
            self.end_line()

    def _closes_block(self, following: str) -> bool:
        """Not a struct's brace, which its name follows."""
        opening = next(
            (
                line
                for line in reversed(self.lines)
                if line.startswith(_INDENT * len(self._braces))
                and line[len(_INDENT) * len(self._braces) :][:1].strip()
            ),
            "",
        )
        is_struct = "struct" in opening and "(" not in opening
        return not is_struct and not (following == "while" and opening.strip().startswith("do"))

    def _write(self, text: str) -> None:
        if not self._text:
            self._depth = len(self._braces) + self._hanging
        self._text += text
