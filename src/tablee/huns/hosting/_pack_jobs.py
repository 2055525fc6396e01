"""What a worker does with a designer's pack."""

from typing import NamedTuple

import orjson

from tablee.core.i18n import Language
from tablee.core.match import Json, Refused
from tablee.huns import Pack, PackError, read_pack
from tablee.huns.packs.messages import translated
from tablee.huns.shapes import BadPack, PackView
from tablee.huns.views.pack import view_of_pack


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
    return Uploaded(pack.to_json(), view_of_pack(pack, None), [translated(notice, language) for notice in notices])


def draw_stored(stored: Json, pack_id: str) -> bytes:
    try:
        return orjson.dumps(view_of_pack(Pack(stored), pack_id))
    except PackError as error:
        raise Refused("no_pack", f"This version cannot read the stored pack: {error.problems[0]}") from None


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
