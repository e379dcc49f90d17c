"""A group of benchmarks is a module here with a function `figures(tiny=False)`."""

import importlib
import pkgutil

from tests import bench


def groups():
    names = [found.name for found in pkgutil.iter_modules(bench.__path__) if found.name[0] != "_"]
    modules = {name: importlib.import_module(f"{bench.__name__}.{name}") for name in names}
    return {name: module.figures for name, module in modules.items() if hasattr(module, "figures")}
