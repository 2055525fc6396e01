"""What alerts ask of the place where they are kept."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tablee.core.i18n import Language

WHEN_ATTENDED = -1  # in place of a time: whenever someone has the table open


class Subscription(NamedTuple):
    scope: str  # a table's id, or a room's key
    secret: str  # the digest of its token
    browser: str  # the digest of its endpoint
    endpoint: str
    p256dh: str
    auth: str
    language: Language
    at_ms: int
    quiet_ms: int = 0  # its service wants nothing before then


class Watch(NamedTuple):
    """A table that has subscribers. It is looked at again once it is past `version`, or at `due_ms`."""

    table_id: str
    serial: int = 0  # counts its changes, so that only one process makes each; -1 before it is stored
    version: int = -1
    due_ms: int | None = None
    told: str = "{}"  # a `Told`


class Alert(NamedTuple):
    """One that is still to be sent. A browser has one at most for each table."""

    table_id: str
    browser: str
    secret: str
    serial: int  # of the watch that made it
    turn: str  # it is withdrawn once that has passed
    body: str  # a `Shown`
    due_ms: int
    ends_ms: int
    tries: int = 0


class Past(NamedTuple):
    made_ms: int
    changed_ms: int
    waits_since: int  # the last version at which someone else was to move


class AlertStore(Protocol):
    """Any call may raise `StorageError`."""

    async def key(self, new: str) -> str:
        """The stored private key. If there is none, it is `new` from now on."""

    async def subscribe(self, subscription: Subscription, most: int, *, is_room: bool) -> None:
        """Has its tables looked at again. Past `most` for one token, the oldest gives way."""

    async def subscriptions(self, scopes: Sequence[str]) -> list[Subscription]: ...

    async def unsubscribe(self, ended: Sequence[Subscription]) -> None: ...

    async def forget(self, browser: str) -> None:
        """Its subscriptions everywhere."""

    async def hush(self, browser: str, until_ms: int) -> None: ...

    async def follow(self, table_id: str, rematch: str) -> None:
        """Moves a table's subscriptions."""

    async def due(self, now_ms: int) -> tuple[list[Watch], list[tuple[Alert, Subscription | None]]] | None:
        """What wants a look, with the rooms' new tables, and what is to be sent. None if nobody subscribes."""

    async def watch(self, table_id: str) -> Watch | None: ...

    async def past(self, table_id: str, version: int, to_move: int | None) -> Past: ...

    async def note(self, watch: Watch, turn: str, alerts: Sequence[Alert], /) -> bool:
        """Stores all of it, if the watch follows the stored one. Withdraws the alerts of any other turn."""

    async def close(self, watch: Watch) -> None:
        """With its table's own subscriptions, unless it has changed."""

    async def put_off(self, alert: Alert, due_ms: int) -> bool:
        """Counts a try, unless someone else has counted it, or the alert has been replaced."""

    async def drop(self, alert: Alert) -> None:
        """Unless it has been replaced."""
