"""Compiles what the worker imports as it starts, since compiling is most of a start.

It runs in Pyodide, at build time. All of the library as bytecode would add 2 MB.
"""

import io
import marshal
import sys
import tokenize
import zipfile
from hashlib import sha256
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_ENTRIES = """
solvers.playground.worker solvers.playground.mending
solvers.playground.c_program solvers.playground.c_calls solvers.playground.python.entry
solvers.playground.python.running solvers.playground.python.turtle
"""
_OFTEN_IMPORTED = "_ast_unparse bisect copy hashlib heapq queue string"
_DOCSTRING = (tokenize.INDENT, tokenize.STRING, tokenize.NEWLINE)


def bytecode(source: bytes, path: str, keeps_docstrings: bool = True) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
    # The header's flags, time and size are 0, as there is no source beside it to check them by.
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def stripped(source: bytes) -> bytes:
    """Without comments and docstrings, which are a quarter of the library's download.

    Lines keep their numbers. What precedes a file's code stays, since it may give the copyright.
    """
    text = source.decode()
    lines, tokens = text.split("\n"), list(tokenize.generate_tokens(io.StringIO(text).readline))
    first = next((n for n, token in enumerate(tokens) if token.type == tokenize.NAME), len(tokens))
    for before, token, after in zip(*(tokens[first + n :] for n in range(3)), strict=False):
        (row, column), last_row = token.start, token.end[0]
        if token.type == tokenize.COMMENT:
            lines[row - 1] = lines[row - 1][:column].rstrip()
        elif (before.type, token.type, after.type) == _DOCSTRING and row < last_row:
            lines[row - 1 : last_row] = [lines[row - 1][:column] + '""'] + [""] * (last_row - row)
    return "\n".join(lines).encode()


def write_library(loaded: set[str]) -> None:
    """The standard library, with bytecode in place of the source of each loaded module.

    Its entries are not compressed, as the whole archive packs smaller for the download.
    """
    path = next(each for each in sys.path if each.endswith(".zip"))
    with zipfile.ZipFile(path) as old, zipfile.ZipFile("/results/python_stdlib.zip", "w") as new:
        for entry in old.infolist():
            content, file = old.read(entry), f"{path}/{entry.filename}"
            if file in loaded:
                # Pyodide's own modules read their docstrings.
                compiled = bytecode(content, file, keeps_docstrings="pyodide" in entry.filename)
                new.writestr(zipfile.ZipInfo(f"{entry.filename}c"), compiled)
            elif entry.filename.endswith(".py") and "pyodide" not in entry.filename:
                new.writestr(zipfile.ZipInfo(entry.filename), stripped(content))
            else:
                new.writestr(zipfile.ZipInfo(entry.filename), content)


def write_packages(loaded: set[str]) -> None:
    """Each entry is named by its source's hash, so the server uses it only for that source."""
    with zipfile.ZipFile("/results/bytecode.zip", "w") as archive:
        for file in sorted(each for each in loaded if each.startswith("/packages/")):
            name, source = file.removeprefix("/packages/"), Path(file).read_bytes()
            entry = zipfile.ZipInfo(f"{name}/{sha256(source).hexdigest()}")
            archive.writestr(entry, bytecode(source, f"/packages.zip/{name}"))


def loaded_files() -> set[str]:
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


sys.dont_write_bytecode = True
sys.path.insert(0, "/packages")
for module in (_ENTRIES + _OFTEN_IMPORTED).split():
    import_module(module)
write_library(loaded_files())
# Only now, so that the library, which every language downloads, does not grow for C++.
import_module("solvers.playground.cpp.reading")
write_packages(loaded_files())
