"""Limits on what one asker may ask. Each is well above what a classroom of 40 behind one address needs."""

import asyncio
import math
import re
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from json import dumps
from typing import Any

from tablee.core.checks import Malformed
from tablee.core.match import Json, Refused
from tablee.tables.services import JsonCodec

MAX_MESSAGE_BYTES = 16 * 1024
MAX_NESTING = 8
MAX_BUCKETS = 200_000

_MAY_HOLD_A_SURROGATE = re.compile(rb"\\u[dD]|[\xed\0]")


@dataclass(frozen=True, eq=False)
class Rate:
    """A burst, then a steady rate. Operations that name the same one share it."""

    burst: int
    per_second: float
    message: str
    code: str = "too_fast"


MESSAGES = Rate(600, 50, "A socket may send 50 messages a second.")
REQUESTS = Rate(10_000, 500, "Too many requests. Wait a moment.")
RECORDS = Rate(120, 1 / 2, "Too many records. Wait a moment.")


class Bucket:
    def __init__(self, rate: Rate) -> None:
        self._rate, self._now = rate, asyncio.get_running_loop().time
        self._left, self._at = float(rate.burst), self._now()

    def take(self) -> None:
        if self.seconds_until(1):
            raise Refused(self._rate.code, self._rate.message)
        self.owe(1)

    def seconds_until(self, count: int) -> float:
        """Until it holds that many."""
        now = self._now()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return 0 if self._left >= count else (count - self._left) / (self._rate.per_second or math.ulp(1))

    def owe(self, count: int) -> None:
        self._left -= count

    def give_back(self) -> None:
        self._left += 1


class Limits:
    def __init__(self, tables_per_hour: int = 1000, sockets_each: int = 2500, sockets: float = math.inf) -> None:
        message = f"An address may open {tables_per_hour} tables an hour."
        self.new_tables = Rate(tables_per_hour, tables_per_hour / 3600, message, "too_many_tables")
        self._buckets: OrderedDict[tuple[Rate, str], Bucket] = OrderedDict()
        self._most_each, self._most = sockets_each, sockets
        self._sockets: Counter[str] = Counter()

    def spend(self, rate: Rate, asker: str) -> Bucket:
        """The askers seen longest ago are forgotten first."""
        bucket = self._buckets.setdefault((rate, asker), Bucket(rate))
        self._buckets.move_to_end((rate, asker))
        if len(self._buckets) > MAX_BUCKETS:
            self._buckets.popitem(last=False)
        bucket.take()
        return bucket

    @contextmanager
    def socket(self, asker: str) -> Iterator[None]:
        self.spend(REQUESTS, asker)
        if self._sockets[asker] >= self._most_each:
            raise Refused("too_many_sockets", f"An address may hold {self._most_each} sockets.")
        if self._sockets.total() >= self._most:
            raise Refused("too_many_sockets", f"This server holds {self._most} sockets at most.")
        self._sockets[asker] += 1
        try:
            yield
        finally:
            self._sockets[asker] -= 1
            if not self._sockets[asker]:
                del self._sockets[asker]


def too_large(limit: int = MAX_MESSAGE_BYTES) -> Refused:
    return Refused("too_large", f"A message has {limit} bytes at most.")


def parsed(json: JsonCodec, raw: bytes) -> Json:
    """A request or a message, within the limits of size and nesting."""
    if len(raw) > MAX_MESSAGE_BYTES:
        raise too_large()
    if not _is_shallow(value := decoded(json.loads, raw)):
        raise _too_deep()
    if not isinstance(value, dict):
        raise Malformed("bad_message", "message: it must be an object")
    if _MAY_HOLD_A_SURROGATE.search(raw) and re.search("[\ud800-\udfff]", dumps(value, ensure_ascii=False)):
        raise Refused("bad_message", "That is not JSON: it holds half of a character.")  # as orjson has it
    return value


def decoded(loads: Callable[[bytes], Any], raw: bytes) -> Any:
    try:
        return loads(raw)
    except (ValueError, RecursionError) as error:
        is_deep = isinstance(error, RecursionError) or "depth" in str(error)
        raise _too_deep() if is_deep else Refused("bad_message", f"That is not JSON: {error}.") from None


def _too_deep() -> Refused:
    return Refused("too_deep", f"A message is nested {MAX_NESTING} levels deep at most.")


def _is_shallow(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [child for children in inside for child in children if isinstance(child, dict | list)]
        if not level:
            return True
    return False
