"""The operations of rooms. `id` is a room's link, or with a member's token its key or an earlier link."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from annotated_types import MaxLen

from tablee.core.i18n import Language
from tablee.operations._declaring import File, operation
from tablee.operations._home import Call
from tablee.operations.limits import RECORDS, Rate
from tablee.operations.shapes import Created, Retry, Tokens
from tablee.rooms import Room, RoomState, adoption, box_games, dealing, devices, history, members, steering
from tablee.rooms.shapes import Deal, Entrance, Knocking, Membership, Past, PastGame, RoomInfo, RoomMessage
from tablee.tables.shapes import Face

KNOCKS = Rate(120, 1 / 6, "Too many requests to be let in. Wait a minute.")  # a whole class may need one each
KNOCKS_AS_ONE = Rate(5, 1 / 60, KNOCKS.message)


async def _change(call: Call, id: str, token: str, work: Callable[[RoomState], object]) -> RoomInfo:
    room = await call.rooms.room(id, [token])
    await room.change(work)
    return await room.described()


async def _end_alerts_of_withdrawn_tokens(call: Call, room: Room) -> None:
    if call.home.alerts:
        await call.home.alerts.forget_the_gone(room)


@operation("POST rooms", status=201)
async def create_room(call: Call, name: str) -> Created:
    call.spend(call.home.limits.new_tables)
    await call.rooms.insert(state := call.rooms.new_state(name))
    return {"id": state.link}


@operation("POST tables/{id}/room")
async def carry_on_in_a_room(
    call: Call, id: str, name: str, token: str | None = None, room: str | None = None, tokens: Tokens | None = None
) -> Entrance:
    table = await call.tables.table(id)
    entrance, adopted = await adoption.carry_on(call.rooms, table, token, name, room, tokens or [])
    await call.home.talk.hand_over(adopted, None if room else entrance["key"])
    return entrance


@operation("GET rooms/{id}")
async def describe_room(call: Call, id: str) -> RoomInfo:
    return await (await call.rooms.room(id)).described()


@operation("POST rooms/{id}/join")
async def join_room(call: Call, id: str, name: str, retry: Retry = None, face: Face | None = None) -> Membership:
    room = await call.rooms.room(id)
    return await room.change(lambda state: members.join(state, room.services, name, face, retry))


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
    retry: Retry = None,
    after: int | None = None,
) -> Deal:
    room, count = await call.rooms.room(id, [token]), partial(call.spend, call.home.limits.new_tables)
    return await dealing.deal(room, token, game, members, options or {}, tables, count, retry, after)


@operation("POST rooms/{id}/tables/{table}/cancel")
async def cancel_game(call: Call, id: str, table: str, token: str) -> RoomInfo:
    await steering.cancel(room := await call.rooms.room(id, [token]), token, table)
    return await room.described()


@operation("POST rooms/{id}/results", status=201)
async def enter_result(
    call: Call,
    id: str,
    token: str,
    game: str,
    members: Annotated[list[str], MaxLen(40)],
    sheets: Annotated[list[dict[str, Any]], MaxLen(40)],
    retry: Retry = None,
) -> PastGame:
    room, count = await call.rooms.room(id, [token]), partial(call.spend, call.home.limits.new_tables)
    return await box_games.enter(room, token, game, members, sheets, count, retry)


@operation("POST rooms/{id}/members", status=201)
async def add_member(
    call: Call, id: str, token: str, name: str, retry: Retry = None, face: Face | None = None
) -> Created:
    room = await call.rooms.room(id, [token])
    return {"id": await room.change(lambda state: box_games.add_member(state, room.services, token, name, face, retry))}


@operation("POST rooms/{id}/void")
async def void_result(call: Call, id: str, token: str, table: str, void: bool = True) -> RoomInfo:
    await steering.void(room := await call.rooms.room(id, [token]), token, table, void)
    return await room.described()


@operation("POST rooms/{id}/pause")
async def pause_races(call: Call, id: str, token: str, paused: bool = True) -> RoomInfo:
    await steering.pause(room := await call.rooms.room(id, [token]), token, paused)
    return await room.described()


@operation("POST rooms/{id}/face")
async def change_face(call: Call, id: str, token: str, face: Face) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.change_face(state, token, face))


@operation("POST rooms/{id}/rename")
async def rename_member(call: Call, id: str, token: str, name: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.rename(state, call.home.services, token, name))


@operation("POST rooms/{id}/sit-out")
async def sit_out(call: Call, id: str, token: str, out: bool) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.sit_out(state, token, out))


@operation("POST rooms/{id}/remove")
async def remove_member(call: Call, id: str, token: str, member: str) -> RoomInfo:
    room = await call.rooms.room(id, [token])
    await room.change(lambda state: members.remove(state, token, member))
    await call.home.talk.erase_the_gone(room)
    await _end_alerts_of_withdrawn_tokens(call, room)
    info = await room.described()
    if not room.state.members:
        await call.rooms.delete(room)
    return info


@operation("POST rooms/{id}/merge")
async def merge_members(call: Call, id: str, token: str, member: str, other: str) -> RoomInfo:
    def merge(state: RoomState) -> None:
        state.require_host(token)
        members.merge(state, state.member(member), state.member(other))

    return await _change(call, id, token, merge)


@operation("POST rooms/{id}/knock", rate=KNOCKS)
async def ask_to_be_let_in(call: Call, id: str, member: str, retry: Retry = None) -> Knocking:
    room = await call.rooms.room(id)
    call.home.limits.spend(KNOCKS_AS_ONE, f"{room.key} {room.state.member(member).id}")
    return await room.change(lambda state: devices.knock(state, room.services, member, retry))


@operation("POST rooms/{id}/admit")
async def let_device_in(call: Call, id: str, token: str, member: str, code: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: devices.admit(state, call.home.services, token, member, code))


@operation("POST rooms/{id}/turn-away")
async def turn_devices_away(call: Call, id: str, token: str, member: str) -> RoomInfo:
    return await _change(call, id, token, lambda state: devices.turn_away(state, token, member))


@operation("POST rooms/{id}/keep-only")
async def drop_other_tokens(call: Call, id: str, token: str) -> RoomInfo:
    room = await call.rooms.room(id, [token])
    await room.change(lambda state: devices.keep_only(state, token))
    await _end_alerts_of_withdrawn_tokens(call, room)
    return await room.described()


@operation("POST rooms/{id}/reissue")
async def reissue_link(call: Call, id: str, token: str, member: str) -> Membership:
    room = await call.rooms.room(id, [token])
    membership = await room.change(lambda state: devices.reissue(state, room.services, token, member))
    await _end_alerts_of_withdrawn_tokens(call, room)
    return membership


@operation("POST rooms/{id}/host")
async def appoint_host(call: Call, id: str, token: str, member: str, host: bool = True) -> RoomInfo:
    return await _change(call, id, token, lambda state: members.appoint(state, call.home.services, token, member, host))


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
    room = await call.rooms.room(id, [token])
    room.state.require_host(token)
    await call.rooms.delete(room)
    return {"status": "deleted"}


@operation("GET rooms/{id}/games")
async def list_past_games(call: Call, id: str, game: str | None = None, before: int | None = None) -> Past:
    return await history.past(await call.rooms.room(id), game, before)


@operation("GET rooms/{id}/{sheet}.csv", rate=RECORDS)
async def export_results(call: Call, id: str, sheet: history.Sheet, lang: Language = "en") -> File:
    return File(await history.as_csv(await call.rooms.room(id), sheet, lang), "text/csv")
