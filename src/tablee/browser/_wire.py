"""A socket whose other end is in the page. An empty text closes it, either way."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from tablee.operations.limits import MAX_MESSAGE_BYTES, MESSAGES

MAX_UNREAD_BYTES = 8 * MAX_MESSAGE_BYTES


def as_bytes(text: str) -> bytes:
    """What is too long, or is not Unicode, stays so for `parsed` to refuse."""
    return text[: MAX_MESSAGE_BYTES + 1].encode(errors="surrogatepass")


class PageWire:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.toll: Callable[[bytes], Awaitable[None]] | None = None  # awaited before each message is read
        self._tell = tell
        self._unread, self._unread_bytes = deque[bytes](), 0
        self._has_news = asyncio.Event()
        self._is_closed = False

    def put(self, text: str) -> bool:
        """Returns whether there was room."""
        raw = as_bytes(text)
        if raw and (len(self._unread) >= MESSAGES.burst or self._unread_bytes + len(raw) > MAX_UNREAD_BYTES):
            return False
        if not self._is_closed:
            self._unread.append(raw)
            self._unread_bytes += len(raw)
            self._has_news.set()
        return True

    async def peek(self) -> bytes:
        while not (self._unread or self._is_closed):
            self._has_news.clear()
            await self._has_news.wait()
        return b"" if self._is_closed else self._unread[0]

    async def receive(self) -> bytes | None:
        if (raw := await self.peek()) and self.toll:
            await self.toll(raw)
        if self._is_closed or not raw:
            return None
        self._unread_bytes -= len(raw)
        return self._unread.popleft()

    async def send(self, message: bytes) -> None:
        if not self._is_closed:
            self._tell(message.decode())

    async def close(self, code: str) -> None:
        self.hang_up()

    def hang_up(self, last: bytes = b"") -> None:
        if not self._is_closed:
            self._is_closed = True
            self._has_news.set()
            if last:
                self._tell(last.decode())
            self._tell("")
