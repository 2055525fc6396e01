"""What alerts ask of whatever carries them to the browsers' push services."""

from typing import NamedTuple, Protocol

from tablee.alerts.shapes import BrowserSubscription
from tablee.alerts.store import Subscription

SEND_MS = 8000


class Parcel(NamedTuple):
    body: bytes
    topic: str
    seconds: int  # for which it is worth delivering
    is_urgent: bool


class Receipt(NamedTuple):
    status: int | None  # none if the service did not answer
    wait_ms: int | None = None  # its `Retry-After`


class Courier(Protocol):
    def new_key(self) -> str: ...

    def public_key(self, key: str) -> str: ...

    def service(self, endpoint: str) -> str | None:
        """Its origin, if alerts may be posted there."""

    def check(self, subscription: BrowserSubscription) -> None:
        """Raises `Refused`."""

    async def send(self, key: str, to: Subscription, parcel: Parcel) -> Receipt:
        """Takes `SEND_MS` at most."""

    async def close(self) -> None: ...
