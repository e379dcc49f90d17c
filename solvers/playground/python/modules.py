"""Which of a program's files an `import` means."""

import ast
import sys
from collections.abc import Collection, Iterator


def file_for(module: str, files: Collection[str], main: str) -> str | None:
    """In any letter case and any folder, unless the standard library has a module of that name."""
    path, folder = module.replace(".", "/"), main[: main.rfind("/") + 1]
    paths = (f"{path}.py", f"{path}/__init__.py")
    for each in paths:
        if folder + each in files and folder + each != main:
            return folder + each
    if _is_in_library(module):
        return None
    endings = tuple(f"/{each.casefold()}" for each in paths)
    matches = (name for name in files if f"/{name.casefold()}".endswith(endings))
    return min(matches, key=lambda name: (not name.startswith(folder), len(name)), default=None)


def is_package(module: str, files: Collection[str]) -> bool:
    folder = f"/{module.replace('.', '/').casefold()}/"
    return not _is_in_library(module) and any(folder in f"/{name.casefold()}" for name in files)


def files_imported(tree: ast.AST, name: str, files: Collection[str]) -> set[str]:
    """By the file of that name."""
    found = {file_for(module, files, name) for module in _modules_named(tree)}
    return {file for file in found if file and file != name}


def _is_in_library(module: str) -> bool:
    top = module.partition(".")[0]
    return top in sys.stdlib_module_names or top == "solvers"


def _modules_named(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (each.name for each in names)
            case ast.ImportFrom(None, names):
                yield from (each.name for each in names)
            case ast.ImportFrom(str(module), names):
                yield module
                yield from (f"{module}.{each.name}" for each in names)
