"""How much of this device its guests may use. A connection costs nothing, so the budgets are not by connection.

Each member who has been given a seat has a share, and everyone else has one between them. Past its share, a device
waits its turn, so a flood delays only those who draw on the same share, and refuses none of them at once.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.core.match import Refused
from tablee.operations.limits import Bucket, Rate

_TOO_FAST = "This room's device has too much to do. Wait a moment."

# In points, which `_guests.py` charges. The cheapest request, or message, costs one.
SEAT_REQUESTS, SEAT_MESSAGES = Rate(120, 4, _TOO_FAST), Rate(400, 40, _TOO_FAST)
OTHERS_REQUESTS, OTHERS_MESSAGES = Rate(300, 10, _TOO_FAST), Rate(600, 100, _TOO_FAST)
LONGEST_WAIT_SECONDS = 15

OWN_SOCKETS = 2  # a room's and a table's, which no other device can use up
MAX_SOCKETS = 16  # a television watches a dozen tables
SEAT_SOCKETS, OTHERS_SOCKETS = 14, 42  # beyond each device's own


class _Pace:
    def __init__(self, rate: Rate) -> None:
        self._bucket, self._line = Bucket(rate), asyncio.Lock()

    async def spend(self, points: int) -> None:
        async with self._line:
            if seconds := self._bucket.seconds_until(points):
                await asyncio.sleep(seconds)
            self._bucket.owe(points)


class Share:
    def __init__(self, *, is_seated: bool) -> None:
        self.requests = _Pace(SEAT_REQUESTS if is_seated else OTHERS_REQUESTS)
        self.messages = _Pace(SEAT_MESSAGES if is_seated else OTHERS_MESSAGES)
        self.spare_sockets = SEAT_SOCKETS if is_seated else OTHERS_SOCKETS


class Device:
    def __init__(self, share: Share) -> None:
        self.share = share
        self._own_sockets, self._sockets = OWN_SOCKETS, 0
        self._places = defaultdict[_Pace, asyncio.Lock](asyncio.Lock)  # it has one place in each line

    async def pay_for_request(self, points: int) -> None:
        await self._pay(self.share.requests, points)

    async def pay_for_message(self, points: int) -> None:
        await self._pay(self.share.messages, points)

    @contextmanager
    def socket(self) -> Iterator[None]:
        share, own = self.share, min(1, self._own_sockets)
        if self._sockets >= MAX_SOCKETS or not (own or share.spare_sockets):
            raise Refused("too_many_sockets", f"A guest may hold {MAX_SOCKETS} sockets, or fewer in a crowded room.")
        self._count_socket(share, own, 1)
        try:
            yield
        finally:
            self._count_socket(share, own, -1)

    def _count_socket(self, share: Share, own: int, more: int) -> None:
        self._sockets += more
        self._own_sockets -= more * own
        share.spare_sockets -= more * (1 - own)

    async def _pay(self, pace: _Pace, points: int) -> None:
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS), self._places[pace]:
                await pace.spend(points)
        except TimeoutError:
            raise Refused("too_fast", _TOO_FAST) from None
