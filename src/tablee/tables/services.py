"""All that tables need from outside. They are handed it, so the same code runs in a server and in a test."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, TypeVar

from tablee.core.match import Rules
from tablee.tables.names import Characters, clean_name
from tablee.tables.store import Store

T = TypeVar("T")


class Clock(ABC):
    @abstractmethod
    def now_ms(self) -> int:
        """Milliseconds since 1970, which do not jump when the system's clock is set."""

    @abstractmethod
    def date_ms(self) -> int:
        """The date to store with an entry."""

    @abstractmethod
    def set(self, shared_ms: float, error_ms: float) -> None:
        """Follows a reading of the time that all peers share."""

    async def wait(self, event: asyncio.Event, ms: int | None) -> None:
        """Until the event is set, or for that long."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None if ms is None else ms / 1000):
                await event.wait()

    async def sleep(self, ms: int) -> None:
        await self.wait(asyncio.Event(), ms)


class Worker(Protocol):
    """One process, or one thread: what a call leaves in a module is there for the next."""

    async def run(self, call: Callable[[], T]) -> T:
        """Raises what the call raises, or `BrokenExecutor` if the worker died. The call is picklable."""

    def close(self) -> None:
        """Lets it go, until the next call."""


class InThread(Protocol):
    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


class JsonCodec(Protocol):
    """Its functions can be handed to a worker."""

    def dumps(self, value: Any, /) -> bytes: ...

    def loads(self, text: str | bytes, /) -> Any: ...


@dataclass(frozen=True, slots=True)
class Services:
    games: Mapping[str, Rules]
    store: Store
    clock: Clock
    secrets: Random  # for ids, tokens and short codes
    seeds: Callable[[str], Random]  # by a table's id: for the seeds of its game, its bots and its hints
    live_workers: Sequence[Worker]  # these four are used only through `Workload`
    spare_worker: Worker  # it may be one of the live ones
    stopwatch: Callable[[], float]  # picklable: the seconds that a worker has worked, from any origin
    in_thread: InThread
    json: JsonCodec
    characters: Characters
    own_bots: Mapping[str, Worker] = field(default_factory=dict)  # those that a user supplied, each with its worker
    redraw: Callable[[bytes], Awaitable[bytes]] | None = None  # `core.pictures.redrawn`, in a home with no Pillow
    patience: float = 1  # multiplies every job's budget

    def clean_name(self, typed: str) -> str:
        return clean_name(typed, self.characters)
