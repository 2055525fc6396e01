"""Uploaded packs. Each is stored once and never changes, so a table's options need only its id."""

import hashlib
import re
from functools import partial

from tablee.core.match import Json, Packed, Refused, Rules
from tablee.tables._table.options import game_options
from tablee.tables.failures import using_storage
from tablee.tables.services import Services
from tablee.tables.work.workload import Workload

ID_DIGITS = 32


class Packs:
    def __init__(self, services: Services, workload: Workload) -> None:
        self._workload = workload
        self._services = services
        self._store = services.store

    async def add(self, pack: Json) -> str:
        body = self._services.json.dumps(pack)
        pack_id = hashlib.sha256(body).hexdigest()[:ID_DIGITS]
        with using_storage():
            await self._store.add_pack(pack_id, body.decode(), self._services.clock.date_ms())
        return pack_id

    async def read(self, pack_id: str) -> Json:
        with using_storage():
            body = await self._store.read_pack(pack_id) if re.fullmatch(f"[0-9a-f]{{{ID_DIGITS}}}", pack_id) else None
        if body is None:
            raise Refused("no_pack", "This server has no such pack. Upload its file again.")
        pack: Json = self._services.json.loads(body)
        return pack

    async def check(self, rules: Rules, options: Json) -> None:
        if isinstance(rules, Packed):
            await self._workload.in_thread(partial(rules.check_pack, await self._unpacked(rules, options)))

    async def setup(self, rules: Rules, players: int, options: Json, seed: int, carry: Json) -> Json:
        if isinstance(rules, Packed):
            unpacked = await self._unpacked(rules, options)
            return await self._workload.in_thread(partial(rules.setup, players, unpacked, seed, carry))
        return rules.setup(players, game_options(options), seed, carry)

    async def _unpacked(self, rules: Packed, options: Json) -> Json:
        pack_id = options.get("pack")
        is_uploaded = pack_id is not None and pack_id not in rules.own_packs
        return {**game_options(options), "pack": await self.read(str(pack_id)) if is_uploaded else pack_id}
