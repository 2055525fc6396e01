"""Packs as files: TOML, CSV and XLSX, and to read only, ODS and JSON."""

import json
from collections.abc import Mapping
from os import PathLike, fspath
from pathlib import PurePath
from typing import Any, Final

from tablee.core.i18n import Language
from tablee.huns.packs import Pack, spelling
from tablee.huns.packs.cautions import cautions
from tablee.huns.packs.files import _csv, _toml
from tablee.huns.packs.files._sheets import data_of
from tablee.huns.packs.files._text import text_of
from tablee.huns.packs.messages import Message, both
from tablee.huns.packs.problems import Check, Mistake, PackError, Problem

__all__ = ["FORMATS", "MAX_BYTES", "draft_bytes", "load_pack", "pack_bytes", "read_draft", "read_pack"]

FORMATS: Final = ("toml", "csv", "xlsx")
MAX_BYTES: Final = 1_000_000
# What may be wrong with a draft whose every word can be read, and so what the editor can show and mend.
_UNFINISHED: Final = (
    *("no-name", "no-effects", "too-many-copies"),
    *("wrong-deck", "wrong-trigger", "curses-only", "no-die", "no-choice", "out-of-range"),
)


def read_pack(content: bytes, file_name: str | PathLike[str], notices: list[str] | None = None) -> Pack:
    """Raises `PackError`. `notices` gains a line for whatever was left aside, filled in or doubtful."""
    return _read(content, file_name, [] if notices is None else notices, Check())


def read_draft(content: bytes, file_name: str, notices: list[str]) -> dict[str, Any]:
    """The rows of a pack that may be unfinished, with the designer's own columns. Raises `PackError`."""
    return _read(content, file_name, notices, Check(_UNFINISHED)).to_draft()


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
    pack = Pack(data, _check=check)
    notices += dict.fromkeys(caution for card in pack.cards(4) for caution in cautions(card))
    return pack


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
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PackError([Problem(fspath(path), message=str(error.strerror))]) from error
    return read_pack(content, path, notices)


def pack_bytes(pack: Pack, format: str, language: Language = "en") -> bytes:
    """A file in one of `FORMATS`, from which `read_pack` gives an equal pack. TOML ignores `language`."""
    return draft_bytes(pack.to_draft(), format, language)


def draft_bytes(draft: Mapping[str, Any], format: str, language: Language) -> bytes:
    """`pack_bytes` for rows that have not been checked."""
    if format == "toml":
        return _toml.write(draft)
    if format == "csv":
        return _csv.write(draft, language)
    if format == "xlsx":
        from tablee.huns.packs.files._xlsx_writer import write

        return write(draft, language)
    raise ValueError(f"a pack's format is one of {', '.join(FORMATS)}, not {format!r:.40}")
