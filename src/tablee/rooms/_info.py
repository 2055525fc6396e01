"""A room as anyone with its link may see it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from tablee.rooms._ledger import Ledger
from tablee.rooms._room_state import Member, RoomState
from tablee.rooms._sharing_out import share_out
from tablee.rooms.shapes import MemberInfo, RoomInfo, RoomTable
from tablee.tables.names import likeness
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
    live = {id for id, it in summaries.items() if it["status"] != "over" and date_ms - it["played_ms"] < ABANDONED_MS}
    busy = {id for id in live if summaries[id]["status"] == "playing"}
    ready = [each.id for each in state.members if each.id in screens and not each.sits_out and each.table not in busy]
    members, dealer = {each.id for each in state.members}, state.dealer(now_ms)
    return {
        "id": state.link,
        "key": key,
        "name": state.name,
        "code": dealer and state.code,
        "members": [_member(state, each, twin, screens.get(each.id)) for each, twin in twins(state)],
        "dealer": dealer,
        "heir": state.heir(now_ms),
        "tables": [
            RoomTable(
                id=it.id,
                game=it.game,
                status=summaries[it.id]["status"],
                live=it.id in live,
                members=it.members,
                bots=it.bots,
                deal=it.deal,
            )
            for it in state.tables
            if it.id in summaries
        ],
        "origin": state.origin,
        "options": state.options,
        "ready": ready,
        "proposals": {
            game: share_out(ready, screens, rules.players[-1], Random(f"{key} {state.deals}"))
            for game, rules in services.games.items()
        },
        "games_played": len(ledger.past),
        "standings": ledger.standings(members),
        "evening": ledger.evening(members, date_ms),
    }


def twins(state: RoomState) -> Iterator[tuple[Member, int]]:
    """Each member, and which of their name they are, from 1."""
    seen: Counter[str] = Counter()
    for member in state.members:
        seen[key := likeness(member.name)] += 1
        yield member, seen[key]


def _member(state: RoomState, member: Member, twin: int, screen: int | None) -> MemberInfo:
    return {
        "member": member.id,
        "name": member.name,
        "twin": twin,
        "host": member.id == state.host,
        "present": screen is not None,
        "sits_out": member.sits_out,
        "screen": screen,
        "table": member.table,
        "personal": member.personal,
    }
