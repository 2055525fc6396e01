"""What a worker does with a designer's pack."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePath
from typing import Annotated, Any, NamedTuple, cast

from annotated_types import MaxLen
from typing_extensions import TypedDict

from tablee.core.checks import checked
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
from tablee.huns.table.pack_options import pack_of
from tablee.huns.views.pack import view_of_pack
from tablee.huns.views.shapes import Draft, PackView
from tablee.huns.views.view import card_face
from tablee.huns.workshop.shapes import DraftFiles, OpenedDraft, PackMistake, Sketch
from tablee.operations.limits import decoded


class _Rows(TypedDict):
    cards: Annotated[list[dict[str, str]], MaxLen(MAX_CARDS)]


class Uploaded(NamedTuple):
    pack: Json
    view: PackView  # with no id yet
    notices: list[str]


def read_upload(content: bytes, name: str, language: Language) -> Uploaded:
    notices: list[str] = []
    with listing_mistakes(language):
        pack = read_pack(content, name, notices)
    editions = [standard_pack(each) for each in EDITIONS]
    if pack not in editions and pack.name in [each.name for each in editions]:
        stem = re.sub(r"\W+", " ", PurePath(name).stem)[:40].strip()
        own = translated(Message("edited-name", name=stem), language)
        pack = Pack({**pack.to_draft(), "name": own})
    view, draft = view_of_pack(pack, None), cast(Draft, pack.to_draft())
    if draft["own_columns"]:
        view["draft"] = draft
    return Uploaded(pack.to_json(), view, [translated(notice, language) for notice in notices])


def open_draft(content: bytes, name: str, language: Language) -> OpenedDraft:
    notices: list[str] = []
    with listing_mistakes(language):
        draft = cast(Draft, read_draft(content, name, notices))
    return {"draft": draft, "notices": [translated(notice, language) for notice in notices]}


def draft_files(content: bytes, language: Language) -> DraftFiles:
    """The draft is read as its files will be, so each of them opens again."""
    with listing_mistakes(language):
        draft = read_draft(content, "draft.json", [])
    return cast(DraftFiles, {each: b64encode(draft_bytes(draft, each, language)).decode() for each in FORMATS})


def export(given: Json | str | None, format: str, language: Language) -> bytes:
    return pack_bytes(pack_of(given), format, language)


def sketches(loads: Callable[[bytes], Any], content: bytes, language: Language) -> list[Sketch]:
    return [_sketch(row, language) for row in checked(_Rows, decoded(loads, content))["cards"]]


def _sketch(cells: dict[str, str], language: Language) -> Sketch:
    check, card, problems = Check(), None, []
    try:
        card = cards_of(spelled_row(cells, "card", 1, check), set()).get(PLAYERS[-1], [None])[0]
        check.finish()
    except PackError as error:
        problems = error.problems
    return {
        "face": card_face(card) if card and not problems else None,
        "mistakes": [replace(each, place="")._told(language) for each in problems],
        "notices": [translated(each, language) for each in (cautions(card) if card else ())],
        "phrases": {cells[each]: typed_phrases(cells[each]) for each in ("condition", "effects") if each in cells},
    }


@contextmanager
def listing_mistakes(language: Language) -> Iterator[None]:
    try:
        yield
    except PackError as error:
        mistakes = [
            PackMistake(
                place=None if each.place in ("", "pack") else translated(each.place, language),
                row=each.row,
                column=each.column and translated(each.column, language),
                message=translated(each.message, language),
                suggestion=each.suggestion and translated(each.suggestion, language),
                card=each.card and translated(each.card, language),
            )
            for each in error.problems
        ]
        raise Refused("bad_pack", str(error), mistakes=mistakes) from None
