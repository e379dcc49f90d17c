"""Builds the kits, and runs the one for this machine with no package index."""

import platform
import subprocess
import sys
import zipfile

import pytest
from packaging.utils import parse_wheel_filename

from tests.support.classroom import Room
from tests.support.server import ROOT, Server
from webapp.kit.__main__ import markers_for
from webapp.kit.lock import read_pins

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """In a clone, since building a wheel replaces the bundle that other tests are serving."""
    clone = tmp_path_factory.mktemp("kits") / "clone"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)

    def built(*flags):
        command = [sys.executable, "-m", "webapp.kit", *flags]
        return zipfile.ZipFile(subprocess.check_output(command, cwd=clone, text=True).strip())

    return built


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="runs the kit"
)
def test_the_linux_kit_holds_a_class_with_nothing_but_python(build, tmp_path):
    with build("--platform", "linux") as kit:
        kit.extractall(tmp_path / "U 盘")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    (tmp_path / "bare/bin/dirname").symlink_to("/usr/bin/dirname")
    env = {"PATH": str(tmp_path / "bare/bin"), "PIP_NO_INDEX": "1", "HOME": str(tmp_path)}
    script = ("/bin/sh", tmp_path / "U 盘/recursion-lab/Start Recursion Lab.sh")
    with Server(script, cwd=tmp_path, env=env) as server, Room(server.url) as room:
        room.step(11)
        assert room.student("小明").welcome["state"]["step"] == 11
        assert "找出错误" in server.get("/lessons?lang=zh").decode()
        assert '"traces": {"python": "H4sI' in server.get("/examples/hanoi").decode()
        assert room.visitor.post("/grids/import?kind=maze", b"S.\n#E")["rows"] == ["S.", "#E"]


@pytest.mark.parametrize(
    ("name", "python", "script", "wheels"),
    [
        ("windows", "3.13", "bat", ("cp313", "win_amd64", "cffi")),
        ("macos", "3.11", "command", ("cp311", "macosx", "gevent")),
    ],
)
def test_a_kit_for_another_platform_has_its_locked_wheels(build, name, python, script, wheels):
    with build("--platform", name, "--python", python) as kit:
        names = kit.namelist()
        notices = kit.read("recursion-lab/THIRD-PARTY-NOTICES.txt").decode()
        # cmd.exe cannot change into a network share.
        assert b"cd /d" not in kit.read(f"recursion-lab/Start Recursion Lab.{script}")
    assert all(any(part in name for name in names) for part in wheels)
    assert not [name for name in names if "manylinux" in name]

    files = [name.rpartition("/")[2] for name in names if name.endswith(".whl")]
    packed = dict(parse_wheel_filename(file)[:2] for file in files)
    del packed["recursion-lab"]
    assert packed.items() <= read_pins(markers_for(name, python)).items()
    assert all(f"== {package} {version} ==" in notices for package, version in packed.items())
    assert "== socket.io-client " in notices
    assert "Copyright 2010 Pallets" in notices
