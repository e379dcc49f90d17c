"""From the bytes of a file to its text, however it was saved."""

import codecs

from solvers.errors import RefusalError
from solvers.i18n import translatable

MAX_TEXT_BYTES = 2 * 1024 * 1024

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    if len(data) > MAX_TEXT_BYTES:
        raise RefusalError(
            "too-large",
            translatable("The text is larger than the limit of {limit} MiB."),
            limit=MAX_TEXT_BYTES >> 20,
        )
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise RefusalError("not-text", translatable("The file is not text in UTF-8, UTF-16 or GBK."))


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data[:2]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    # DOS's blocks are bytes that pair up into rare Chinese characters.
    is_dos = data.count(0xDB) * 8 > len(data) and not set(data) - set(range(128)) - {
        0xB0,
        0xB1,
        0xB2,
        0xDB,
    }
    return ["utf-8-sig", "cp437" if is_dos else "gb18030", "cp1252"]
