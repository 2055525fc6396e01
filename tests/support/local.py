"""A whole home in this process: a store in memory, seeded chance, and a clock that moves only when told to."""

import asyncio
import json
import random
import selectors
from contextlib import AsyncExitStack
from copy import deepcopy
from importlib import import_module
from itertools import count
from types import SimpleNamespace

import regex

from tablee.core.match import Refused
from tablee.games import GAMES
from tablee.operations import Home
from tablee.operations.limits import Limits, parsed
from tablee.tables import Clock, Services
from tablee.tables.store import Conflict, Peers, Summary
from tablee.tables.work.workload import Workload
from tablee.talk.store import KEPT
from tests.support.client import PATIENCE, Device
from tests.support.controls import Seeds
from tests.support.routed import OPERATIONS, Routed

EPOCH_MS = 1_800_000_000_000


class MemoryStore:
    def __init__(self):
        self.peers = Peers()
        self.headers, self.entries, self.packs, self.results = {}, {}, {}, []
        self.uptime_ms, self.pictures = 0, {}

    async def append(self, entry, header=None, result=None):
        entries = self.entries.setdefault(entry.table_id, [])
        if entry.version < len(entries):
            raise Conflict
        entries.append(entry)
        if header is not None:
            self.headers[header.id] = header
        self.results += filter(None, [result])

    async def read(self, table_id, after=-1):
        return (self.headers[table_id], self.entries[table_id][after + 1 :]) if table_id in self.headers else None

    async def find_code(self, code):
        return next((header.id for header in self.headers.values() if header.code == code), None)

    async def summaries(self, ids):
        last = sorted((self.entries[id][-1] for id in ids if id in self.headers), key=lambda entry: -entry.at_ms)
        return [Summary(self.headers[entry.table_id], entry.at_ms, entry.to_move) for entry in last]

    async def read_timers(self):
        running = [(id, header.turn_ends_ms) for id, header in self.headers.items() if header.turn_ends_ms is not None]
        return self.uptime_ms, running

    async def advance_uptime(self, uptime_ms):
        self.uptime_ms = max(self.uptime_ms, uptime_ms)

    async def add_pack(self, pack_id, body, at_ms):
        self.packs[pack_id] = body

    async def read_pack(self, pack_id):
        return self.packs.get(pack_id)

    async def add_picture(self, picture):
        self.pictures[picture.id] = picture

    async def read_picture(self, id):
        return self.pictures[id].content if id in self.pictures else None

    async def pictures_of(self, owner):
        return [each.id for each in reversed(self.pictures.values()) if each.owner == owner]

    async def delete_picture(self, id):
        del self.pictures[id]

    async def close(self):
        pass


class MemoryRooms:
    def __init__(self, store):
        self._store, self._rooms, self._links = store, {}, {}

    async def save(self, room, new_tables=()):
        if room.version != (self._rooms[room.key].version + 1 if room.key in self._rooms else 0):
            raise Conflict
        self._rooms[room.key], self._links[room.link] = room, room.key
        for rows in new_tables:
            await self._store.append(*rows)

    async def receive(self, room, sequels, ended):
        await self.save(room)
        for header, entries in sequels:
            for entry in entries:
                await self._store.append(entry, header)
        self._store.results += ended

    async def find(self, name):
        name = self._links.get(name, name)
        return next((room for room in self._rooms.values() if name in (room.key, room.code)), None)

    async def results(self, key, skip):
        return sorted((it for it in self._store.results if it.room_key == key), key=lambda it: it.at_ms)[skip:]

    async def headers(self, key):
        return [header for header in self._store.headers.values() if header.room_key == key]

    async def delete(self, key):
        del self._rooms[key]
        return [self._store.headers.pop(header.id).id for header in await self.headers(key)]


class MemoryTalk:
    def __init__(self):
        self.lines, self.quiet = {}, set()

    async def read(self, place, switches):
        said = [line for where, lines in self.lines.items() if where.place == place for line in lines]
        return said, not self.quiet.isdisjoint(switches)

    async def add(self, where, line):
        self.lines[where] = [*self.lines.get(where, []), line][-KEPT:]

    async def turn_off(self, where):
        self.quiet.add(where.place)

    async def turn_on(self, switches):
        self.quiet -= set(switches)

    async def erase(self, room_key, speakers):
        for where, lines in self.lines.items():
            if where.room_key == room_key:
                lines[:] = [line for line in lines if line.speaker not in speakers]

    async def clear(self, place):
        self.lines.pop((place, place, None), None)


class InlineWorkers:
    async def run(self, job):
        await asyncio.sleep(0)
        return job()

    def close(self):
        pass


def ticking(step):
    """A clock that moves on at each reading. As a stopwatch, `ticking(1)` ends each slice at its job's first pause."""
    return count(0, step).__next__


def workload_on(worker, **changes):
    services = {"live_workers": [worker], "spare_worker": worker, "own_bots": {}, "stopwatch": float, "patience": 1}
    return Workload(SimpleNamespace(**services | changes))


class _VirtualLoop(asyncio.SelectorEventLoop):
    """Where a real loop would wait for its next timer, this one jumps to it."""

    def __init__(self):
        self.seconds = self._limit = 0.0
        selector = selectors.SelectSelector()
        selector.select = self._jump
        super().__init__(selector)

    def time(self):
        return self.seconds

    def run_for(self, seconds):
        self._limit = self.seconds + seconds
        self.run_forever()

    def _jump(self, to_next_timer):
        if to_next_timer is not None and self.seconds + to_next_timer <= self._limit + 1e-6:
            self.seconds += to_next_timer
        else:
            self.seconds = self._limit
            self.stop()
        return []


class _LoopClock(Clock):
    def __init__(self, loop):
        self._loop = loop

    def now_ms(self):
        return EPOCH_MS + round(1000 * self._loop.time())

    date_ms = now_ms

    def set(self, shared_ms, error_ms):
        raise AssertionError("there are no peers to share a clock with")


class _Wire:
    """The home's end of a `LocalClient`."""

    def __init__(self, device):
        self.device, self.incoming = device, asyncio.Queue()
        self.receive = self.incoming.get

    async def send(self, text):
        message = self.device.hear(text.decode())
        if message["type"] == "ping" and self.device.pongs:
            self.put(json.dumps({"type": "pong", "id": message["id"]}))

    async def close(self, code):
        self.device.is_closed = True

    def put(self, text):
        self.incoming.put_nowait(text.encode() if isinstance(text, str) else text)


class LocalClient(Device):
    def __init__(self, server, table, token=None, *, hello=True, pongs=True, kind="tables", patches=False):
        super().__init__(table, token, pongs)
        self._server, self._socket = server, _Wire(self)
        server.spawn(server.home.connect(kind, table, "test", self._socket))
        if hello:
            self.send("hello", token=token, patches=patches)

    def send_raw(self, text):
        self._socket.put(text)
        self._server.skip(0)

    def until(self, condition):
        """Lets time pass, a little at a time."""
        for _ in range(100 * PATIENCE):
            if condition():
                return
            self._server.skip(10)
        raise AssertionError(self.messages[-3:])

    def close(self):
        self.is_closed = True
        self._socket.put(None)
        self._server.skip(0)


class LocalServer(Routed):
    """Stands in for `Server`. Each call returns once all that follows from it at this instant is done."""

    def __init__(self, seed):
        self._loop, workers = _VirtualLoop(), InlineWorkers()
        self._tasks = set()
        self.store, self.clock = MemoryStore(), _LoopClock(self._loop)
        self.room_store, self.limits = MemoryRooms(self.store), Limits()
        self.talk_store = MemoryTalk()
        self.services = Services(
            games={game.name: import_module(game.match).RULES for game in GAMES},
            store=self.store,
            clock=self.clock,
            secrets=random.Random(seed),
            seeds=Seeds(lambda: seed),
            live_workers=[workers],
            spare_worker=workers,
            stopwatch=float,  # it stands still, so no job is paused
            in_thread=workers.run,
            json=SimpleNamespace(dumps=lambda value: json.dumps(value, separators=",:").encode(), loads=json.loads),
            characters=regex.compile(r"\X").findall,
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._loop.close()

    def start(self):
        self.home, self._running = (
            Home(self.services, self.room_store, self.talk_store, self.limits, dict),
            AsyncExitStack(),
        )
        self.tables = self.home.tables
        self.run(self._running.enter_async_context(self.home.running()))

    def stop(self):
        """Only the store is left."""
        self.run(self._running.aclose())
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self.skip(0)

    def kill(self):
        """Nothing that it would store as it stops is kept."""
        stored = deepcopy(vars(self.store) | {"peers": None})
        self.stop()
        vars(self.store).update(stored | {"peers": Peers()})

    def skip(self, ms):
        """Runs every timer that falls due meanwhile, in order."""
        self._loop.run_for(ms / 1000)

    def jump(self, ms):
        """A long time passes with the server stopped."""
        self.stop()
        self.skip(ms)
        self.start()

    def spawn(self, work):
        self._tasks.add(task := self._loop.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def run(self, work):
        task = self._loop.create_task(work)
        self.skip(0)
        while not task.done():
            self.skip(10)
        return task.result()

    def ask(self, name, request, file):
        async def answer():
            call = self.home.admit(OPERATIONS[name], "test")
            return await call.answer(parsed(self.services.json, request.encode()), file)

        try:
            return True, self.run(answer()).content
        except Refused as why:
            return False, json.dumps(why.problem).encode()

    def connect(self, table_id, token=None, **keywords):
        return LocalClient(self, table_id, token, **keywords)
