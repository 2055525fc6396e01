"""A room as anyone with its link may see it."""

from collections.abc import Iterable, Mapping
from random import Random

from tablee.rooms._ledger import Ledger
from tablee.rooms._room_state import Dealt, RoomState
from tablee.rooms._sharing_out import share_out
from tablee.rooms.devices import handle_of
from tablee.rooms.own_packs import edition
from tablee.rooms.shapes import MemberInfo, OpenAssignment, RoomInfo, RoomTable
from tablee.tables.people import twins
from tablee.tables.services import Services
from tablee.tables.shapes import TableSummary

ABANDONED_MS = 15 * 60_000  # a game in which nothing has happened for this long no longer keeps its players


def describe(
    services: Services,
    key: str,
    state: RoomState,
    screens: Mapping[str, int],
    summaries: Mapping[str, TableSummary],
    ledger: Ledger,
) -> RoomInfo:
    now_ms, date_ms = services.clock.now_ms(), services.clock.date_ms()
    tables = [_table(state, it, summaries[it.id], date_ms) for it in state.tables if it.id in summaries]
    members, dealer = _members(state, screens, now_ms), state.dealer(now_ms)
    busy_screens = {screens.get(member) for member in busy(members, tables)} | {None}
    ready = [each["member"] for each in members if each["screen"] not in busy_screens and not each["sits_out"]]
    return {
        "id": state.link,
        "key": key,
        "name": state.name,
        "code": dealer and state.code,
        "members": members,
        "dealer": dealer,
        "heir": state.heir(now_ms),
        "tables": tables,
        "deals": state.deals,
        "paused": bool(running := races(state, tables)) and all(id in state.paused for id in running),
        "assignment": next(
            (OpenAssignment(id=it.id, game=it.game) for it in state.assignments if it.id == state.assigned), None
        ),
        "packs": {game: edition(pack) for game, pack in state.packs.items()},
        "last_game": next((each["game"] for each in reversed(ledger.past) if not each["voided"]), None),
        "origin": state.origin,
        "options": state.options,
        "ready": ready,
        "proposals": {
            game: share_out(ready, screens, rules.players[-1], Random(f"{key} {state.deals}"))
            for game, rules in services.games.items()
        },
        "games_played": ledger.counted,
        "games_voided": len(ledger.past) - ledger.counted,
        "standings": ledger.standings(ids := {each.id for each in state.members}),
        "evening": ledger.evening(ids, date_ms),
    }


def busy(members: Iterable[MemberInfo], tables: Iterable[RoomTable]) -> set[str]:
    """Those who are playing at the table that they were last dealt to."""
    playing = {it["id"]: it["playing"] for it in tables if it["live"] and it["status"] == "playing"}
    return {each["member"] for each in members if each["member"] in playing.get(each["table"] or "", ())}


def races(state: RoomState, tables: Iterable[RoomTable]) -> list[str]:
    """Those under way. One that a host paused is not abandoned, however long the break."""
    return [it["id"] for it in tables if it["is_race"] and (it["live"] or it["id"] in state.paused)]


def _table(state: RoomState, dealt: Dealt, summary: TableSummary, date_ms: int) -> RoomTable:
    members, is_over = [*map(state.now_called, dealt.members)], summary["status"] == "over"
    at, is_waiting = summary["to_move"], dealt.is_slow and not is_over
    seats = zip(members, summary["seats"], strict=False)
    return {
        "id": dealt.id,
        "game": dealt.game,
        "status": summary["status"],
        "live": not is_over and not dealt.is_slow and date_ms - summary["played_ms"] < ABANDONED_MS,
        "is_slow": dealt.is_slow,
        "to_move": members[at] if is_waiting and at is not None and not summary["seats"][at]["bot"] else None,
        "cancelled": is_over and summary["result"] is None,
        "is_race": summary["status"] == "playing" and summary["to_move"] is None,
        "members": members,
        "playing": [member for member, seat in seats if not is_over and seat["name"] and not seat["resigned"]],
        "bots": dealt.bots,
        "deal": dealt.deal,
    }


def _members(state: RoomState, screens: Mapping[str, int], now_ms: int) -> list[MemberInfo]:
    knocks = state.waiting(now_ms)
    return [
        {
            "member": member.id,
            "name": member.name,
            "twin": twin,
            "face": member.face,
            "host": member.id in state.hosts,
            "devices": len(member.secrets),
            "admitted_ms": member.admitted_ms,
            "knocks": [handle_of(each) for each in knocks if state.now_called(each.member) == member.id],
            "present": member.id in screens,
            "sits_out": member.sits_out,
            "screen": screens.get(member.id),
            "table": member.table,
            "personal": member.personal,
        }
        for member, twin in zip(state.members, twins(each.name for each in state.members), strict=True)
    ]
