"""A student who has nothing but the printed worksheet, and works each answer out from it."""

import ast
import html
import re
from dataclasses import dataclass
from xml.etree import ElementTree

_CALL = r"(\w+)\((-?\d+), (-?\d+)\)"


class NotOnPaperError(AssertionError):
    pass


class _CalledError(Exception):
    pass


@dataclass
class Item:
    cells: dict
    """What is drawn in each cell: letters and digits, `#` for a dark cell and `*` for a sprite."""
    circle: tuple
    frames: list
    situation: str
    prompt: str
    choices: dict


class Paper:
    def __init__(self, page):
        def text_of(pattern, within=page):
            found = re.findall(pattern, within, re.DOTALL)
            return [html.unescape(re.sub("<.*?>", "", each)).strip() for each in found]

        [listing] = re.findall("<pre>(.*?)</pre>", page, re.DOTALL)
        self.code = html.unescape(re.sub("<span.*?</span>  ", "", listing))
        self.legend = text_of("<dd>(.*?)</dd>")
        givens = "".join(text_of('class="givens">(.*?)</code>')).replace("\xa0", "")
        self.givens = eval(f"dict({givens})")
        self.items = [
            Item(
                *_read_picture(re.search("<svg.*</svg>", part, re.DOTALL)[0]),
                text_of("<code>(.*?)</code>", part),
                text_of("<p>(.*?)</p>", part)[0],
                text_of(r"<h2>\d+\. (.*?)</h2>", part)[0],
                dict(zip("ABCD", text_of("</i><span>(.*?)</span>", part), strict=False)),
            )
            for part in re.findall("<li>(.*?)</li>", page.partition("<ol>")[2], re.DOTALL)
        ]


def _read_picture(svg):
    picture, cells = ElementTree.fromstring(svg), {}

    def place(shape, x="x", y="y"):
        return int(float(shape.get(y))), int(float(shape.get(x)))

    for shape in picture:
        if shape.tag == "rect":
            cells[place(shape)] = "#" * (shape.get("class") == "solid")
        elif shape.tag == "use" or (shape.tag == "text" and shape.get("class") != "label"):
            cells[place(shape)] += shape.text or "*"
    circle = picture.find("svg/circle")
    return cells, None if circle is None else place(circle, "cx", "cy")


class _Row:
    """Indexed as a Python list is, but it knows only the cells in the picture."""

    def __init__(self, values, i, cols):
        self._values, self._i, self._cols = values, i, range(cols)

    def __getitem__(self, j):
        if (cell := (self._i, self._cols[j])) not in self._values:
            raise NotOnPaperError(cell)
        return self._values[cell]

    def __setitem__(self, j, value):
        self._values[self._i, self._cols[j]] = value


def answer(paper, item, code):
    """The words of the right choice. `code` is the paper's own, or for C its twin in Python."""
    top, caller = [*item.frames, None][:2]
    if "which call goes on" in item.prompt:
        return caller
    if "what is (i, j)" in item.prompt:
        return caller[caller.index("(") :]
    if "at which line" in item.prompt:
        return f"Line {_line_of_call(paper.code, caller, top)}"
    names, recorded, opened = _names(paper, item, code)
    name, cell = _read_call(top)
    if "turn out" in item.prompt:
        return _ending(names[name], cell, recorded, "goal" in names)
    if "Which cells" in item.prompt:
        names[name](*cell)
        count, last = len(opened()), max(opened())
        return f"{count} cells, up to {last}" if count > 1 else f"Only {last}"
    try:
        return {None: "Nothing"}.get(value := _resume(paper, item, code, names), repr(value))
    except _CalledError as call:
        return str(call.args)


def _names(paper, item, code):
    def shown(drawn):
        held = drawn.replace("*", "")
        return {"": names["HIDDEN"], "M": names["MINE"], "F": -2}.get(held) or int(held)

    names, recorded = dict(paper.givens), []
    if "goal_i" in names:
        names["goal"] = names["goal_i"], names["goal_j"]
    readers = (
        {"maze": lambda drawn: 2 if "#" in drawn else int("×" in drawn)}
        if "goal" in names
        else {"mines": lambda drawn: int("*" in drawn), "shown": shown}
    )
    for board, read in readers.items():
        values = {cell: read(drawn) for cell, drawn in item.cells.items()}
        names[board] = [_Row(values, i, names["cols"]) for i in range(names["rows"])]
    before, written = dict(values), set()
    names["record_path"] = lambda: recorded.append(True)
    names["written"] = lambda i, j: written.add((i % names["rows"], j % names["cols"]))
    exec(re.sub(r"(?m)^( +shown\[i\]\[j\] = .*)$", r"\1; written(i, j)", code), names)
    return names, recorded, lambda: written & set(before)


def _ending(function, cell, recorded, is_maze):
    try:
        function(*cell)
    except RecursionError:
        return "Endless calls overflow the stack"
    except IndexError:
        return "It stops with an index error"
    if not is_maze:
        return "Every call returns"
    return "It reaches the exit, and ends" if recorded else "It ends, without reaching the exit"


def _read_call(title):
    found = re.fullmatch(_CALL, title)
    return (found[1], (int(found[2]), int(found[3]))) if found else (title[:-2], None)


def _line_of_call(code, caller, callee):
    """The one line of the caller whose arguments lead to the callee's cell."""
    (name, cell), (called, target) = _read_call(caller), _read_call(callee)
    function, lines = None, []
    for number, line in enumerate(code.split("\n"), 1):
        if head := re.match(r"\w+ (\w+)\(", line):
            function = head[1]
        elif function == name and (call := re.search(rf"\b{called}(\([ij].*?\))", line)):
            values = dict(zip("ij", cell or target, strict=True))
            lines += [number] * (eval(call[1], values) == target)
    [line] = lines
    return line


def _resume(paper, item, code, names):
    """Runs the rest of the present call, up to its return or its next call."""
    name, cell = _read_call(item.frames[0])
    function = next(node for node in ast.parse(code).body if node.name == name)
    if found := re.match(r"(.*) has just returned (\w+ )?to ", item.situation):
        line, result = _line_of_call(code, item.frames[0], found[1]), found[2]
        result = result and result.strip() in ("True", "true")
    else:
        line, result = _twin_line(paper.code, code, int(item.situation[:-1].split()[-1])), None
    rest = _rest(function.body, line, result, has_returned=bool(found), name=name)
    function.body, function.name = [*rest, ast.Pass()], "rest"
    exec(compile(ast.fix_missing_locations(ast.Module([function], [])), "", "exec"), names)

    def call(*arguments):
        raise _CalledError(*arguments)

    names.update(visit=call, visit_all=call, reveal=call)
    return names["rest"](*cell)


def _twin_line(printed, code, line):
    """The same statement in Python. Braces, `else` and blank lines are not counted."""

    def statements(text):
        lines = enumerate(text.split("\n"), 1)
        return [n for n, each in lines if not re.fullmatch(r"[ {}:]*(else)?[ {}:]*", each)]

    return statements(code)[statements(printed).index(line)]


def _rest(body, line, result, has_returned, name):
    for index, node in enumerate(body):
        if node.lineno <= line <= node.end_lineno:
            first = []
            if isinstance(node, ast.If) and node.lineno < line:
                branch = node.body if line <= node.body[-1].end_lineno else node.orelse
                first = _rest(branch, line, result, has_returned, name)
            elif isinstance(node, ast.If) and not has_returned:
                # A test changes nothing, so it can be worked out again from the picture.
                first = [node]
            elif isinstance(node, ast.If):
                if result is None and "visit_all" not in ast.unparse(node.test):
                    raise NotOnPaperError("what the call returned")
                first = node.body if result else node.orelse
            return [*first, *body[index + 1 :]]
    raise NotOnPaperError(f"line {line} of {name}")
