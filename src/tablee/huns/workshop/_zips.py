"""Between a ZIP, whose cells name files, and a home, whose cells also hold each picture's id."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import PurePath
from typing import Any, NamedTuple

from tablee.core.i18n import Language
from tablee.huns.packs import pictures
from tablee.huns.packs.files import MAX_BYTES, draft_bytes, read_draft, read_undecoded
from tablee.huns.packs.messages import translated
from tablee.huns.pictures.operations import PICTURES, checked_owner
from tablee.huns.workshop._pack_jobs import listing_mistakes
from tablee.operations import Call
from tablee.operations.limits import too_large
from tablee.tables.tokens import digest, new_token
from tablee.tables.work.workload import Need


class Sheet(NamedTuple):
    content: bytes
    name: str
    notices: list[str]
    token: str | None = None  # made for a sender who named no owner


async def sheet_of(call: Call, file: bytes, name: str, language: Language, owner: str, *, is_draft: bool) -> Sheet:
    """Stores a ZIP's pictures, once all are sound. Any other file is its own sheet."""
    suffix = PurePath(name).suffix.lower()
    if suffix != ".zip" and (suffix in (".xlsx", ".ods") or not file.startswith(b"PK\x03\x04")):
        if len(file) > MAX_BYTES:
            raise too_large(MAX_BYTES)
        return Sheet(file, name, [])
    owner = owner and checked_owner(owner)
    unpack = partial(_unpacked, file, name, language, is_draft, not call.home.services.redraw)
    draft, originals, notices = await call.tables.workload.for_page(unpack, Need.FILE)
    small = {}
    for cell, content in originals.items():
        call.spend(PICTURES)
        with listing_mistakes(language), pictures.reading(cell):
            small[cell] = await call.tables.pictures.redrawn(content)
    token = new_token(call.home.services.secrets) if small and not owner else None
    cells = {
        cell: pictures.stored_cell(cell, await call.tables.pictures.add(digest(token) if token else owner, each, each))
        for cell, each in small.items()
    }
    sheet = json.dumps(_renamed(draft, cells), ensure_ascii=False).encode()
    return Sheet(sheet, f"{PurePath(name).stem}.json", notices, token)


async def zip_of(call: Call, sheet: bytes, language: Language) -> bytes:
    """Of a draft or a pack as JSON. A picture that was deleted keeps its name, and has no file."""
    draft = await call.tables.workload.for_page(partial(_draft, sheet, language), Need.FILE)
    cells = dict.fromkeys(row["picture"] for row in draft["cards"] if "picture" in row)
    names: dict[str, str] = {}
    own: dict[str, bytes] = {}
    taken = {cell for cell in cells if not pictures.file_and_id(cell)[1]}
    for cell in cells:
        file, id = pictures.file_and_id(cell)
        if id:
            names[cell] = file = f"{id[:8]}/{file}" if file in taken else file or id
            taken.add(file)
            if content := await call.tables.pictures.read(id):
                own[file] = content
    return await call.tables.workload.for_page(partial(_written, _renamed(draft, names), own, language), Need.FILE)


def _unpacked(
    file: bytes, name: str, language: Language, is_draft: bool, has_pillow: bool
) -> tuple[dict[str, Any], dict[str, bytes], list[str]]:
    notices: list[str] = []
    with listing_mistakes(language):
        pack = read_undecoded(file, name, notices, is_draft=is_draft)
        if has_pillow:
            pictures.measure(pack.pictures)
    return pack.to_draft(), pack.pictures, [translated(notice, language) for notice in notices]


def _draft(sheet: bytes, language: Language) -> dict[str, Any]:
    with listing_mistakes(language):
        return read_draft(sheet, "draft.json", [])


def _written(draft: Mapping[str, Any], own: Mapping[str, bytes], language: Language) -> bytes:
    with listing_mistakes(language):
        return draft_bytes(draft, "zip", language, own)


def _renamed(draft: Mapping[str, Any], cells: Mapping[str, str]) -> dict[str, Any]:
    cards = [
        {**row, "picture": cells[row["picture"]]} if row.get("picture") in cells else row for row in draft["cards"]
    ]
    return {**draft, "cards": cards}
