"""Runs C++ programs here, and many of them under one compile of g++."""

import os
import re
import shutil
import subprocess
import tempfile
from functools import cached_property
from pathlib import Path

import pytest

from solvers.cpp.unit import translate
from solvers.playground.c_program import run_c
from solvers.playground.programs import Runnable
from solvers.playground.project import Project
from tests.support.playground import run_program

_HEADERS = (
    "algorithm array cassert cctype climits cmath cstdint cstdio cstdlib cstring deque fstream "
    "functional iomanip iostream limits map numeric queue set sstream stack string tuple "
    "unordered_map unordered_set iterator utility vector"
)


def run_cpp(source, typed="", environment=None, **limits):
    """As `run_own`. A source with no #include needs no `using namespace std`. Several files
    are given as a dict."""
    project = Project(source, "cpp") if isinstance(source, dict) else Project.of_source(source, "c")
    unit = translate(project.listing)
    return run_program(
        Runnable(unit.listing, lambda job: run_c(unit, job)), typed, environment, **limits
    )


class Judge:
    """`programs` has each one's source by its name. All are compiled when one is first needed."""

    def __init__(self, programs):
        self.programs = programs
        self._folder = tempfile.TemporaryDirectory()

    def check(self, name, typed=""):
        ran = run_cpp(self.programs[name], typed)
        assert (ran.error, ran.output) == (None, self.output(name, typed))

    def output(self, name, typed=""):
        command = [self._binary, str(list(self.programs).index(name))]
        ran = subprocess.run(
            command, cwd=self._folder.name, input=typed.encode(), capture_output=True, check=False
        )
        assert ran.returncode >= 0, ran.stderr
        return ran.stdout.decode()

    @cached_property
    def _binary(self):
        if not shutil.which("g++"):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("g++ is not installed")
        parts = [*(f"#include <{name}>" for name in _HEADERS.split()), "using namespace std;"]
        for number, (name, source) in enumerate(self.programs.items()):
            body = re.sub(r"(?m)^[ \t]*#\s*include.*", "", source)
            parts += [f'namespace p{number} {{\n#line 1 "{name}"', body, "}"]
            parts += [f"#undef {macro}" for macro in re.findall(r"#\s*define\s+(\w+)", source)]
        calls = "".join(f"case {n}: p{n}::main(); break;" for n in range(len(self.programs)))
        parts.append(f"int main(int, char **v) {{ switch (atoi(v[1])) {{ {calls} }} }}")
        folder = Path(self._folder.name)
        (folder / "all.cpp").write_text("\n".join(parts), encoding="utf-8")
        command = ["g++", "-std=c++17", "-w", "all.cpp", "-o", "all"]
        subprocess.run(command, cwd=folder, check=True)
        return folder / "all"
