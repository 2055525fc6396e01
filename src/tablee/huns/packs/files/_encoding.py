"""A file's text, in whichever encoding an editor or a spreadsheet saved it."""

import codecs
import re
from typing import Final

from tablee.huns.packs.problems import Mistake

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)


def decoded(content: bytes) -> str:
    """Every line ends with a line feed."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _guess(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Mistake("wrong-encoding", line=line, encoding=encoding) from None
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise Mistake("binary-file")
    return re.sub(r"\r+\n?", "\n", text)


def _guess(content: bytes) -> str:
    if content.count(0) > len(content) // 4:
        return "UTF-16-LE" if content[1::2].count(0) > content[::2].count(0) else "UTF-16-BE"
    # Other encodings seldom spell a UTF-8 letter by chance, so a few stray bytes among many such letters are damage.
    text = content.decode("utf-8", "replace")
    if 2 * text.count("\ufffd") <= len(text) - len(text.encode("ascii", "ignore")):
        return "UTF-8"
    # A Mac's é and è are Ž and an unused byte in Windows-1252, whose é and è are È and Ë on a Mac.
    mac, windows = (sum(map(content.count, letters)) for letters in (b"\x8e\x8f", b"\xe9\xe8"))
    return "Mac-Roman" if mac > windows else "Windows-1252"
