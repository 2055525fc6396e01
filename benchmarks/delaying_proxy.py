"""A TCP proxy on loopback that holds back what it carries, and keeps its order."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

Delay = Callable[[], float]  # in ms, drawn anew for each read


@asynccontextmanager
async def delaying_proxy(port: int, delay: Delay) -> AsyncIterator[int]:
    """Yields the port that leads to `port`."""

    async def serve(near_reader: asyncio.StreamReader, near_writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_carry(near_reader, far_writer, delay), _carry(far_reader, near_writer, delay))

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1]


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: Delay) -> None:
    loop = asyncio.get_running_loop()
    on_the_way: asyncio.Queue[tuple[float, bytes] | None] = asyncio.Queue()

    async def deliver() -> None:
        while item := await on_the_way.get():
            await asyncio.sleep(item[0] - loop.time())
            if not writer.is_closing():
                writer.write(item[1])
        writer.close()

    delivery = asyncio.create_task(deliver())
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            on_the_way.put_nowait((loop.time() + delay() / 1000, data))
    on_the_way.put_nowait(None)
    await delivery
