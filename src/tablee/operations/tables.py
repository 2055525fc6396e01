"""The operations of tables, whatever their game."""

from contextlib import suppress
from typing import Annotated, Any

from annotated_types import MaxLen

from tablee.core.checks import Malformed, checked
from tablee.operations._declaring import Encoded, operation
from tablee.operations._home import Call
from tablee.operations.limits import RECORDS, Rate
from tablee.operations.shapes import Created, Found, GameInfo, Joined, LinkedSeat, Retry, SeatLink, ServerInfo
from tablee.tables import checked_options
from tablee.tables.acts import seating
from tablee.tables.shapes import Face, ReviewState, TableInfo, TableSummary

GUESSES = Rate(100, 1 / 6, "Too many wrong codes. Wait a minute.", "too_many_guesses")
HINTS = Rate(20, 1 / 3, "Too many hints. Wait a moment.")  # for one device at one table
ALL_HINTS = Rate(10 * HINTS.burst, 10 * HINTS.per_second, HINTS.message)


@operation("GET server", public=True)
async def describe_home(call: Call) -> ServerInfo:
    games = [
        GameInfo(
            name=name, players=[*it.players], bots=[*it.bots], light=[*it.light_bots], options=checked_options(it, {})
        )
        for name, it in call.home.services.games.items()
    ]
    push_key = await call.home.alerts.public_key() if call.home.alerts else None
    return {"games": games, "push_key": push_key, **call.home.whereabouts()}


@operation("POST tables", status=201)
async def create_table(call: Call, game: str, seats: list[str], options: dict[str, Any] | None = None) -> Created:
    call.spend(call.home.limits.new_tables)
    return {"id": await call.tables.create(game, seats, options or {})}


@operation("POST codes")
async def find_by_code(call: Call, code: str) -> Found:
    bucket = call.home.limits.spend(GUESSES, call.asker)
    room = await call.rooms.find(code)
    found = Found(id=room, room=True) if room else Found(id=await call.tables.find(code))
    bucket.give_back()  # only wrong guesses count
    return found


@operation("POST summaries")
async def summarise_tables(call: Call, ids: Annotated[list[str], MaxLen(200)]) -> list[TableSummary]:
    sound = []
    for line in await call.tables.summaries(ids):
        with suppress(Malformed):  # a row may hold anything
            sound.append(checked(TableSummary, line))
    return sound


@operation("GET tables/{id}")
async def describe_table(call: Call, id: str) -> TableInfo:
    return (await call.tables.table(id)).info()


@operation("POST tables/{id}/join")
async def join_table(
    call: Call,
    id: str,
    name: str | None = None,
    token: str | None = None,
    watch: bool = False,
    retry: Retry = None,
    face: Face | None = None,
) -> Joined:
    table = await call.tables.table(id)
    seat, token = await table.change(lambda: seating.join(table, name, token, watch, retry, face))
    return {"seat": seat, "token": token}


@operation("POST tables/{id}/seat-link")
async def issue_seat_link(
    call: Call, id: str, token: str, seat: int, replace: bool = True, share: bool = False
) -> SeatLink:
    table = await call.tables.table(id)
    return {"key": await table.change(lambda: seating.issue_link(table, token, seat, replace=replace, share=share))}


@operation("POST tables/{id}/linked-seat")
async def name_linked_seat(call: Call, id: str, key: str, retry: Retry = None) -> LinkedSeat:
    seat = seating.linked_seat(table := await call.tables.table(id), key, retry)
    return {"seat": seat, "shares": table.state.seats[seat].link_shares}


@operation("POST tables/{id}/claim")
async def claim_seat(call: Call, id: str, key: str, token: str | None = None, retry: Retry = None) -> Joined:
    seat, token = await call.tables.claim(id, key, token, retry)
    return {"seat": seat, "token": token}


@operation("POST tables/{id}/hint", droppable=True)
async def give_hint(call: Call, id: str, token: str, version: int, seat: int | None = None) -> dict[str, Any]:
    table = await call.tables.table(id)
    actor, _ = await call.rooms.actor_at(table, [token])
    table.state.require_known(actor)
    call.home.limits.spend(HINTS, f"{id} {table.state.seats_of(actor)}")
    call.spend(ALL_HINTS)
    return dict(await call.tables.hints.give(table, actor, seat, version))


@operation("GET tables/{id}/record", droppable=True)
async def download_record(call: Call, id: str) -> Encoded[dict[str, Any]]:
    return Encoded(await call.tables.from_record(id, dict))


@operation("GET tables/{id}/review")
async def show_review(call: Call, id: str) -> ReviewState:
    return await call.tables.review(id, start=False)


@operation("POST tables/{id}/review", rate=RECORDS)
async def start_review(call: Call, id: str) -> ReviewState:
    return await call.tables.review(id, start=True, asker=call.asker)
