"""Lets a program import its own files, and the modules that stand in for the library's."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

from solvers.playground.python.modules import file_for, is_package


class ProgramModule(ModuleType):
    """One of the student's files."""


class Importer:
    """A finder and a loader, for `sys.meta_path`."""

    def __init__(
        self,
        codes: Mapping[str, CodeType | SyntaxError],
        main: str,
        stand_ins: Mapping[str, Callable[[], ModuleType]],
    ) -> None:
        self._codes, self._main, self._stand_ins = codes, main, stand_ins
        self.main_module = ProgramModule("__main__")
        self.main_module.__file__ = main
        self._loaded: dict[str, ModuleType] = {}
        self._names = {"__main__"}

    @property
    def modules(self) -> list[ModuleType]:
        return [self.main_module, *self._loaded.values()]

    @contextmanager
    def in_use(self) -> Iterator[None]:
        parts = {part for name in self._codes for part in name.removesuffix(".py").split("/")}
        shadowed = {"__main__", *self._stand_ins, *filter(self._is_own, parts)}
        kept = {name: sys.modules.pop(name) for name in shadowed if name in sys.modules}
        sys.modules["__main__"] = self.main_module
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]
            for name in self._names:
                sys.modules.pop(name, None)
            sys.modules.update(kept)

    def find_spec(
        self, name: str, _path: object = None, _target: object = None
    ) -> ModuleSpec | None:
        if not self._is_own(name) and name not in self._stand_ins:
            return None
        self._names.add(name)
        file = file_for(name, self._codes, self._main)
        return ModuleSpec(name, self, origin=file, is_package=is_package(name, self._codes))  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        if self._is_own(spec.name):
            return ProgramModule(spec.name)
        return self._stand_ins[spec.name]()

    def exec_module(self, module: ModuleType) -> None:
        file = module.__spec__ and module.__spec__.origin
        if not file:
            return
        if file in self._loaded:
            sys.modules[module.__name__] = self._loaded[file]
            return
        code = self._codes[file]
        if isinstance(code, SyntaxError):
            raise code
        module.__file__, self._loaded[file] = file, module
        exec(code, vars(module))  # noqa: S102 - on the student's own machine

    def _is_own(self, name: str) -> bool:
        return bool(file_for(name, self._codes, self._main)) or is_package(name, self._codes)
