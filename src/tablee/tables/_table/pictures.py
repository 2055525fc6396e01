"""Uploaded pictures. An id stands for one image from one owner, so deleting it leaves others' copies alone."""

import hashlib
import re
from functools import partial

from tablee.core.match import Refused
from tablee.core.pictures import redrawn
from tablee.tables.failures import using_storage
from tablee.tables.services import Services
from tablee.tables.store import Picture
from tablee.tables.work.workload import Need, Workload

_ID = re.compile("[0-9a-f]{32}")


class Pictures:
    """An `owner` is the digest of a token. It is enough to add a picture, and only the token deletes one."""

    def __init__(self, services: Services, workload: Workload) -> None:
        self._services, self._workload, self._store = services, workload, services.store

    async def redrawn(self, content: bytes) -> bytes:
        """Raises `BadPicture`."""
        if self._services.redraw:
            return await self._services.redraw(content)
        return await self._workload.for_page(partial(redrawn, content), Need.FILE)

    async def add(self, owner: str, small: bytes, sent: bytes) -> str:
        """`sent` is what the owner's device keeps, and may send again to get the same id."""
        id = hashlib.sha256(owner.encode() + sent).hexdigest()[:32]
        with using_storage():
            await self._store.add_picture(Picture(id, owner, self._services.clock.date_ms(), small))
        return id

    async def read(self, id: str) -> bytes | None:
        with using_storage():
            return await self._store.read_picture(id) if _ID.fullmatch(id) else None

    async def of(self, owner: str) -> list[str]:
        with using_storage():
            return await self._store.pictures_of(owner)

    async def delete(self, owner: str, id: str) -> None:
        if id in await self.of(owner):
            with using_storage():
                await self._store.delete_picture(id)
        elif await self.read(id):
            raise Refused("not_your_picture", "Only whoever uploaded a picture can delete it.")
