"""The routes that every game shares: the server's description, tables, seats and the socket."""

from contextlib import suppress
from importlib.metadata import version

from fastapi import APIRouter, Request, WebSocket
from pydantic import TypeAdapter, ValidationError

from tablee.core.match import Refused
from tablee.rooms import Rooms
from tablee.server import shapes
from tablee.server._process.network import is_loopback, name_url, shared_urls
from tablee.server._settings import Settings
from tablee.server._sockets.table import TableSession
from tablee.server.limits import Limits, address_of
from tablee.server.routing import REFUSALS, TableId
from tablee.tables import Tables, checked_options
from tablee.tables.acts import seating
from tablee.tables.shapes import TableInfo, TableSummary

_SUMMARY = TypeAdapter(TableSummary)


def table_routes(tables: Tables, rooms: Rooms, limits: Limits, settings: Settings) -> APIRouter:
    router = APIRouter(prefix="/api", responses=REFUSALS)
    release = version("tablee")
    games = [
        shapes.GameInfo(
            name=name,
            players=list(rules.players),
            bots=list(rules.bots),
            light=list(rules.light_bots),
            options=checked_options(rules, {}),
        )
        for name, rules in tables.services.games.items()
    ]

    @router.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @router.get("/server")
    async def server() -> shapes.ServerInfo:
        is_open = settings.public_url is not None or not is_loopback(settings.host)
        urls = shared_urls(settings)
        return shapes.ServerInfo(
            version=release,
            games=games,
            lan=is_open,
            lan_url=next(iter(urls), None),
            other_urls=urls[1:],
            name_url=name_url(settings),
        )

    @router.post("/tables", status_code=201)
    async def create_table(body: shapes.NewTable, request: Request) -> shapes.Created:
        limits.tables.take(address_of(request))
        return shapes.Created(id=await tables.create(body.game, body.seats, body.options))

    @router.post("/codes", response_model_exclude_defaults=True)
    async def find_by_code(body: shapes.CodeGuess, request: Request) -> shapes.Found:
        bucket = limits.guesses.take(address_of(request))
        room = await rooms.find(body.code)
        found = shapes.Found(id=room or await tables.find(body.code), room=room is not None)
        bucket.give_back()  # only wrong guesses count
        return found

    @router.post("/summaries")
    async def summarise_tables(body: shapes.TableIds) -> list[TableSummary]:
        sound = []
        for line in await tables.summaries(body.ids):
            with suppress(ValidationError):
                sound.append(_SUMMARY.validate_python(line))
        return sound

    @router.get("/tables/{id}")
    async def describe_table(table_id: TableId) -> TableInfo:
        return (await tables.table(table_id)).info()

    @router.post("/tables/{id}/join")
    async def join_table(table_id: TableId, body: shapes.Join) -> shapes.Joined:
        table = await tables.table(table_id)
        seat, token = await table.change(lambda: seating.join(table, body.name, body.token, body.watch, body.retry))
        return shapes.Joined(seat=seat, token=token)

    @router.post("/tables/{id}/seat-link")
    async def issue_seat_link(table_id: TableId, body: shapes.SeatLinkRequest) -> shapes.SeatLink:
        table = await tables.table(table_id)
        key = await table.change(lambda: seating.issue_link(table, body.token, body.seat, replace=body.replace))
        return shapes.SeatLink(key=key)

    @router.post("/tables/{id}/linked-seat")
    async def name_linked_seat(table_id: TableId, body: shapes.Claim) -> shapes.LinkedSeat:
        return shapes.LinkedSeat(seat=seating.linked_seat(await tables.table(table_id), body.key, body.retry))

    @router.post("/tables/{id}/claim")
    async def claim_seat(table_id: TableId, body: shapes.Claim) -> shapes.Joined:
        seat, token = await tables.claim(table_id, body.key, body.token, body.retry)
        return shapes.Joined(seat=seat, token=token)

    @router.get("/tables/{id}/ws", include_in_schema=False)
    async def socket_without_upgrade() -> None:
        raise Refused(
            "upgrade_blocked", "This is a WebSocket. A proxy must pass the Upgrade and Connection headers on."
        )

    @router.websocket("/tables/{id}/ws")
    async def table_socket(socket: WebSocket, table_id: TableId) -> None:
        await TableSession(socket, tables, rooms, table_id).serve(limits)

    return router
