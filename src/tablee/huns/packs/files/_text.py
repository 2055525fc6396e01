"""A text file's bytes, as text."""

import re
from typing import Final

from tablee.huns.packs.problems import Mistake

_UNICODE: Final = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_ENCODINGS: Final = (*_UNICODE, "windows-1252", "mac-roman", "cp850")


def text_of(content: bytes) -> str:
    """Every line ends with a line feed."""
    encoding = _encoding(content)
    try:
        text = content.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Mistake("wrong-encoding", line=line, encoding=encoding.upper()) from None
    if "\0" in text:
        raise Mistake("binary-file")
    return re.sub(r"\r+\n?", "\n", text)


def _encoding(content: bytes) -> str:
    import chardet  # slow to import, and playing a game reads no file

    def guesses(sample: bytes) -> list[chardet.DetectionDict]:
        return chardet.detect_all(
            sample, ignore_threshold=True, include_encodings=_ENCODINGS, max_bytes=len(content) + 1
        )

    encoding = guesses(content)[0]["encoding"]
    if encoding is None:
        raise Mistake("binary-file")
    if encoding.lower() in _UNICODE or content.isascii():
        return encoding
    # A pack's English words drown the library's confidence, right or wrong, so that is read from the accented cells.
    # It counts as sure where it gives the same answer, with a lead that is worth one byte of them.
    cells = dict.fromkeys(re.split(rb'[,;\t|\r\n"]', content))
    accented = b"".join(cell + b"\n" for cell in cells if not cell.isascii())
    best, *others = guesses(accented)
    lead = best["confidence"] - max((other["confidence"] for other in others), default=0)
    if best["encoding"] != encoding or lead * len(accented) < 1:
        raise Mistake("unsure-encoding")
    return encoding
