"""What a worker does with a designer's pack."""

import re
from base64 import b64encode
from pathlib import PurePath
from typing import Annotated, Literal, NamedTuple, cast

import orjson
from pydantic import Field, TypeAdapter, ValidationError

from tablee.core.i18n import Language
from tablee.core.match import Json, Refused
from tablee.huns import Pack, PackError, pack_bytes, read_pack, standard_pack
from tablee.huns.packs import EDITIONS, MAX_CARDS
from tablee.huns.packs.cautions import cautions
from tablee.huns.packs.files import FORMATS, draft_bytes, read_draft
from tablee.huns.packs.grammar import typed_phrases
from tablee.huns.packs.messages import Message, translated
from tablee.huns.packs.problems import Check
from tablee.huns.packs.rows import cards_of, spelled_row
from tablee.huns.rules.names import PLAYERS
from tablee.huns.shapes import BadPack, Draft, DraftFiles, OpenedDraft, PackView, Sketch
from tablee.huns.views.pack import view_of_pack
from tablee.huns.views.view import card_face
from tablee.server.limits import malformed

_ROWS: TypeAdapter[dict[Literal["cards"], list[dict[str, str]]]] = TypeAdapter(
    Annotated[dict[Literal["cards"], Annotated[list[dict[str, str]], Field(max_length=MAX_CARDS)]], Field(min_length=1)]
)


class Uploaded(NamedTuple):
    pack: Json
    view: PackView  # with no id yet
    notices: list[str]


def read_upload(content: bytes, name: str, language: Language) -> Uploaded | BadPack:
    notices: list[str] = []
    try:
        pack = read_pack(content, name, notices)
    except PackError as error:
        return _mistakes(error, language)
    editions = [standard_pack(each) for each in EDITIONS]
    if pack not in editions and pack.name in [each.name for each in editions]:
        stem = re.sub(r"\W+", " ", PurePath(name).stem)[:40].strip()
        own = translated(Message("edited-name", name=stem), language)
        pack = Pack({**pack.to_draft(), "name": own})
    view, draft = view_of_pack(pack, None), cast(Draft, pack.to_draft())
    if draft["own_columns"]:
        view["draft"] = draft
    return Uploaded(pack.to_json(), view, [translated(notice, language) for notice in notices])


def open_draft(content: bytes, name: str, language: Language) -> OpenedDraft | BadPack:
    notices: list[str] = []
    try:
        draft = cast(Draft, read_draft(content, name, notices))
    except PackError as error:
        return _mistakes(error, language)
    return {"draft": draft, "notices": [translated(notice, language) for notice in notices]}


def draft_files(content: bytes, language: Language) -> DraftFiles | BadPack:
    """The draft is read as its files will be, so each of them opens again."""
    try:
        draft = read_draft(content, "draft.json", [])
    except PackError as error:
        return _mistakes(error, language)
    return cast(DraftFiles, {each: b64encode(draft_bytes(draft, each, language)).decode() for each in FORMATS})


def draw_stored(stored: Json, pack_id: str) -> bytes:
    try:
        return orjson.dumps(view_of_pack(Pack(stored), pack_id))
    except PackError as error:
        raise Refused("no_pack", f"This version cannot read the stored pack: {error.problems[0]}") from None


def export_stored(stored: Json, format: str, language: Language) -> bytes:
    return pack_bytes(Pack(stored), format, language)


def sketches(content: bytes, language: Language) -> bytes:
    try:
        rows = _ROWS.validate_json(content)
    except ValidationError as error:
        raise malformed(error.errors(include_input=False)) from None
    return orjson.dumps([_sketch(row, language) for row in rows["cards"]])


def _sketch(cells: dict[str, str], language: Language) -> Sketch:
    check, card, problems = Check(), None, []
    try:
        card = cards_of(spelled_row(cells, "card", 1, check), set()).get(PLAYERS[-1], [None])[0]
        check.finish()
    except PackError as error:
        problems = error.problems
    return {
        "face": card_face(card) if card and not problems else None,
        "mistakes": [f"{each.column}: {translated(each.message, language)}" for each in problems],
        "notices": [translated(each, language) for each in (cautions(card) if card else ())],
        "phrases": {cells[each]: typed_phrases(cells[each]) for each in ("condition", "effects") if each in cells},
    }


def _mistakes(error: PackError, language: Language) -> BadPack:
    return {
        "code": "bad_pack",
        "message": str(error),
        "mistakes": [
            {
                "place": None if each.place in ("", "pack") else translated(each.place, language),
                "row": each.row,
                "column": each.column and translated(each.column, language),
                "message": translated(each.message, language),
                "suggestion": each.suggestion,
            }
            for each in error.problems
        ],
    }
