"""The browser's `Host` in this process, over a shelf of dictionaries, on a clock that moves only when told to."""

import asyncio
import json
from copy import copy
from itertools import count
from unittest.mock import patch

from tablee.browser import Host, _services
from tablee.rooms.store import StoredRoom
from tablee.tables.store import Entry, Header, RoomResult
from tablee.talk.store import Line, Where
from tests.support.client import Device
from tests.support.local import LocalClient, LocalServer, MemoryRooms, MemoryStore, MemoryTalk, _LoopClock, _VirtualLoop


def _plain(value):
    if hasattr(value, "_asdict"):
        return value._asdict()
    return [*map(_plain, value)] if isinstance(value, list | tuple) else value


class _Shelf:
    def __init__(self):
        self.opened = []  # the tables that were read, which takes their locks
        self._tables = MemoryStore()
        self._rooms = MemoryRooms(self._tables)
        self._talk = MemoryTalk()

    async def __call__(self, operation, arguments):
        return json.dumps({"value": _plain(await self._do(operation, *json.loads(arguments)))})

    async def _do(self, *request):
        match request:
            case "append", [entry], header, result:
                await self._tables.append(Entry(**entry), header and Header(**header), result and RoomResult(**result))
            case "read", id, after:
                self.opened.append(id)
                return await self._tables.read(id, after)
            case "latest", ids:
                return [(it.header, self._tables.entries[it.header.id][-1]) for it in await self._tables.summaries(ids)]
            case "saveRoom", room, tables, ended:
                sequels = [(Header(**header), [Entry(**each) for each in entries]) for header, entries in tables]
                await self._rooms.receive(StoredRoom(**room), sequels, [RoomResult(**each) for each in ended])
            case "addPack", pack:
                await self._tables.add_pack(*pack.values())
            case "readPack", id:
                return await self._tables.read_pack(id)
            case "readTalk", place, switches:
                return await self._talk.read(place, switches)
            case "addLine", line, _:
                await self._talk.add(Where(*map(line.get, Where._fields)), Line(*map(line.get, Line._fields)))
            case "eraseLines", room, speakers:
                await self._talk.erase(room, speakers)
            case "clearLines", place:
                await self._talk.clear(place)
            case operation, *arguments:
                name = {"findRoom": "find", "deleteRoom": "delete"}.get(operation, operation)
                return await getattr(self._rooms, name)(*arguments)
        return None


class LocalHost(LocalServer):
    def __init__(self, aside=None):
        self._loop, self._tasks, self.shelf, self._aside = _VirtualLoop(), set(), _Shelf(), aside
        self._numbers, self._devices, self._guest = count(), {}, ()
        self.clock = _LoopClock(self._loop)

    def start(self):
        async def make():
            with patch.object(_services, "_Clock", lambda: self.clock):
                return Host(self.shelf, self._tell, list, self._aside or self._no_second_worker, fetch=None)

        self.host = self.run(make())

    def stop(self):
        while tasks := asyncio.all_tasks(self._loop):
            for task in tasks:
                task.cancel()
            self.skip(0)

    def as_guest(self, room, device):
        guest = copy(self)
        guest._guest = room, device
        return guest

    def answer(self, name, request, file=b""):
        return self.host.answer(next(self._numbers), name, request, file, *self._guest)

    def ask(self, name, request, file=b""):
        is_granted, _, content = self.run(self.answer(name, request, file))
        return is_granted, content

    def connect(self, table, token=None, *, hello=True, kind="tables"):
        number = next(self._numbers)
        device = self._devices[number] = _Client(self, number, table, token)
        self._loop.call_soon(self.host.connect, number, kind, table, *self._guest)
        self.skip(0)
        if hello:
            device.send("hello", token=token)
            device.until(lambda: device.presence or device.errors)
        return device

    def _tell(self, number, text):
        if not text:
            self._devices[number].is_closed = True
        elif (message := self._devices[number].hear(text))["type"] == "ping":
            self.host.hear(number, json.dumps({**message, "type": "pong"}))

    async def _no_second_worker(self, _):
        return ""


class _Client(Device):
    until = LocalClient.until

    def __init__(self, server, number, table, token):
        super().__init__(table, token, pongs=True)
        self._server, self.number = server, number

    def send_raw(self, text):
        self._server.host.hear(self.number, text)
        self._server.skip(0)

    def close(self):
        self.send_raw("")
