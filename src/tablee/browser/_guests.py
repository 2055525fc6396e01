"""Other devices' requests and sockets. Each is paid for first, even one that is refused, then narrowed to its room."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import NamedTuple

from tablee.browser._door import Door, is_for_guests, not_owner
from tablee.browser._shares import Device, Share
from tablee.browser._wire import PageWire
from tablee.core.checks import checked
from tablee.core.match import Json, Refused
from tablee.operations import Call, Home, Operation
from tablee.operations.limits import Bucket, Limits, Rate, parsed
from tablee.rooms.store import RoomStore
from tablee.tables import Tables, checked_options
from tablee.tables.work.tasks import in_background

READ, WRITE, SOCKET, COSTLY = 1, 2, 3, 8  # the points of a request
SIGNAL, ACT = 1, 8  # of a message; an act may be stored, and is told to the whole table
BYTES_A_POINT = 500

TABLES_PER_HOUR = 120
JOINS = Rate(12, 1 / 60, "Too many people have joined. Wait a minute.")
ALL_JOINS = Rate(80, 1 / 60, JOINS.message)  # a room remembers each one who has left
HELLO_SECONDS = 10
DEVICES_KEPT = 1000
MAX_TOKENS = 40

_ALL = "all guests"


class Guest(NamedTuple):
    room: str
    device: str


class _Limits(Limits):
    def spend(self, rate: Rate, asker: str) -> Bucket:
        return super().spend(rate, _ALL if rate is self.new_tables else asker)


class Guests:
    def __init__(self, home: Home, store: RoomStore) -> None:
        self.sockets = 0
        self._warming: asyncio.Task[None] | None = None
        self._home = home.within(_Limits(TABLES_PER_HOUR))
        self._door = cache(partial(Door, home, store))
        others = Share(is_seated=False)
        self._device = lru_cache(DEVICES_KEPT)(lambda _: Device(others))
        self._seats = defaultdict[str, Share](partial(Share, is_seated=True))

    async def admit(self, guest: Guest, operation: Operation | None, raw: bytes) -> tuple[Call, Json]:
        """The call, and the fields to answer it with. Raises `Refused`."""
        device = await self._recognise(guest, raw)
        await device.pay_for_request(_points(operation) + len(raw) // BYTES_A_POINT)
        if operation is None or not is_for_guests(operation):
            raise not_owner()
        call = self._home.admit(operation, f"guest {guest.device}")
        fields = checked(operation.request, parsed(self._home.services.json, raw))
        if operation.name == "POST rooms/{id}/join":
            call.spend(JOINS)
            self._home.limits.spend(ALL_JOINS, _ALL)
        return call, await self._door(guest.room).narrowed(operation, fields)

    async def connect(self, guest: Guest, kind: str, id: str, wire: PageWire) -> None:
        """Its hello says whose share it draws on. Raises `Refused`."""
        try:
            hello = await asyncio.wait_for(wire.peek(), HELLO_SECONDS)
        except TimeoutError:
            raise Refused("hello_first", f"Say hello within {HELLO_SECONDS} seconds.") from None
        device = await self._recognise(guest, hello)
        await device.pay_for_request(SOCKET)
        wire.toll = partial(self._toll, guest)
        with device.socket():
            own = await self._door(guest.room).id_of(kind, id)
            self._warming = self._warming or in_background(_warm_up(self._home.tables))
            self.sockets += 1
            try:
                await self._home.connect(kind, own, f"guest {guest.device}", wire)
            finally:
                self.sockets -= 1

    async def _toll(self, guest: Guest, raw: bytes) -> None:
        points = SIGNAL if self._fields(raw).get("type") in ("pong", "progress") else ACT
        await self._device(guest).pay_for_message(points + len(raw) // BYTES_A_POINT)

    async def _recognise(self, guest: Guest, raw: bytes) -> Device:
        device, fields = self._device(guest), self._fields(raw)
        several = given[:MAX_TOKENS] if isinstance(given := fields.get("tokens"), list) else []
        tokens = [each for each in (fields.get("token"), *several) if isinstance(each, str)]
        if tokens and (member := await self._door(guest.room).seated(tokens)):
            device.share = self._seats[member]
        return device

    def _fields(self, raw: bytes) -> Json:
        with suppress(Refused):
            return parsed(self._home.services.json, raw)
        return {}


async def _warm_up(tables: Tables) -> None:
    """A game's first set-up holds the thread for longer than a call may be late, so it comes before any race."""
    for rules in tables.services.games.values():
        setup = await tables.packs.setup(rules, rules.players[0], checked_options(rules, {}), 0, {})
        await tables.workload.in_thread(partial(rules.material, setup))


def _points(operation: Operation | None) -> int:
    """What has a rate of its own, or is worth dropping, takes real work."""
    if operation is None:
        return READ
    if operation.rate or operation.is_droppable:
        return COSTLY
    return READ if operation.name.startswith("GET") else WRITE
