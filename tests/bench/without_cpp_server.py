"""The site with no module of C++ for its worker."""

import runpy

from webapp.playground import runtime

installed_sources = runtime.installed_sources


def without_cpp():
    return ((name, source) for name, source in installed_sources() if "/cpp/" not in name)


if __name__ == "__main__":
    runtime.installed_sources = without_cpp
    runpy.run_module("webapp", run_name="__main__")
