"""What the replay page needs inside it to work as one file, with no server."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cache

from webapp import paths


@dataclass(frozen=True)
class SavedPage:
    script: str
    style: str
    notices: str

    @property
    def policy(self) -> str:
        """The file may run its own script, and load or send nothing."""
        return (
            f"default-src 'none'; script-src '{_digest(self.script)}'; "
            f"style-src '{_digest(self.style)}'; base-uri 'none'; form-action 'none'"
        )


@cache
def load() -> SavedPage:
    names = ("saved.js", "style.css", "THIRD-PARTY-NOTICES.txt")
    return SavedPage(*((paths.BUNDLE / name).read_text(encoding="utf-8") for name in names))


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
