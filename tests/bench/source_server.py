"""The site with nothing precompiled: Pyodide's own library, and the packages as source."""

import gzip
import io
import runpy
import zipfile
from functools import cache

from tests.support.server import ROOT
from webapp.playground import runtime

LIBRARY = ROOT / "static" / "node_modules" / "pyodide" / "python_stdlib.zip"
packed_as_built = runtime._packed


@cache
def packed(name):
    if name == LIBRARY.name:
        return gzip.compress(LIBRARY.read_bytes(), 1)
    if name == "bytecode.zip":
        zipfile.ZipFile(empty := io.BytesIO(), "w").close()
        return gzip.compress(empty.getvalue())
    return packed_as_built(name)


if __name__ == "__main__":
    runtime._packed = packed
    runpy.run_module("webapp", run_name="__main__")
