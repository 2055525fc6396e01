"""A table's routes that wait for a worker: a hint during the game, and its record and review afterwards."""

from typing import Any

from fastapi import APIRouter, Request, Response

from tablee.rooms import Rooms
from tablee.server import shapes
from tablee.server.limits import Limits, address_of
from tablee.server.routing import REFUSALS, Droppable, TableId, json_response
from tablee.tables import Tables
from tablee.tables.shapes import ReviewState


def coach_routes(tables: Tables, rooms: Rooms, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api/tables/{id}", responses=REFUSALS, route_class=Droppable)

    @router.post("/hint")
    async def give_hint(table_id: TableId, body: shapes.HintRequest, request: Request) -> dict[str, Any]:
        table = await tables.table(table_id)
        device = await rooms.device_at(table, body.token)
        limits.hints.take(f"{table_id} {device}")
        limits.hints_by_address.take(address_of(request))
        return dict(await tables.hints.give(table, device, body.seat, body.version))

    @router.get("/record", response_model=dict[str, Any])
    async def download_record(table_id: TableId) -> Response:
        return json_response(await tables.record(table_id))

    @router.get("/review")
    async def show_review(table_id: TableId) -> ReviewState:
        return await tables.review(table_id, start=False)

    @router.post("/review")
    async def start_review(table_id: TableId, request: Request) -> ReviewState:
        limits.records.take(address_of(request))
        return await tables.review(table_id, start=True, asker=address_of(request))

    return router
