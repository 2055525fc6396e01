"""Uploaded packs. Each is stored once and never changes, so a table's options need only its id."""

import asyncio
import hashlib
import re

import orjson

from tablee.core.match import Json, Packed, Refused, Rules
from tablee.storage import Store
from tablee.tables._clock import stamp_ms
from tablee.tables._failures import using_storage
from tablee.tables._games import game_options

ID_DIGITS = 32


class Packs:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, pack: Json) -> str:
        body = orjson.dumps(pack)
        pack_id = hashlib.sha256(body).hexdigest()[:ID_DIGITS]
        with using_storage():
            await self._store.add_pack(pack_id, body.decode(), stamp_ms())
        return pack_id

    async def read(self, pack_id: str) -> Json:
        with using_storage():
            body = await self._store.read_pack(pack_id) if re.fullmatch(f"[0-9a-f]{{{ID_DIGITS}}}", pack_id) else None
        if body is None:
            raise Refused("no_pack", "This server has no such pack. Upload its file again.")
        pack: Json = orjson.loads(body)
        return pack

    async def check(self, rules: Rules, options: Json) -> None:
        if isinstance(rules, Packed):
            await asyncio.to_thread(rules.check_pack, await self._unpacked(options))

    async def setup(self, rules: Rules, players: int, options: Json, seed: int, carry: Json) -> Json:
        if isinstance(rules, Packed):
            return await asyncio.to_thread(rules.setup, players, await self._unpacked(options), seed, carry)
        return rules.setup(players, game_options(options), seed, carry)

    async def _unpacked(self, options: Json) -> Json:
        pack_id = options.get("pack")
        return {**game_options(options), "pack": None if pack_id is None else await self.read(pack_id)}
