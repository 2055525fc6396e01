"""Taking in the games and rooms of a progress file. Only a browser does, since only its owner can ask it."""

from typing import Any, cast

from typing_extensions import TypedDict

from tablee.browser._store import BrowserRooms, BrowserStore
from tablee.core.checks import checked
from tablee.core.match import Refused
from tablee.operations import Call, operation
from tablee.operations.limits import decoded
from tablee.rooms.arrivals import arrive
from tablee.rooms.shapes import Entrance
from tablee.tables.arrivals import arrival
from tablee.tables.failures import using_storage
from tablee.tables.store import Entry, Header, RoomResult

MAX_BYTES = 50_000_000


class _Game(TypedDict):
    header: dict[str, str]
    entries: list[dict[str, Any]]


class _Room(TypedDict):
    key: str
    state: str
    results: list[dict[str, Any]]


class ArrivedGame(TypedDict):
    id: str
    seats: list[int]
    is_new: bool


class ArrivedRoom(Entrance):
    name: str
    is_new: bool


@operation("POST arrivals/game", file_bytes=MAX_BYTES)
async def take_in_game(call: Call, file: bytes, token: str) -> ArrivedGame:
    game = checked(_Game, decoded(call.home.services.json.loads, file))
    given = Header(game["header"]["id"], game["header"]["game"], "", None, game["header"]["state"])
    header, new, seats = await arrival(call.tables, given, [Entry(given.id, **it) for it in game["entries"]], token)
    call.tables.forget([header.id], Refused("reload", "This game was loaded from a file."))
    with using_storage():
        await cast(BrowserStore, call.home.services.store).extend(new, header)
    return {"id": header.id, "seats": seats, "is_new": bool(new)}


@operation("POST arrivals/room", file_bytes=MAX_BYTES)
async def take_in_room(call: Call, file: bytes, secret: str) -> ArrivedRoom:
    given = checked(_Room, decoded(call.home.services.json.loads, file))
    results = [RoomResult(**each, room_key=given["key"]) for each in given["results"]]
    room, members, is_new = await arrive(call.rooms, given["key"], given["state"], results, secret)
    with using_storage():
        is_new |= await cast(BrowserRooms, room.store).add_results(results)
    return {"id": room.state.link, "key": room.key, "name": room.state.name, "members": members, "is_new": is_new}
