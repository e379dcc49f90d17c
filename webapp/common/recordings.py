"""The examples' recorded runs, as a page carries them."""

from base64 import b64encode
from functools import cache

from solvers.examples.example import SUFFIXES, Example
from webapp import paths


@cache
def traces_of(example: Example) -> dict[str, str]:
    """Both are in the page, as each is smaller than a request for it would be worth."""
    folder = paths.BUNDLE / "examples"
    return {
        language: b64encode((folder / example.trace_name(language)).read_bytes()).decode()
        for language in SUFFIXES
    }
