"""A page's live connection to a table."""

import asyncio
import json
import logging
from collections.abc import Callable

from tablee.core.match import Json, Refused
from tablee.tables import Table, Tables
from tablee.tables.acting import act
from tablee.tables.acts import seating

log = logging.getLogger("tablee")


class Socket:
    is_awake = True
    allowance_ms = 250  # for the page to draw a card, and for this thread to hear a call

    def __init__(self, tables: Tables, table_id: str, tell: Callable[[str], None]) -> None:
        """`tell` gives the page a message, or an empty text when the socket is closed."""
        self.device: int | None = None
        self.takes_patches = False
        self.shown: Json | None = None
        self._tables, self._table_id, self._tell = tables, table_id, tell
        self._table: Table | None = None
        self._in_order = asyncio.Lock()

    def send(self, message: bytes) -> None:
        self._tell(message.decode())

    def dismiss(self, why: Refused) -> None:
        self._refuse(why)
        self._tell("")

    async def hear(self, text: str) -> None:
        """Hello comes first, and an empty text last."""
        heard_ms = self._tables.services.clock.now_ms()
        async with self._in_order:
            try:
                if self._table is None:
                    if text:
                        await self._greet(json.loads(text))
                elif not text:
                    self._table.exit(self)
                elif not self._table.is_closed:
                    await act(self._tables, self._table, self.device, json.loads(text), heard_ms)
            except Refused as why:
                (self._refuse if self._table or why.code == "bad_token" else self.dismiss)(why)
            except Exception:
                log.exception("A message could not be handled.")
                self._refuse(Refused("internal", "That message met an error."))

    async def _greet(self, hello: Json) -> None:
        table = await self._tables.table(self._table_id)
        self.device, self.takes_patches = seating.device_of(table, hello["token"]), hello["patches"]
        table.enter(self)
        self._table = table
        await table.change(lambda: seating.take_back(table, self.device))

    def _refuse(self, why: Refused) -> None:
        self._tell(json.dumps({"type": "error", "code": why.code, "message": why.message}))
