"""A server in a process of its own."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect


class Metered(ClientConnection):
    bytes_received = 0  # on all sockets

    def data_received(self, data: bytes) -> None:
        Metered.bytes_received += len(data)
        super().data_received(data)


@dataclass
class Running:
    address: str
    process: psutil.Process

    def __post_init__(self) -> None:
        self.http = httpx.AsyncClient(base_url=f"http://{self.address}", trust_env=False, timeout=60)

    async def post(self, path: str, body: Any) -> Any:
        return (await self.http.post(path, json=body)).raise_for_status().json()

    async def connect(self, path: str) -> ClientConnection:
        """Offers compression, as a browser does."""
        url = f"ws://{self.address}{path}"
        return await connect(
            url, proxy=None, ping_interval=None, max_size=None, open_timeout=60, create_connection=Metered
        )

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return sum(each.memory_info().rss for each in (self.process, *self.process.children())) / 1e6


@contextmanager
def running(command: list[str]) -> Iterator[Running]:
    """The command must print its address on its first line."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            found = re.search(r"127\.0\.0\.1:\d+", process.stdout.readline() if process.stdout else "")
            if found is None:
                raise SystemExit("The server did not start.")
            yield Running(found[0], psutil.Process(process.pid))
        finally:
            process.terminate()


def tablee_serve(database: Path | str) -> AbstractContextManager[Running]:
    flags = ["--port", "0", "--database", f"sqlite:///{database}" if isinstance(database, Path) else database]
    unbounded = ["--tables-per-hour", "100000", "--sockets-per-address", "10000"]
    return running([sys.executable, "-m", "tablee", "serve", *flags, *unbounded])
