"""What the Web Worker calls: requests, sockets, and the loss of a table to another tab."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from importlib import import_module

from tablee.browser._request import Request, needs_server
from tablee.browser._services import services_on
from tablee.browser._socket import Socket
from tablee.browser._store import BrowserStore, Shelf
from tablee.core.match import Json, Refused
from tablee.games import GAMES
from tablee.tables import Tables, checked_options
from tablee.tables.acts import seating
from tablee.tables.arrivals import arrival
from tablee.tables.failures import using_storage
from tablee.tables.store import Entry, Header
from tablee.tables.work.tasks import in_background


class Host:
    def __init__(self, shelf: Shelf, tell: Callable[[int, str], None], length_of: Callable[[str], int]) -> None:
        self._store = BrowserStore(shelf)
        self._tables = Tables(services_on(self._store, length_of))
        self._tell = tell
        self._sockets: dict[int, Socket] = {}
        self._answering: dict[int, asyncio.Task[object]] = {}
        self._running = in_background(self._run())

    async def answer(self, request: int, method: str, address: str, body: bytes) -> str:
        """As JSON: `{"answer": …}`, or `{"refusal": …}`."""
        self._answering[request] = asyncio.create_task(self._route(Request(method, address, bytes(body))))
        try:
            return json.dumps({"answer": await self._answering[request]})
        except asyncio.CancelledError:
            return json.dumps({"refusal": {"code": "dropped", "message": "Nobody waits for this."}})
        except Refused as why:
            return json.dumps({"refusal": {"code": why.code, "message": why.message}})
        finally:
            del self._answering[request]

    def drop(self, request: int) -> None:
        if request in self._answering:
            self._answering[request].cancel()

    async def hear(self, socket: int, table_id: str, text: str) -> None:
        if socket not in self._sockets:
            self._sockets[socket] = Socket(self._tables, table_id, partial(self._tell, socket))
        await (self._sockets[socket] if text else self._sockets.pop(socket)).hear(text)

    def lose(self, table_id: str) -> None:
        self._tables.forget([table_id], Refused("other_tab", "This game is now open in another tab."))

    async def _run(self) -> None:
        async with self._tables.running():
            await asyncio.Event().wait()

    async def _take_in(self, ask: Json) -> Json:
        """A game from a progress file."""
        given = Header(**ask["header"], status="", code=None)
        entries = [Entry(given.id, **each) for each in ask["entries"]]
        header, new, seats = await arrival(self._tables, given, entries, ask["token"])
        self._tables.forget([header.id], Refused("reload", "This game was loaded from a file."))
        with using_storage():
            await self._store.extend(new, header)
        return {"id": header.id, "seats": seats, "is_new": bool(new)}

    async def _route(self, request: Request) -> object:
        tables = self._tables
        match request.route:
            case "GET", "server":
                games = [
                    {
                        "name": name,
                        "players": [*it.players],
                        "bots": it.bots,
                        "light": it.light_bots,
                        "options": checked_options(it, {}),
                    }
                    for name, it in tables.services.games.items()
                ]
                return {"games": games, "lan": False, "lan_url": None, "other_urls": [], "name_url": None}
            case "POST", "tables":
                ask = request.json()
                return {"id": await tables.create(ask["game"], ask["seats"], ask.get("options", {}))}
            case "POST", "arrivals":
                return await self._take_in(request.json())
            case "POST", "summaries":
                return await tables.summaries(request.json()["ids"])
            case "GET", "tables", table_id, "record":
                return json.loads(await tables.record(table_id))
            case method, "tables", table_id, "review":
                return await tables.review(table_id, start=method == "POST")
            case "POST", "tables", table_id, "join":
                table, ask = await tables.table(table_id), request.json()
                join = partial(seating.join, table, ask.get("name"), ask.get("token"), False, ask.get("retry"))
                seat, token = await table.change(join)
                return {"seat": seat, "token": token}
            case "POST", "tables", table_id, "hint":
                table, ask = await tables.table(table_id), request.json()
                device = seating.device_of(table, ask["token"])
                return await tables.hints.give(table, device, ask.get("seat"), ask["version"])
        for game in GAMES:
            if game.offline and game.name == request.route[1]:
                return await import_module(f"{game.hosting}.offline").answer(tables, request)
        raise needs_server()
