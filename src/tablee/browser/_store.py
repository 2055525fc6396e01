"""Tables and rooms in the browser's database, which `web/src/site/shelf.ts` opens. Values cross as JSON."""

import json
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from tablee.core.match import Refused
from tablee.core.pictures import BadPicture
from tablee.rooms.store import Sequel, StoredRoom
from tablee.tables.store import Conflict, Entry, Header, Peers, Picture, RoomResult, StorageError, Summary
from tablee.talk.store import KEPT, Line, Where

Shelf = Callable[[str, str], Awaitable[str]]  # an operation and its arguments give {"value": …} or {"error": name}


def needs_server() -> Refused:
    return Refused("needs_server", "This needs a Tablée server.")


class _OnShelf:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    async def _do(self, operation: str, *arguments: object) -> Any:
        answer = json.loads(await self._shelf(operation, json.dumps(arguments)))
        if answer.get("error") == "OlderTabError":
            raise Refused("older_tab", "An older version is open in another tab, and holds the database.")
        if error := answer.get("error"):
            raise Conflict if error == "ConstraintError" else StorageError(error)
        return answer.get("value")


class BrowserStore(_OnShelf):
    """It keeps no long turn timer, which is for a server."""

    peers = Peers()

    async def append(self, entry: Entry, header: Header | None = None, result: RoomResult | None = None) -> None:
        await self._do("append", [entry._asdict()], header and header._asdict(), result and result._asdict())

    async def extend(self, entries: Sequence[Entry], header: Header | None) -> None:
        await self._do("append", [entry._asdict() for entry in entries], header and header._asdict())

    async def read(self, table_id: str, after: int = -1) -> tuple[Header, list[Entry]] | None:
        found = await self._do("read", table_id, after)
        return (Header(**found[0]), [Entry(**each) for each in found[1]]) if found else None

    async def find_code(self, code: str) -> str | None:
        raise needs_server()

    async def summaries(self, ids: Sequence[str]) -> list[Summary]:
        found = await self._do("latest", ids)
        lines = [Summary(Header(**header), entry["at_ms"], entry["to_move"]) for header, entry in found]
        return sorted(lines, key=lambda line: -line.at_ms)

    async def read_timers(self) -> tuple[int, list[tuple[str, int]]]:
        return 0, []

    async def advance_uptime(self, uptime_ms: int) -> None:
        """No timer counts on it."""

    async def add_pack(self, pack_id: str, body: str, at_ms: int) -> None:
        await self._do("addPack", {"id": pack_id, "body": body, "at_ms": at_ms})

    async def read_pack(self, pack_id: str) -> str | None:
        body: str | None = await self._do("readPack", pack_id)
        return body

    async def add_picture(self, picture: Picture) -> None:
        await self._do("addPicture", picture._asdict() | {"content": b64encode(picture.content).decode()})

    async def read_picture(self, id: str) -> bytes | None:
        return b64decode(found) if (found := await self._do("readPicture", id)) else None

    async def pictures_of(self, owner: str) -> list[str]:
        return list(await self._do("picturesOf", owner))

    async def delete_picture(self, id: str) -> None:
        await self._do("deletePicture", id)

    async def redraw(self, content: bytes) -> bytes:
        """The browser decodes it. Raises `BadPicture`."""
        made = await self._do("redraw", b64encode(content).decode())
        if "flaw" in made:
            raise BadPicture(made["flaw"])
        return b64decode(made["content"])

    async def close(self) -> None:
        """It lasts as long as the page."""


class BrowserRooms(_OnShelf):
    async def save(self, room: StoredRoom, new_tables: Sequence[tuple[Entry, Header]] = ()) -> None:
        await self.receive(room, [Sequel(header, [entry]) for entry, header in new_tables], [])

    async def receive(self, room: StoredRoom, sequels: Sequence[Sequel], ended: Sequence[RoomResult]) -> None:
        tables = [[header._asdict(), [each._asdict() for each in entries]] for header, entries in sequels]
        await self._do("saveRoom", room._asdict(), tables, [each._asdict() for each in ended])

    async def find(self, name: str) -> StoredRoom | None:
        return StoredRoom(**found) if (found := await self._do("findRoom", name)) else None

    async def results(self, key: str, skip: int) -> list[RoomResult]:
        return [RoomResult(**each) for each in await self._do("results", key, skip)]

    async def headers(self, key: str) -> list[Header]:
        return [Header(**each) for each in await self._do("headers", key)]

    async def delete(self, key: str) -> Sequence[str]:
        return list(await self._do("deleteRoom", key))


class BrowserTalk(_OnShelf):
    async def read(self, place: str, switches: Sequence[str]) -> tuple[list[Line], bool]:
        lines, is_off = await self._do("readTalk", place, switches)
        return [Line(each["at_ms"], each["speaker"], each["body"]) for each in lines], is_off

    async def add(self, where: Where, line: Line) -> None:
        await self._do("addLine", where._asdict() | line._asdict(), KEPT)

    async def turn_off(self, where: Where) -> None:
        await self._do("turnOff", where._asdict())

    async def turn_on(self, switches: Sequence[str]) -> None:
        await self._do("turnOn", switches)

    async def erase(self, room_key: str, speakers: Sequence[str]) -> None:
        await self._do("eraseLines", room_key, speakers)

    async def clear(self, place: str) -> None:
        await self._do("clearLines", place)
