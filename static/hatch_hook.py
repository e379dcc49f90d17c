"""Builds the bundle when the package is built, and puts it and the templates in the wheel."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An sdist already holds the bundle, so it installs without Node.
        if not Path(self.root, "PKG-INFO").is_file():
            subprocess.run([sys.executable, "-m", "static.build"], cwd=self.root, check=True)
        if self.target_name == "wheel" and version != "editable":
            build_data["force_include"] |= {
                "templates": "webapp/templates",
                "static/dist": "webapp/static",
            }
            # Also in .dist-info, where those who review a package look for notices.
            notices = Path(self.root, "static", "dist", "THIRD-PARTY-NOTICES.txt")
            build_data["extra_metadata"][str(notices)] = notices.name
