"""Packs as files: TOML, CSV and XLSX, and to read only, ODS and JSON."""

import json
import re
from os import PathLike, fspath
from pathlib import PurePath
from typing import Any, Final

from tablee.core.i18n import Language
from tablee.huns.packs import Pack, standard_pack
from tablee.huns.packs.cautions import cautions
from tablee.huns.packs.files import _csv, _toml
from tablee.huns.packs.files._sheets import data_of
from tablee.huns.packs.messages import Message
from tablee.huns.packs.problems import Check, Mistake, PackError, Problem

__all__ = ["FORMATS", "MAX_BYTES", "load_pack", "pack_bytes", "read_pack"]

FORMATS: Final = ("toml", "csv", "xlsx")
MAX_BYTES: Final = 1_000_000
_ENCODINGS: Final = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("windows-1252", "mac-roman"),
)


def read_pack(content: bytes, file_name: str | PathLike[str], notices: list[str] | None = None) -> Pack:
    """Raises `PackError`. `notices` gains a line for whatever was left aside, filled in or doubtful."""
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
        if content.startswith(b"PK\x03\x04") or suffix in (".xlsx", ".ods"):
            from tablee.huns.packs.files._workbook import read_sheets

            data = data_of(read_sheets(content, suffix), check, notices)
        elif suffix == ".toml":
            data = _toml.read(_text(content))
        elif suffix == ".json":
            data = _json(content)
        elif suffix in (".csv", ".tsv", ".txt"):
            data = data_of([_csv.read(_text(content))], check, notices)
        else:
            raise Mistake("unknown-format")
    except Mistake as mistake:
        raise mistake.alone_in(fspath(file_name)[-200:]) from None
    if not any(rows for key, rows in data.items() if key.lower() == "wagons"):
        data = {key: rows for key, rows in data.items() if key.lower() != "wagons"}
        data["wagons"] = standard_pack().to_json()["wagons"]
        notices.append(Message("standard-wagons"))
    pack = Pack(data, _check=check)
    notices += dict.fromkeys(caution for card in pack.cards(4) for caution in cautions(card))
    return pack


def _json(content: bytes) -> dict[str, Any]:
    """As `Pack.to_json` gives it."""
    try:
        return dict(**json.loads(content))
    except (ValueError, TypeError, RecursionError) as error:
        raise Mistake("not-json", cause=str(error)[-200:]) from None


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


def pack_bytes(pack: Pack, format: str, language: Language = "en") -> bytes:
    """A file in one of `FORMATS`, from which `read_pack` gives an equal pack. `language` is of a workbook's help."""
    if format == "toml":
        return _toml.write(pack)
    if format == "csv":
        return _csv.write(pack)
    if format == "xlsx":
        from tablee.huns.packs.files._xlsx_writer import write

        return write(pack, language)
    raise ValueError(f"a pack's format is one of {', '.join(FORMATS)}, not {format!r:.40}")
