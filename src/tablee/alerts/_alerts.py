"""A server's alerts: subscribing, and the rounds in which they are made and sent."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from functools import partial

from tablee.alerts._lookout import Lookout
from tablee.alerts._sending import send
from tablee.alerts.courier import Courier
from tablee.alerts.shapes import BrowserSubscription, Nudged
from tablee.alerts.store import WHEN_ATTENDED, Alert, AlertStore, Subscription
from tablee.core.i18n import Language
from tablee.core.match import Refused
from tablee.rooms import Room, Rooms
from tablee.tables import Table
from tablee.tables.failures import using_storage
from tablee.tables.store import StorageError
from tablee.tables.tokens import digest
from tablee.tables.work.tasks import alongside

ROUND_MS = 500
REST_MS = 5000  # after a failure
MAX_BROWSERS = 5  # for one token
MAX_POSTS = 32  # at once to one service, so that a slow one holds up no other
LAST_POSTS_SECONDS = 2

log = logging.getLogger("tablee")


class Alerts:
    def __init__(self, rooms: Rooms, store: AlertStore, courier: Courier) -> None:
        self._rooms, self._store, self._courier = rooms, store, courier
        self._clock = rooms.services.clock
        self._lookout = Lookout(rooms, store)
        self._key: str | None = None
        self._wanted = asyncio.Event()
        self._looks: dict[Hashable, asyncio.Task[None]] = {}
        self._posts: dict[Hashable, asyncio.Task[None]] = {}
        self._posts_to = Counter[str | None]()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with alongside(self._do_rounds()):
                yield
        finally:
            if self._posts:  # one that is cut off would be sent twice
                await asyncio.wait(self._posts.values(), timeout=LAST_POSTS_SECONDS)
            tasks = [*self._looks.values(), *self._posts.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._courier.close()

    async def public_key(self) -> str | None:
        """None while the database cannot keep one."""
        with suppress(StorageError):
            return self._courier.public_key(await self._private_key())
        return None

    async def subscribe(self, to: Table | Room, token: str, given: BrowserSubscription, language: Language) -> None:
        """The token has been checked."""
        self._courier.check(given)
        endpoint, keys, now = given["endpoint"], given["keys"], self._clock.date_ms()
        new = Subscription(
            to.id, digest(token), digest(endpoint), endpoint, keys["p256dh"], keys["auth"], language, now
        )
        if isinstance(to, Room):
            await self.forget_the_gone(to)
        with using_storage():
            await self._store.subscribe(new, MAX_BROWSERS, is_room=isinstance(to, Room))
        self._wanted.set()

    async def forget_the_gone(self, room: Room) -> None:
        """Deletes the subscriptions whose tokens no longer hold there."""
        with using_storage():
            found = await self._store.subscriptions([room.id])
            if ended := [each for each in found if not room.state.with_secret(each.secret)]:
                await self._store.unsubscribe(ended)

    async def unsubscribe(self, scope: str, token: str, endpoint: str) -> None:
        with using_storage():
            found = await self._store.subscriptions([scope])
            await self._store.unsubscribe([it for it in found if (it.secret, it.endpoint) == (digest(token), endpoint)])

    async def nudge(self, table: Table, nudger: int) -> Nudged:
        with using_storage():
            return await self._lookout.nudge(table, nudger)

    async def _private_key(self) -> str:
        self._key = self._key or await self._store.key(self._courier.new_key())
        return self._key

    async def _do_rounds(self) -> None:
        while True:
            self._wanted.clear()
            is_needed = True
            with suppress(StorageError):  # the same work is due when the database is back
                is_needed = await self._do_round()
            # Another process may take the first subscription.
            await self._clock.wait(
                self._wanted, ROUND_MS if is_needed or self._rooms.services.store.peers.exist else None
            )

    async def _do_round(self) -> bool:
        """Returns whether anyone subscribes."""
        if (due := await self._store.due(self._clock.now_ms())) is None:
            return False
        watches, alerts = due
        for watch in watches:
            if watch.due_ms != WHEN_ATTENDED or self._rooms.tables.is_attended(watch.table_id):
                self._start(self._looks, watch.table_id, partial(self._lookout.look, watch))
        for alert, to in alerts:
            self._start(self._posts, (alert.table_id, alert.browser), partial(self._post, alert, to))
        return True

    async def _post(self, alert: Alert, to: Subscription | None) -> None:
        if to is None:
            await self._store.drop(alert)
        elif self._posts_to[service := self._courier.service(to.endpoint)] < MAX_POSTS:
            self._posts_to[service] += 1
            try:
                await send(self._rooms, self._store, self._courier, await self._private_key(), alert, to)
            finally:
                self._posts_to[service] -= 1

    def _start(
        self, tasks: dict[Hashable, asyncio.Task[None]], key: Hashable, work: Callable[[], Awaitable[None]]
    ) -> None:
        async def run() -> None:
            try:
                await work()
            except Exception as error:
                if not isinstance(error, Refused | StorageError):  # its message may hold an endpoint
                    log.error("An alert met an error.", extra={"cause": type(error).__name__})
                await self._clock.sleep(REST_MS)
            finally:
                del tasks[key]

        if key not in tasks:
            tasks[key] = asyncio.create_task(run())
