"""Packs as TOML, CSV and XLSX files."""

import re
from os import PathLike, fspath
from pathlib import PurePath
from typing import Final

from tablee.huns.packs import Pack
from tablee.huns.packs.files import _csv, _toml
from tablee.huns.packs.files._sheets import data_of
from tablee.huns.packs.problems import Check, Mistake, PackError, Problem

__all__ = ["FORMATS", "MAX_BYTES", "load_pack", "pack_bytes", "read_pack"]

FORMATS: Final = ("toml", "csv", "xlsx")
MAX_BYTES: Final = 1_000_000
_ENCODINGS: Final = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("windows-1252", "mac-roman"),
)


def read_pack(content: bytes, file_name: str | PathLike[str], notices: list[str] | None = None) -> Pack:
    """Raises `PackError`. `notices` gains a line for each sheet or column that was left aside."""
    check = Check()
    notices = [] if notices is None else notices
    suffix = PurePath(file_name).suffix.lower()
    try:
        if len(content) > MAX_BYTES:
            raise Mistake("file-too-big", limit=MAX_BYTES)
        if not content.strip():
            raise Mistake("empty-file")
        if content.startswith(b"\xd0\xcf\x11\xe0"):
            raise Mistake("old-workbook")
        if content.startswith(b"PK\x03\x04") or suffix == ".xlsx":
            from tablee.huns.packs.files._xlsx_reader import read_sheets

            data = data_of(read_sheets(content), check, notices)
        elif suffix == ".toml":
            data = _toml.read(_text(content))
        elif suffix in (".csv", ".tsv", ".txt"):
            data = data_of([_csv.read(_text(content))], check, notices)
        else:
            raise Mistake("unknown-format")
    except Mistake as mistake:
        raise mistake.alone_in(fspath(file_name)[-200:]) from None
    return Pack(data, _check=check)


def _text(content: bytes) -> str:
    """Every line ends with a line feed."""
    import chardet  # slow to import, and playing a game reads no file

    encoding = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise Mistake("binary-file")
    try:
        text = content.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        raise Mistake(
            "wrong-encoding", line=content.count(b"\n", 0, error.start) + 1, encoding=encoding.upper()
        ) from None
    if "\0" in text:
        raise Mistake("binary-file")
    return re.sub(r"\r+\n?", "\n", text)


def load_pack(path: str | PathLike[str], notices: list[str] | None = None) -> Pack:
    """`read_pack` for a file. Raises `PackError`, also when the file cannot be read."""
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PackError([Problem(fspath(path), message=str(error.strerror))]) from error
    return read_pack(content, path, notices)


def pack_bytes(pack: Pack, format: str) -> bytes:
    """A file in one of `FORMATS`, from which `read_pack` gives an equal pack."""
    if format == "toml":
        return _toml.write(pack)
    if format == "csv":
        return _csv.write(pack)
    if format == "xlsx":
        from tablee.huns.packs.files._xlsx_writer import write

        return write(pack)
    raise ValueError(f"a pack's format is one of {', '.join(FORMATS)}, not {format!r:.40}")
