"""Files that cannot be read as a grid, each refused with what it is and what to do."""

import re

from solvers.errors import RefusalError
from solvers.i18n import translatable

_HEAD_BYTES = 2048

_PICTURE = translatable("This is a picture in {format} format. Save it as PNG, and import that.")
_DOCUMENT = translatable(
    "This is a document in {format} format. Copy the grid out of it, and paste it here."
)
_SPREADSHEET = translatable("This is a spreadsheet in {format} format. Save it as .xlsx or CSV.")
_ARCHIVE = translatable("This is a {format} archive. Unpack it, and import the grid's own file.")
_VIDEO = translatable("This is a video or a recording. Take a screenshot of the grid instead.")
_BACKUP = translatable(
    "This is a backup of My grids. To open it, choose Board, My grids, Import a file of grids."
)
_MARKUP = rb"(?:\xef\xbb\xbf)?\s*(?:<[?!](?!doctype html)[^>]*>\s*)*"

# What the file begins with, the message, and the format's name.
_SIGNATURES = (
    (
        rb"\x1f\x8b",
        translatable("This is a compressed file. If it is a trace, open it at Replay."),
        "",
    ),
    (
        rb"\xd0\xcf\x11\xe0",
        translatable("This is an old or locked Office file. Save it as .xlsx."),
        "",
    ),
    (
        rb"%PDF-",
        translatable("This is a PDF. Copy the grid out of it, or take a picture of it."),
        "",
    ),
    (rb"II[*+]\0[^\0]|II[*+]\0.\0\0|MM\0[*+]", _PICTURE, "TIFF"),
    (rb"\0...ftypavi[fs]", _PICTURE, "AVIF"),
    (rb"\0...ftyp(?:he[iv][cxms]|m[is]f1)", _PICTURE, "HEIC"),
    (rb"\0...ftyp|\x1aE\xdf\xa3|RIFF....(?:AVI |WAVE)", _VIDEO, ""),
    (rb"\0\0\0\x0cJXL |\xff\x0a", _PICTURE, "JPEG XL"),
    (rb"\0\0\0\x0cjP  |\xffO\xffQ", _PICTURE, "JPEG 2000"),
    (rb"8BPS\0", _PICTURE, "Photoshop"),
    (rb"gimp xcf ", _PICTURE, "GIMP"),
    (rb"\0\0\x01\0[^\0]\0", _PICTURE, "ICO"),
    (rb"\x01\0\0\0.{36} EMF|\xd7\xcd\xc6\x9a", _PICTURE, "Windows Metafile"),
    (rb"P[4-6]\n(?:#[^\n]*\n)*\d+\s\d+\s", _PICTURE, "Netpbm"),
    (rb"%!PS", _PICTURE, "PostScript"),
    (_MARKUP + rb"<svg\b", _PICTURE, "SVG"),
    (_MARKUP + rb"<(?:!doctype html|html\b)", _DOCUMENT, "HTML"),
    (rb"\{\\rtf", _DOCUMENT, "RTF"),
    (rb"Rar!\x1a", _ARCHIVE, "RAR"),
    (rb"7z\xbc\xaf", _ARCHIVE, "7z"),
    (rb'.{0,200}"format"\s*:\s*"recursion-lab-grids"', _BACKUP, ""),
)
# A member of a ZIP archive, the message, and the format's name.
_MEMBERS = (
    ("word/document.xml", _DOCUMENT, "Word"),
    ("ppt/presentation.xml", _DOCUMENT, "PowerPoint"),
    ("xl/workbook.bin", _SPREADSHEET, ".xlsb"),
    (
        "content.xml",
        translatable("This is an OpenDocument file. Save it as .xlsx, or copy the grid out of it."),
        "",
    ),
    (
        "Index/Document.iwa",
        translatable("This is a Numbers, Pages or Keynote file. Export it as .xlsx or as PNG."),
        "",
    ),
)


def check_signature(data: bytes) -> None:
    for pattern, text, name in _SIGNATURES:
        flags = re.DOTALL | (re.IGNORECASE if pattern.startswith(_MARKUP) else 0)
        if re.match(pattern, data[:_HEAD_BYTES], flags):
            raise RefusalError("unreadable", text, format=name)


def check_archive(members: list[str]) -> None:
    """Refuses a ZIP archive that is no workbook."""
    for member, text, name in _MEMBERS:
        if member in members:
            raise RefusalError("unreadable", text, format=name)
    if not any(member.startswith("xl/") for member in members):
        raise RefusalError("unreadable", _ARCHIVE, format="ZIP")
