"""The operations of rooms. `id` is a room's link, or with a member's token its key."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from annotated_types import MaxLen

from tablee.core.i18n import Language
from tablee.operations._declaring import File, operation
from tablee.operations._home import Call
from tablee.operations.limits import RECORDS
from tablee.operations.shapes import Created, Retry
from tablee.rooms import RoomState, dealing, history, members
from tablee.rooms.shapes import Deal, Entrance, Membership, Past, RoomInfo, RoomMessage


async def _change(call: Call, id: str, token: str, work: Callable[[RoomState], object]) -> RoomInfo:
    room = await call.rooms.room(id, [token])
    await room.change(work)
    await call.rooms.finish_renaming(room)
    return await room.described()


@operation("POST rooms", status=201)
async def create_room(call: Call, name: str) -> Created:
    call.spend(call.home.limits.new_tables)
    return {"id": await call.rooms.create(name)}


@operation("POST tables/{id}/room")
async def carry_on_in_a_room(call: Call, id: str, name: str, token: str | None = None) -> Entrance:
    return await call.rooms.from_table(await call.tables.table(id), token, name)


@operation("GET rooms/{id}")
async def describe_room(call: Call, id: str) -> RoomInfo:
    return await (await call.rooms.room(id)).described()


@operation("POST rooms/{id}/join")
async def join_room(call: Call, id: str, name: str, retry: Retry = None) -> Membership:
    room = await call.rooms.room(id)
    return await room.change(lambda state: members.join(state, room.services, name, retry))


@operation("POST rooms/{id}/member")
async def name_member(call: Call, id: str, token: str) -> RoomMessage:
    room = await call.rooms.room(id, [token])
    return {"type": "room", "room": await room.described(), "you": [room.state.holder(token).id]}


@operation("POST rooms/{id}/tables", status=201)
async def deal_tables(
    call: Call,
    id: str,
    token: str,
    game: str,
    members: Annotated[list[str], MaxLen(40)],
    options: dict[str, Any] | None = None,
    tables: Annotated[list[list[str]], MaxLen(40)] | None = None,
) -> Deal:
    room, count = await call.rooms.room(id, [token]), partial(call.spend, call.home.limits.new_tables)
    return await dealing.deal(room, token, game, members, options or {}, tables, count)


@operation("POST rooms/{id}/rename")
async def rename_member(call: Call, id: str, token: str, name: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.rename(state, call.home.services, token, name))


@operation("POST rooms/{id}/sit-out")
async def sit_out(call: Call, id: str, token: str, out: bool) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.sit_out(state, token, out))


@operation("POST rooms/{id}/remove")
async def remove_member(call: Call, id: str, token: str, member: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.remove(state, token, member))


@operation("POST rooms/{id}/reissue")
async def reissue_link(call: Call, id: str, token: str, member: str) -> Membership:
    room = await call.rooms.room(id, [token])
    return await room.change(lambda state: members.reissue(state, room.services, token, member))


@operation("POST rooms/{id}/host")
async def hand_over(call: Call, id: str, token: str, member: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.hand_over(state, call.home.services, token, member))


@operation("POST rooms/{id}/stand-in")
async def stand_in_for_host(call: Call, id: str, token: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.stand_in(state, call.home.services, token))


@operation("POST rooms/{id}/name")
async def rename_room(call: Call, id: str, token: str, name: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.retitle(state, call.home.services, token, name))


@operation("POST rooms/{id}/link")
async def change_link(call: Call, id: str, token: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.change_link(state, call.home.services, token))


@operation("POST rooms/{id}/delete")
async def delete_room(call: Call, id: str, token: str) -> dict[str, str]:
    await call.rooms.delete(await call.rooms.room(id, [token]), token)
    return {"status": "deleted"}


@operation("GET rooms/{id}/games")
async def list_past_games(call: Call, id: str, game: str | None = None, before: int | None = None) -> Past:
    return await history.past(await call.rooms.room(id), game, before)


@operation("GET rooms/{id}/{sheet}.csv", rate=RECORDS)
async def export_results(call: Call, id: str, sheet: history.Sheet, lang: Language = "en") -> File:
    return File(await history.as_csv(await call.rooms.room(id), sheet, lang), "text/csv")
