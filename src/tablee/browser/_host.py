"""The way in: the Web Worker passes on a page's requests, and the messages of its sockets."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tablee.browser._services import services_on
from tablee.browser._store import BrowserRooms, BrowserStore, Shelf, needs_server
from tablee.core.match import Refused
from tablee.operations import File, Home, declared_in, every_operation
from tablee.operations.limits import Limits, parsed
from tablee.operations.shapes import Whereabouts
from tablee.tables.names import Characters
from tablee.tables.work.tasks import in_background

OWNER = "this device"

_NOWHERE = Whereabouts(version=None, lan=False, lan_url=None, other_urls=[], name_url=None)


@dataclass
class _Wire:
    tell: Callable[[str], None]
    incoming: asyncio.Queue[str] = field(default_factory=asyncio.Queue)

    async def receive(self) -> bytes | None:
        return (await self.incoming.get()).encode() or None

    async def send(self, message: bytes) -> None:
        self.tell(message.decode())

    async def close(self, code: str) -> None:
        self.tell("")


class Host:
    """Requests and sockets go by the numbers that the page gives them. An empty text closes a socket, either way."""

    def __init__(self, shelf: Shelf, tell: Callable[[int, str], None], characters: Characters) -> None:
        self._home = Home(services_on(BrowserStore(shelf), characters), BrowserRooms(shelf), Limits(), lambda: _NOWHERE)
        self._operations = every_operation(native=False) | declared_in(["tablee.browser.arrivals"])
        self._tell = tell
        self._sockets: dict[int, tuple[_Wire, asyncio.Task[None]]] = {}
        self._droppable: dict[int, asyncio.Task[File]] = {}
        self._running = in_background(self._run())

    async def answer(self, number: int, name: str, request: str, file: bytes) -> tuple[bool, str, bytes]:
        """Whether it was granted, then the media type and the content of the answer or of the refusal."""
        json = self._home.services.json
        try:
            if (operation := self._operations.get(name)) is None:
                raise needs_server()
            call = self._home.admit(operation, OWNER)
            work = asyncio.create_task(call.answer(parsed(json, request.encode()), bytes(file)))
            if operation.is_droppable:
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

    def connect(self, number: int, kind: str, id: str) -> None:
        wire = _Wire(partial(self._tell, number))
        self._sockets[number] = wire, (session := in_background(self._home.connect(kind, id, OWNER, wire)))
        session.add_done_callback(lambda _: self._sockets.pop(number))

    def hear(self, number: int, text: str) -> None:
        if number in self._sockets:
            self._sockets[number][0].incoming.put_nowait(text)

    def lose(self, table_id: str) -> None:
        self._home.tables.forget([table_id], Refused("other_tab", "This game is now open in another tab."))

    async def _run(self) -> None:
        async with self._home.running():
            await asyncio.Event().wait()
