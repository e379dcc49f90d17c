"""Where the site's files are: inside the package when installed, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "templates").is_dir()

TEMPLATES = _PACKAGE / "templates" if _INSTALLED else _PACKAGE.parent / "templates"
BUNDLE = _PACKAGE / "static" if _INSTALLED else _PACKAGE.parent / "static" / "dist"
TRANSLATIONS = _PACKAGE / "translations"
