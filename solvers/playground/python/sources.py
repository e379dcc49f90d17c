"""A Python program's files: their syntax trees, which import which, and which is the main one."""

import ast
from dataclasses import dataclass

from solvers.playground.python.modules import files_imported
from solvers.tracing.listing import Listing

_SINGLE_FILE = "main.py"
_MAIN_NAMES = ("main.py", "__main__.py")
_DECLARATIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


@dataclass
class SourceFile:
    first_line: int
    last_line: int
    tree: ast.Module
    """With the listing's line numbers. It is empty if there is an error."""
    error: SyntaxError | None
    imports: set[str]


def parse_files(listing: Listing) -> dict[str, SourceFile]:
    texts = listing.texts_by_file() or {_SINGLE_FILE: listing.source}
    firsts, files = dict(listing.files), {}
    for name, text in texts.items():
        first, error = firsts.get(name, 1), None
        try:
            tree = ast.parse(text)
        except SyntaxError as found:
            tree, error = ast.Module([], []), found
            error.lineno = found.lineno and found.lineno + first - 1
        if first > 1:
            ast.increment_lineno(tree, first - 1)
        imports = files_imported(tree, name, texts) if len(texts) > 1 else set()
        files[name] = SourceFile(first, first + text.count("\n"), tree, error, imports)
    return files


def files_used(files: dict[str, SourceFile], main: str) -> list[str]:
    """The main file, and all that it imports, with the `__init__.py` of each package."""
    used = [main]
    for name in used:
        package = f"{name.rpartition('/')[0]}/__init__.py"
        used += sorted((files[name].imports | ({package} & files.keys())) - set(used))
    return used


def mains_among(files: dict[str, SourceFile]) -> list[str]:
    """The files that could be the main one, the likeliest first."""
    imported = {name for file in files.values() for name in file.imports}
    unimported = [name for name in files if name not in imported]
    active = [name for name, file in files.items() if file.error or calls_something(file.tree)]
    mains = [name for name in active if name in unimported] or active or unimported or list(files)
    return sorted(mains, key=lambda name: name.rpartition("/")[2].lower() not in _MAIN_NAMES)


def calls_something(tree: ast.Module) -> bool:
    statements = (node for node in tree.body if not isinstance(node, _DECLARATIONS))
    return any(isinstance(node, ast.Call) for each in statements for node in ast.walk(each))
