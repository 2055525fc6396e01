"""The routes of rooms. `{id}` is a room's link, or with a member's token its key."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response, WebSocket

from tablee.core.i18n import Language
from tablee.rooms import Room, Rooms, RoomState, dealing, history, members
from tablee.rooms.shapes import Deal, Entrance, Membership, Past, RoomInfo, RoomMessage
from tablee.server import shapes
from tablee.server._sockets.room import RoomSession
from tablee.server.limits import Limits, address_of
from tablee.server.routing import REFUSALS, TableId
from tablee.tables import Tables

RoomId = Annotated[str, Path(alias="id")]

_CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}


def room_routes(tables: Tables, rooms: Rooms, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", responses=REFUSALS)
    services = tables.services

    async def change(room_id: str, body: shapes.AsMember, work: Callable[[RoomState], object]) -> RoomInfo:
        room = await rooms.room(room_id, [body.token])
        await room.change(work)
        await rooms.finish_renaming(room)
        return await _described(room)

    @router.post("/rooms", status_code=201)
    async def create_room(body: shapes.NewRoom, request: Request) -> shapes.Created:
        limits.tables.take(address_of(request))
        return shapes.Created(id=await rooms.create(body.name))

    @router.post("/tables/{id}/room")
    async def carry_on_in_a_room(table_id: TableId, body: shapes.RoomFromTable) -> Entrance:
        return await rooms.from_table(await tables.table(table_id), body.token, body.name)

    @router.get("/rooms/{id}")
    async def describe_room(room_id: RoomId) -> RoomInfo:
        return await _described(await rooms.room(room_id))

    @router.post("/rooms/{id}/join")
    async def join_room(room_id: RoomId, body: shapes.JoinRoom) -> Membership:
        room = await rooms.room(room_id)
        return await room.change(lambda state: members.join(state, services, body.name, body.retry))

    @router.post("/rooms/{id}/member")
    async def name_member(room_id: RoomId, body: shapes.AsMember) -> RoomMessage:
        room = await rooms.room(room_id, [body.token])
        return {"type": "room", "room": await _described(room), "you": [room.state.holder(body.token).id]}

    @router.post("/rooms/{id}/tables", status_code=201)
    async def deal_tables(room_id: RoomId, body: shapes.NewTables, request: Request) -> Deal:
        room, count = await rooms.room(room_id, [body.token]), partial(limits.tables.take, address_of(request))
        return await dealing.deal(room, body.token, body.game, body.members, body.options, body.tables, count)

    @router.post("/rooms/{id}/rename")
    async def rename_member(room_id: RoomId, body: shapes.Naming) -> RoomInfo:
        return await change(room_id, body, lambda state: members.rename(state, services, body.token, body.name))

    @router.post("/rooms/{id}/sit-out")
    async def sit_out(room_id: RoomId, body: shapes.SittingOut) -> RoomInfo:
        return await change(room_id, body, lambda state: members.sit_out(state, body.token, body.out))

    @router.post("/rooms/{id}/remove")
    async def remove_member(room_id: RoomId, body: shapes.AboutMember) -> RoomInfo:
        return await change(room_id, body, lambda state: members.remove(state, body.token, body.member))

    @router.post("/rooms/{id}/reissue")
    async def reissue_link(room_id: RoomId, body: shapes.AboutMember) -> Membership:
        room = await rooms.room(room_id, [body.token])
        return await room.change(lambda state: members.reissue(state, services, body.token, body.member))

    @router.post("/rooms/{id}/host")
    async def hand_over(room_id: RoomId, body: shapes.AboutMember) -> RoomInfo:
        return await change(room_id, body, lambda state: members.hand_over(state, services, body.token, body.member))

    @router.post("/rooms/{id}/stand-in")
    async def stand_in_for_host(room_id: RoomId, body: shapes.AsMember) -> RoomInfo:
        return await change(room_id, body, lambda state: members.stand_in(state, services, body.token))

    @router.post("/rooms/{id}/name")
    async def rename_room(room_id: RoomId, body: shapes.Naming) -> RoomInfo:
        return await change(room_id, body, lambda state: members.retitle(state, services, body.token, body.name))

    @router.post("/rooms/{id}/link")
    async def change_link(room_id: RoomId, body: shapes.AsMember) -> RoomInfo:
        return await change(room_id, body, lambda state: members.change_link(state, services, body.token))

    @router.post("/rooms/{id}/delete")
    async def delete_room(room_id: RoomId, body: shapes.AsMember) -> dict[str, str]:
        await rooms.delete(await rooms.room(room_id, [body.token]), body.token)
        return {"status": "deleted"}

    @router.get("/rooms/{id}/games")
    async def list_past_games(room_id: RoomId, game: str | None = None, before: int | None = None) -> Past:
        return await history.past(await rooms.room(room_id), game, before)

    @router.get("/rooms/{id}/{sheet}.csv", response_class=Response, responses=_CSV)
    async def export(room_id: RoomId, sheet: history.Sheet, request: Request, lang: Language = "en") -> Response:
        limits.records.take(address_of(request))
        content = await history.as_csv(await rooms.room(room_id), sheet, lang)
        return Response(content, 200, {"content-disposition": "attachment"}, "text/csv")

    @router.websocket("/rooms/{id}/ws")
    async def room_socket(socket: WebSocket, room_id: RoomId) -> None:
        await RoomSession(socket, services.clock, rooms, room_id).serve(limits)

    return router


async def _described(room: Room) -> RoomInfo:
    await room.refresh()
    return room.info()
