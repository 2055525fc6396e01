"""What whoever runs a server can do for people who are locked out: list its rooms, and make a link for a host."""

import time
from contextlib import suppress
from secrets import SystemRandom
from typing import NamedTuple

import orjson
import sqlalchemy as sa

from tablee.core.match import Refused
from tablee.rooms import RoomState, devices
from tablee.rooms.store import StoredRoom
from tablee.storage._engine import translated_errors
from tablee.storage._rooms import save_room
from tablee.storage._schema import address, results, rooms
from tablee.storage._upkeep import existing
from tablee.tables.names import likeness
from tablee.tables.store import Conflict, StorageError


class ListedRoom(NamedTuple):
    stored: StoredRoom
    state: RoomState
    games: int


def list_rooms(url: str) -> list[ListedRoom]:
    """The latest used first."""
    with existing(url) as engine, translated_errors("Cannot read the database"):
        return _listed(engine)


def link_for_host(url: str, wanted: str) -> tuple[str, str | None, str]:
    """The host's name, the server's last address, and the page. The room is named by its name, link or key."""
    with existing(url) as engine, translated_errors("Cannot write to the database"):
        while True:
            stored, state, _ = _find(_listed(engine), wanted)
            try:
                token = devices.token_for_host(state, SystemRandom(), int(1000 * time.time()))
            except Refused as why:
                raise StorageError(why.message) from None
            with suppress(Conflict), engine.begin() as connection:
                save_room(connection, stored._replace(version=stored.version + 1, state=state.dumps(orjson)))
                root = connection.scalar(address.select())
                return state.member(state.hosts[0]).name, root, f"r/{stored.key}#member={token}"


def _listed(engine: sa.Engine) -> list[ListedRoom]:
    games = sa.select(sa.func.count()).where(results.c.room_key == rooms.c["key"]).scalar_subquery()
    with engine.connect() as connection:
        rows = connection.execute(sa.select(rooms, games).order_by(rooms.c.at_ms.desc())).all()
    listed = []
    for *stored, count in rows:
        with suppress(ValueError, TypeError, KeyError):  # a damaged room must not hide the others
            listed.append(ListedRoom(room := StoredRoom(*stored), RoomState.loads(orjson, room.state), count))
    return listed


def _find(listed: list[ListedRoom], wanted: str) -> ListedRoom:
    id, name = wanted.partition("#")[0].rpartition("/")[2], likeness(wanted)
    found = [it for it in listed if id in (it.stored.key, it.stored.link) or likeness(it.state.name) == name]
    if len(found) != 1:
        cause = f"{len(found)} rooms have that name" if found else "There is no such room"
        raise StorageError(f"{cause}. Give one of the ids that `tablee rooms` lists.")
    return found[0]
