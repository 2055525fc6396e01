"""The way in: the Web Worker passes on a page's requests, and the messages of its sockets."""

import asyncio
from collections.abc import Callable
from functools import partial

from tablee.browser._extras import Fetch, with_extras
from tablee.browser._guests import Guest, Guests
from tablee.browser._services import services_on
from tablee.browser._store import BrowserRooms, BrowserStore, BrowserTalk, Shelf, needs_server
from tablee.browser._thinker import Aside
from tablee.browser._wire import PageWire, as_bytes
from tablee.core.match import Refused
from tablee.operations import File, Home, Operation, declared_in, playing_operations, workshop_operations
from tablee.operations.limits import MESSAGES, Limits, parsed
from tablee.operations.shapes import Whereabouts
from tablee.tables.names import Characters
from tablee.tables.work.tasks import in_background

OWNER = "this device"

_NOWHERE = Whereabouts(version=None, lan=False, lan_url=None, other_urls=[], name_url=None)


async def _of_the_workshop(name: str) -> Operation:
    if (operation := workshop_operations().get(name)) is None:
        raise needs_server()
    return operation


class Host:
    """Requests and sockets go by the numbers that the page gives them. A guest's also have its `room` and `device`."""

    def __init__(
        self, shelf: Shelf, tell: Callable[[int, str], None], characters: Characters, aside: Aside, fetch: Fetch
    ) -> None:
        services = services_on(BrowserStore(shelf), characters, aside, has_guests=lambda: self._guests.sockets > 0)
        self._home = Home(services, rooms := BrowserRooms(shelf), BrowserTalk(shelf), Limits(), lambda: _NOWHERE)
        self._guests: Guests = Guests(self._home, rooms)
        self._operations = playing_operations() | declared_in(["tablee.browser.arrivals"])
        self._tell, self._fetch = tell, fetch
        self._sockets: dict[int, PageWire] = {}
        self._droppable: dict[int, asyncio.Task[File]] = {}
        self._running = in_background(self._run())

    async def answer(
        self, number: int, name: str, request: str, file: bytes, room: str | None = None, device: str = ""
    ) -> tuple[bool, str, bytes]:
        """Whether it was granted, then the media type and the content of the answer or of the refusal."""
        json = self._home.services.json
        try:
            operation, raw = self._operations.get(name), as_bytes(request)
            if room is not None:
                call, fields = await self._guests.admit(Guest(room, device), operation, raw)
            else:
                operation = operation or await with_extras(self._fetch, partial(_of_the_workshop, name))
                call, fields = self._home.admit(operation, OWNER), parsed(json, raw)
            attempt = partial(call.answer, fields, bytes(file) if room is None else b"")
            work = asyncio.create_task(with_extras(self._fetch, attempt))
            if call.operation.is_droppable:
                self._droppable[number] = work
            answer = await work
            return True, answer.media_type, answer.content
        except asyncio.CancelledError:
            return False, "application/json", json.dumps(Refused("dropped", "Nobody waits for this.").problem)
        except Refused as why:
            return False, "application/json", json.dumps(why.problem)
        finally:
            self._droppable.pop(number, None)

    def drop(self, number: int) -> None:
        if number in self._droppable:
            self._droppable[number].cancel()

    def connect(self, number: int, kind: str, id: str, room: str | None = None, device: str = "") -> asyncio.Task[None]:
        """The task ends when the socket has been let go."""
        self._sockets[number] = PageWire(partial(self._tell, number))
        return in_background(self._serve(number, kind, id, room, device))

    def hear(self, number: int, text: str) -> None:
        if (wire := self._sockets.get(number)) and not wire.put(text):
            self._hang_up(wire, Refused(MESSAGES.code, MESSAGES.message))

    def lose(self, table_id: str) -> None:
        self._home.tables.forget([table_id], Refused("other_tab", "This game is now open in another tab."))

    async def _serve(self, number: int, kind: str, id: str, room: str | None, device: str) -> None:
        wire = self._sockets[number]
        try:
            if room is None:
                await self._home.connect(kind, id, OWNER, wire)
            else:
                await self._guests.connect(Guest(room, device), kind, id, wire)
        except Refused as why:
            self._hang_up(wire, why)
        finally:
            del self._sockets[number]
            wire.hang_up()

    def _hang_up(self, wire: PageWire, why: Refused) -> None:
        wire.hang_up(self._home.services.json.dumps({"type": "error", **why.problem}))

    async def _run(self) -> None:
        async with self._home.running():
            await asyncio.Event().wait()
