"""Taking in the games and rooms of a file, under their own ids. Only a browser does, since only its owner can ask."""

from typing import cast

from tablee.browser._store import BrowserStore
from tablee.core.checks import checked
from tablee.core.match import Refused
from tablee.operations import Call, operation
from tablee.operations.limits import decoded
from tablee.operations.shapes import Tokens
from tablee.rooms import arrivals
from tablee.rooms.shapes import ArrivedRoom, ArrivedTable
from tablee.tables.arrivals import SavedTable, arrival, rows_of
from tablee.tables.failures import using_storage

MAX_GAME_BYTES = 50_000_000
MAX_ROOM_BYTES = 200_000_000  # all of a progress file may be one room
MAX_TABLES = 20_000


class ArrivedGame(ArrivedTable):
    is_new: bool


@operation("POST arrivals/game", file_bytes=MAX_GAME_BYTES)
async def take_in_game(call: Call, file: bytes, token: str) -> ArrivedGame:
    game = checked(SavedTable, decoded(call.home.services.json.loads, file))
    header, new, seats = await arrival(call.tables, *rows_of(game), token)
    if header.room_key is None:
        call.tables.forget([header.id], Refused("reload", "This game was loaded from a file."))
        with using_storage():
            await cast(BrowserStore, call.home.services.store).extend(new, header)
    return {"id": header.id, "seats": seats, "is_new": bool(new)}


@operation("POST arrivals/room", file_bytes=MAX_ROOM_BYTES)
async def take_in_room(call: Call, file: bytes, tokens: Tokens) -> ArrivedRoom:
    """The page has checked that the file holds the private key of any copy that is here."""
    saved = await arrivals.read(call.rooms, file, MAX_TABLES)
    arrived = await arrivals.arrive(call.rooms, saved, tokens)
    if arrived["is_new"]:
        await call.home.talk.take_in(await call.rooms.by_key(arrived["key"]), is_quiet=saved.is_quiet)
    return arrived
