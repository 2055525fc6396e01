"""Packs as files: TOML, CSV, XLSX and ZIP, and to read only, ODS and JSON."""

import json
import warnings
from collections.abc import Mapping
from os import PathLike, fspath
from pathlib import PurePath
from typing import Any, Final

from tablee.core.i18n import Language
from tablee.huns.packs import Pack, spelling
from tablee.huns.packs.cautions import cautions
from tablee.huns.packs.files import _csv, _toml, _zip
from tablee.huns.packs.files._sheets import data_of
from tablee.huns.packs.files._text import text_of
from tablee.huns.packs.files._zip import MAX_ZIP_BYTES
from tablee.huns.packs.messages import Message, both
from tablee.huns.packs.pictures import MAX_PICTURES, redrawn
from tablee.huns.packs.problems import Check, Mistake, PackError, Problem

__all__ = [
    "FORMATS",
    "MAX_BYTES",
    "MAX_ZIP_BYTES",
    "draft_bytes",
    "load_pack",
    "pack_bytes",
    "read_draft",
    "read_pack",
    "read_undecoded",
]

FORMATS: Final = ("toml", "csv", "xlsx")  # of a sheet alone
MAX_BYTES: Final = 1_000_000
# What may be wrong with a draft whose every word can be read, and so what the editor can show and mend.
_UNFINISHED: Final = (
    *("no-name", "no-effects", "too-many-copies"),
    *("wrong-deck", "wrong-trigger", "curses-only", "no-die", "no-choice", "out-of-range"),
)


def read_pack(content: bytes, file_name: str | PathLike[str], notices: list[str] | None = None) -> Pack:
    """Raises `PackError`. `notices` gains a line for whatever was left aside, filled in or doubtful."""
    pack = read_undecoded(content, fspath(file_name), [] if notices is None else notices, is_draft=False)
    pack.pictures = redrawn(pack.pictures)
    return pack


def read_undecoded(content: bytes, file_name: str, notices: list[str], *, is_draft: bool) -> Pack:
    """Its `pictures` are a ZIP's files as they are, which may be anything. Raises `PackError`."""
    check = Check(_UNFINISHED if is_draft else ())
    try:
        if _zip.is_zip(content, file_name):
            folder = _zip.Folder(content)
            pack = _read(folder.sheet(MAX_BYTES), folder.sheet_name, notices, check)
            pack.pictures = folder.pictures((row.get("picture", "") for row in pack.to_json()["cards"]), notices)
        else:
            pack = _read(content, file_name, notices, check)
    except Mistake as mistake:
        raise mistake.alone_in(file_name[-200:]) from None
    if is_draft and (filled_in := Message("standard-wagons")) in notices:
        notices.remove(filled_in)  # its cards may be joining a pack that keeps its own wagons
    notices += dict.fromkeys(each for card in pack.cards(4, unplayable=True) for each in cautions(card, pack.pictures))
    return pack


def read_draft(content: bytes, file_name: str, notices: list[str]) -> dict[str, Any]:
    """The rows of a pack that may be unfinished, with the designer's own columns. Raises `PackError`."""
    return read_undecoded(content, file_name, notices, is_draft=True).to_draft()


def _read(content: bytes, file_name: str | PathLike[str], notices: list[str], check: Check) -> Pack:
    suffix = PurePath(file_name).suffix.lower()
    check.is_verbatim = suffix != ".json"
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
            data = _toml.read(text_of(content))
        elif suffix == ".json":
            data = _json(content)
        elif suffix in (".csv", ".tsv", ".txt"):
            data = data_of([_csv.read(text_of(content), check)], check, notices)
        else:
            raise Mistake("unknown-format")
    except Mistake as mistake:
        raise mistake.alone_in(fspath(file_name)[-200:]) from None
    if not any(rows for key, rows in data.items() if spelling.PARTS.get(spelling.keyword(key)) == "wagons"):
        notices.append(Message("standard-wagons"))
    return Pack(data, _check=check)


def _json(content: bytes) -> dict[str, Any]:
    """As `Pack.to_json` gives it."""
    try:
        return dict(**json.loads(content))
    except (ValueError, TypeError, RecursionError) as error:
        raise Mistake("not-json", cause=both(str(error)[-200:], "sa syntaxe est incorrecte")) from None


def load_pack(path: str | PathLike[str], notices: list[str] | None = None) -> Pack:
    """`read_pack` for a file. Raises `PackError`, also when the file cannot be read."""
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_ZIP_BYTES + 1)
    except OSError as error:
        raise PackError([Problem(fspath(path), message=str(error.strerror))]) from error
    return read_pack(content, path, notices)


def pack_bytes(pack: Pack, format: str, language: Language = "en") -> bytes:
    """A `zip` or one of `FORMATS`, from which `read_pack` gives an equal pack. TOML ignores `language`."""
    if pack.pictures and format in FORMATS:
        warnings.warn(f"A {format} file holds no picture. Only the format zip keeps them.", stacklevel=2)
    return draft_bytes(pack.to_draft(), format, language, pack.pictures)


def draft_bytes(draft: Mapping[str, Any], format: str, language: Language, pictures: Mapping[str, bytes] = {}) -> bytes:
    """`pack_bytes` for rows that have not been checked."""
    if format == "zip":
        if len(pictures) > MAX_PICTURES:
            raise Mistake("too-many-pictures", limit=MAX_PICTURES).alone_in("pack")
        return _zip.write(draft_bytes(draft, "csv", language), pictures)
    if format == "toml":
        return _toml.write(draft)
    if format == "csv":
        return _csv.write(draft, language)
    if format == "xlsx":
        from tablee.huns.packs.files._xlsx_writer import write

        return write(draft, language)
    raise ValueError(f"a pack's format is one of {', '.join(FORMATS)}, zip, not {format!r:.40}")
