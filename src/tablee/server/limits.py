"""Limits on what one client may ask. Each is well above what a classroom of 40 behind one address needs."""

import ipaddress
import sys
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import orjson
from starlette.requests import HTTPConnection

from tablee.core.match import Refused
from tablee.server._settings import Settings

MAX_MESSAGE_BYTES = 16 * 1024
MAX_NESTING = 8
MESSAGE_BURST, MESSAGES_PER_SECOND = 600, 50
REQUEST_BURST, REQUESTS_PER_SECOND = 10_000, 500
GUESS_BURST, GUESSES_PER_SECOND = 100, 1 / 6
RECORD_BURST, RECORDS_PER_SECOND = 120, 1 / 2
HINT_BURST, HINTS_PER_SECOND = 20, 1 / 3
HINTING_DEVICES = 10  # an address may ask for as many hints as this many devices
MAX_ADDRESSES = 50_000
WINDOWS_CONNECTIONS = 500  # its select() fails beyond 512
WINDOWS_SOCKETS = 450  # which leaves connections for the pages to load and say why


class Bucket:
    """Allows a burst, then a steady rate."""

    def __init__(self, burst: int, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._left, self._at = float(burst), now()

    def take(self) -> bool:
        now = self._now()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1


class Quota:
    """A bucket for each address. The addresses seen longest ago are forgotten first."""

    def __init__(self, burst: int, per_second: float, code: str, message: str) -> None:
        self._rate = (burst, per_second)
        self._refusal = (code, message)
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def take(self, address: str) -> Bucket:
        bucket = self._buckets.setdefault(address, Bucket(*self._rate))
        self._buckets.move_to_end(address)
        if len(self._buckets) > MAX_ADDRESSES:
            self._buckets.popitem(last=False)
        if not bucket.take():
            raise Refused(*self._refusal)
        return bucket


class Upload(NamedTuple):
    """The limits of a route whose body is a file, which the route checks itself."""

    quota: Quota
    max_bytes: int


class Limits:
    def __init__(self, settings: Settings) -> None:
        hourly = settings.tables_per_hour
        self.tables = Quota(hourly, hourly / 3600, "too_many_tables", f"An address may open {hourly} tables an hour.")
        self.guesses = Quota(
            GUESS_BURST, GUESSES_PER_SECOND, "too_many_guesses", "Too many wrong codes. Wait a minute."
        )
        self.requests = Quota(REQUEST_BURST, REQUESTS_PER_SECOND, "too_fast", "Too many requests. Wait a moment.")
        self.records = Quota(RECORD_BURST, RECORDS_PER_SECOND, "too_fast", "Too many records. Wait a moment.")
        slow_down = ("too_fast", "Too many hints. Wait a moment.")
        self.hints = Quota(HINT_BURST, HINTS_PER_SECOND, *slow_down)
        self.hints_by_address = Quota(HINT_BURST * HINTING_DEVICES, HINTS_PER_SECOND * HINTING_DEVICES, *slow_down)
        self.uploads: dict[str, Upload] = {}  # by path
        self._most_sockets = settings.sockets_per_address
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.requests.take(address)
        if self._sockets[address] >= self._most_sockets:
            raise Refused("too_many_sockets", f"An address may hold {self._most_sockets} sockets.")
        if sys.platform == "win32" and self._sockets.total() >= WINDOWS_SOCKETS:
            raise Refused("too_many_sockets", f"On Windows, a server holds {WINDOWS_SOCKETS} sockets at most.")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(connection: HTTPConnection) -> str:
    """An IPv6 client counts as its /64, within which it can pick any address."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def too_large(limit: int = MAX_MESSAGE_BYTES) -> Refused:
    return Refused("too_large", f"A message has {limit} bytes at most.")


def parse_json(raw: bytes) -> Any:
    if len(raw) > MAX_MESSAGE_BYTES:
        raise too_large()
    try:
        value = orjson.loads(raw)
    except orjson.JSONDecodeError as error:
        if "depth" not in error.msg:
            raise Refused("bad_message", f"That is not JSON: {error.msg} at character {error.pos}.") from None
    else:
        if _is_shallow(value):
            return value
    raise Refused("too_deep", f"A message is nested {MAX_NESTING} levels deep at most.")


def _is_shallow(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [child for children in inside for child in children if isinstance(child, dict | list)]
        if not level:
            return True
    return False


def malformed(errors: Sequence[Any]) -> Refused:
    """Pydantic's findings in a sentence. Values are left out, since one may be a token."""
    found = [f"{'.'.join(map(str, error['loc'])) or 'message'}: {error['msg']}"[:300] for error in errors[:3]]
    return Refused("bad_message", "; ".join(found))
