"""A student's project of several files, as Visual Studio on Chinese Windows leaves it."""

import zipfile

from tests.support.server import ROOT

FOLDER = ROOT / "tests/playground/programs/mines"
MINES = {path.name: path.read_text(encoding="utf-8") for path in sorted(FOLDER.iterdir())}
CLUTTER = [
    ".vs/v17/.suo",
    "x64/Debug/game.obj",
    "x64/Debug/log.txt",
    "扫雷.sln",
    "扫雷.vcxproj.user",
]
OTHER_MAIN = '#include <stdio.h>\nint main() { puts("the other one"); }\n'


class _GbkName(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):  # noqa: N802
        return self.filename.encode("gbk"), self.flag_bits


def windows_zip(path, texts):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in (dict.fromkeys(CLUTTER, "clutter") | texts).items():
            content = text.replace("\n", "\r\n").encode("gbk")
            archive.writestr(_GbkName(f"扫雷/{name}"), content, zipfile.ZIP_DEFLATED)
    return path


def zip_bomb(path, stated_size=None):
    """With `stated_size`, the zip lies about what it unpacks to."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("main.c", b" " * 20_000_000)
        if stated_size:
            archive.getinfo("main.c").file_size = stated_size
    return path
