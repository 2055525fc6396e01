"""What a designer's pages ask for: storing and exporting packs, the editor's drafts, and balance studies."""

from functools import partial
from typing import Annotated, Literal

from annotated_types import Ge, Le, MaxLen, MinLen

from tablee.core.i18n import Language
from tablee.huns.packs import EDITIONS
from tablee.huns.packs.files import MAX_BYTES, MAX_ZIP_BYTES
from tablee.huns.table.operations import READINGS, Players
from tablee.huns.views.shapes import PackView
from tablee.huns.workshop._pack_jobs import draft_files, export, open_draft, read_upload, sketches
from tablee.huns.workshop._studies import Studies
from tablee.huns.workshop._zips import sheet_of, zip_of
from tablee.huns.workshop.shapes import DraftFiles, OpenedDraft, Sketch
from tablee.lab.shapes import StudyState
from tablee.operations import Call, Encoded, File, operation
from tablee.operations.limits import Rate
from tablee.tables.work.workload import Need

UPLOADS = Rate(60, 1 / 30, "Too many packs. Wait a minute.")
DRAFTS = Rate(60, 1 / 30, UPLOADS.message)  # apart, so that a designer who has played too often can still save
SKETCHES = Rate(600, 20, "Too many cards. Wait a moment.")
STUDIES = Rate(60, 1 / 30, "Too many studies. Wait a minute.")

_QUICK_BYTES = 16_000  # a card must redraw as it is typed, whatever the worker is doing
_MEDIA_TYPES = {
    "toml": "application/toml",
    "csv": "text/csv",
    "zip": "application/zip",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

FileName = Annotated[str, MinLen(1), MaxLen(255)]

_with_a_file = partial(operation, file_bytes=MAX_BYTES, droppable=True)


@_with_a_file("POST huns/packs", rate=UPLOADS, file_bytes=MAX_ZIP_BYTES, status=201)
async def upload_huns_pack(
    call: Call, file: bytes, name: FileName, language: Language = "en", owner: str = ""
) -> PackView:
    sheet = await sheet_of(call, file, name, language, owner, is_draft=False)
    read = await call.tables.workload.for_page(partial(read_upload, sheet.content, sheet.name, language), Need.FILE)
    view: PackView = {**read.view, "id": await call.tables.packs.add(read.pack)}
    view["notices"] = list(dict.fromkeys(sheet.notices + read.notices))
    if sheet.token:
        view["picture_token"] = sheet.token
    return view


@operation("GET huns/packs/{id}/{format}", rate=READINGS, droppable=True)
async def download_huns_pack(
    call: Call,
    id: str,
    format: Literal["toml", "csv", "xlsx", "zip"],
    edition: Annotated[int, Ge(EDITIONS[0]), Le(EDITIONS[-1])] = EDITIONS[-1],
    language: Language = "en",
) -> File:
    given = f"standard-{edition}" if id == "standard" else await call.tables.packs.read(id)
    if format == "zip" and not isinstance(given, str):
        content = await zip_of(call, call.home.services.json.dumps(given), language)
    else:
        content = await call.tables.workload.for_page(partial(export, given, format, language), Need.FILE)
    stem = "huns" if edition == EDITIONS[-1] else f"huns-{edition}"
    return File(content, _MEDIA_TYPES[format], f"{stem}.{format}" if id == "standard" else "")


@_with_a_file("POST huns/drafts", rate=DRAFTS, file_bytes=MAX_ZIP_BYTES)
async def open_huns_draft(
    call: Call, file: bytes, name: FileName, language: Language = "en", owner: str = ""
) -> OpenedDraft:
    sheet = await sheet_of(call, file, name, language, owner, is_draft=True)
    opened = await call.tables.workload.for_page(partial(open_draft, sheet.content, sheet.name, language), Need.FILE)
    opened["notices"] = list(dict.fromkeys(sheet.notices + opened["notices"]))
    if sheet.token:
        opened["picture_token"] = sheet.token
    return opened


@_with_a_file("POST huns/drafts/zip", rate=DRAFTS)
async def zip_huns_draft(call: Call, file: bytes, language: Language = "en") -> File:
    return File(await zip_of(call, file, language), _MEDIA_TYPES["zip"])


@_with_a_file("POST huns/drafts/files", rate=DRAFTS)
async def write_huns_draft(call: Call, file: bytes, language: Language = "en") -> Encoded[DraftFiles]:
    return await call.work(partial(draft_files, file, language), Need.FILE)


@_with_a_file("POST huns/sketches", rate=SKETCHES)
async def sketch_huns_cards(call: Call, file: bytes, language: Language = "en") -> list[Sketch]:
    run = call.tables.workload.in_thread if len(file) <= _QUICK_BYTES else call.tables.workload.for_page
    return await run(partial(sketches, call.home.services.json.loads, file, language))


@operation("POST huns/packs/{id}/studies/{players}", rate=STUDIES, droppable=True)
async def start_huns_study(call: Call, id: str, players: Players) -> StudyState:
    await call.home.part(Studies).start((id, players), call.asker)
    return call.home.part(Studies).state((id, players))


@operation("GET huns/packs/{id}/studies/{players}")
async def show_huns_study(call: Call, id: str, players: Players) -> StudyState:
    return call.home.part(Studies).state((id, players))


@operation("POST huns/packs/{id}/studies/{players}/cancel")
async def cancel_huns_study(call: Call, id: str, players: Players) -> StudyState:
    call.home.part(Studies).cancel((id, players))
    return call.home.part(Studies).state((id, players))


@operation("GET huns/packs/{id}/studies/{players}/report")
async def show_huns_report(call: Call, id: str, players: Players, language: Language = "en") -> File:
    return File(call.home.part(Studies).report((id, players), language).encode(), "text/html")
