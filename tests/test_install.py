"""Installs the last commit as users would, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.support.server import ROOT, Server, Wire

pytestmark = pytest.mark.install

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, **options):
    subprocess.run([str(word) for word in command], check=True, **options)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    clone = tmp_path_factory.mktemp("built") / "递归 lab"
    run("git", "clone", "--quiet", ROOT, clone)
    run(sys.executable, "-m", "hatchling", "build", cwd=clone)
    return clone / "dist"


def install_and_try(requirement, folder, without_node):
    venv = folder / "环境 one"
    run(sys.executable, "-m", "venv", venv)
    env = os.environ | ({"PATH": str(venv / SCRIPTS)} if without_node else {})
    run(venv / SCRIPTS / "python", "-m", "pip", "install", "--quiet", requirement, env=env)
    command = shutil.which("recursion-lab", path=venv / SCRIPTS)
    with Server((command,), cwd=folder) as server, Wire(server.port) as wire:
        page = server.get("/maze?lang=zh").decode()
        assert "调用栈" in page
        assert "回溯" in page
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert len(files) >= 3
        assert all(server.get(path) for path in files)
        assert '"traces": {"python": "H4sI' in server.get("/examples/hanoi").decode()
        assert "def hanoi(" in server.get("/code").decode()
        wire.ask("start", {"run": 1, "solver": "first-path", "grid": "S.E"})
        assert wire.ask("pull", {"run": 1})["finished"]
    flags = ("solve", "-", "--solver", "all-paths", "--json")
    return json.loads(subprocess.check_output([command, *flags], input=b"S.E", cwd=folder))


@pytest.mark.parametrize("pattern", ["*.whl", "*.tar.gz"])
def test_a_built_package_serves_the_site_without_node(built, tmp_path, pattern):
    (package,) = built.glob(pattern)
    assert install_and_try(package, tmp_path, without_node=True)["calls"] == 3


def test_a_git_url_serves_the_site(tmp_path):
    assert install_and_try(f"git+{ROOT.as_uri()}", tmp_path, without_node=False)["calls"] == 3


def test_the_packages_carry_notices_and_no_node_modules(built):
    with zipfile.ZipFile(next(built.glob("*.whl"))) as wheel:
        notices = wheel.read("webapp/static/THIRD-PARTY-NOTICES.txt").decode()
        (beside_metadata,) = [n for n in wheel.namelist() if ".dist-info/" in n and "NOTICES" in n]
        assert wheel.read(beside_metadata).decode() == notices
    assert "Mozilla Public License, version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices
    assert "== socket.io-client " in notices
    assert "Permission is hereby granted" in notices
    with tarfile.open(next(built.glob("*.tar.gz"))) as sdist:
        assert not [name for name in sdist.getnames() if "node_modules" in name]
