"""Each benchmark still runs. At this size its figures mean nothing, so none is judged."""

import os
import subprocess
import sys

import pytest

from tests.bench.groups import groups
from tests.support import browser as browsers
from tests.support.server import ROOT


@pytest.mark.parametrize("name", groups())
def test_a_benchmark_gives_its_figures(name):
    command = [sys.executable, "-m", "tests.bench", "--tiny", name]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if browsers.HOW_TO_GET_ONE in ran.stderr and not os.environ.get("CI"):
        pytest.skip(browsers.HOW_TO_GET_ONE)
    assert ran.returncode == 0, ran.stderr
    assert "\nran  " in ran.stdout
