"""Runs a student's program here, and under gcc."""

import io
import os
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from solvers.playground.job import Job
from solvers.playground.programs import read_program
from solvers.tracing.environment import Environment


def run_own(source, language="c", typed="", environment=None, **limits):
    return run_program(read_program(source, language), typed, environment, **limits)


def run_program(program, typed="", environment=None, **limits):
    seen = []
    job = Job(seen.extend, Environment(io.StringIO(typed).readline, **environment or {}), **limits)
    program.run(job)
    _, line, status, detail = seen[-1]
    return SimpleNamespace(
        events=seen,
        status=status,
        line=line,
        error=detail.get("error"),
        output="".join(event[2] for event in seen if event[0] == "output"),
        calls=[event for event in seen if event[0] == "visit"],
        boards=job.boards.declared,
        listing=program.listing,
    )


def under_gcc(source, folder, typed="", flags=()):
    if not shutil.which("gcc"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("gcc is not installed")
    (folder / "program.c").write_text(source, encoding="utf-8")
    command = ["gcc", "-std=gnu11", *(flags or ["-w"]), "program.c", "-o", "program", "-lm"]
    subprocess.run(command, cwd=folder, check=True)
    ran = subprocess.run(
        [folder / "program"], cwd=folder, input=typed.encode(), capture_output=True, check=False
    )
    assert ran.returncode >= 0, ran.stderr
    return ran.stdout.decode()
