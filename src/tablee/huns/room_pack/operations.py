"""A room's pack. Each is a POST, even the one that only reads, so that no token is in an address."""

import re
from functools import partial
from typing import Annotated

from annotated_types import MaxLen

from tablee.core.match import Refused
from tablee.huns.room_pack._joining import checked_base, checked_card, joined
from tablee.huns.room_pack.shapes import RoomPack
from tablee.huns.table.pack_options import EARLIER
from tablee.operations import Call, operation
from tablee.operations.limits import Rate
from tablee.rooms import OwnPack, Room, own_packs
from tablee.rooms.shapes import RoomInfo

GAME = "huns"
# Both are for each member, since a family shares one address.
READINGS = Rate(60, 1, "The room's pack is asked for too often. Wait a moment.")
CHANGES = Rate(60, 1 / 10, "Too many changes to the room's pack. Wait a minute.")

Cells = Annotated[dict[str, str], MaxLen(40)]


@operation("POST rooms/{id}/huns/pack")
async def show_room_pack(call: Call, id: str, token: str) -> RoomPack:
    """Stores the pack as it is now. A stored pack never changes, so neither does a game that was dealt from one."""
    state = (await _entered(call, id, token, READINGS)).state
    own = state.packs.get(GAME, OwnPack())
    job = partial(joined, state.name, own.base, [(each.id, each.cells) for each in own.cards])
    base, faces, whole, played = await call.tables.workload.in_thread(job)
    return {
        "base": base,
        "cards": [
            {"id": it.id, "maker": state.now_called(it.maker), "made_ms": it.made_ms, "row": it.cells, "face": face}
            for it, face in zip(own.cards, faces, strict=True)
        ],
        "whole": await call.tables.packs.add(whole),
        "played": await call.tables.packs.add(played) if played else None,
        "playable": [row["id"] for row in (played or whole)["cards"]],
    }


@operation("POST rooms/{id}/huns/card")
async def put_room_card(call: Call, id: str, token: str, card: str, row: Cells) -> RoomInfo:
    """Adds a card, or changes one. Whoever adds it draws its id: `room-` and 12 hexadecimal digits."""
    room = await _entered(call, id, token, CHANGES)
    if not re.fullmatch("room-[0-9a-f]{12}", card):
        raise Refused("bad_message", "card must be room- and 12 hexadecimal digits.")
    cells, _ = await call.tables.workload.in_thread(partial(checked_card, card, row))
    await room.change(lambda state: own_packs.put(state, token, GAME, card, cells, room.services.clock.date_ms()))
    return await room.described()


@operation("POST rooms/{id}/huns/remove")
async def remove_room_card(call: Call, id: str, token: str, card: str) -> RoomInfo:
    room = await _entered(call, id, token, CHANGES)
    await room.change(lambda state: own_packs.remove(state, token, GAME, card))
    return await room.described()


@operation("POST rooms/{id}/huns/base")
async def start_room_pack(call: Call, id: str, token: str, pack: str | None = None) -> RoomInfo:
    """`pack` is what a table's option would be. The room keeps its own copy."""
    room = await _entered(call, id, token, CHANGES)
    room.state.require_host(token)
    given = pack if pack is None or pack in EARLIER else await call.tables.packs.read(pack)
    base = await call.tables.workload.in_thread(partial(checked_base, given))
    await room.change(lambda state: own_packs.start_from(state, token, GAME, base, room.services.clock.date_ms()))
    return await room.described()


async def _entered(call: Call, id: str, token: str, rate: Rate) -> Room:
    room = await call.rooms.room(id, [token])
    call.home.limits.spend(rate, f"{room.key} {room.state.holder(token).id}")
    return room
