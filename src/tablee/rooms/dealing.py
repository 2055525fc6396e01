"""Dealing a room's members to new tables."""

from collections.abc import Callable, Sequence
from typing import Any

from tablee.core.match import BySeat, Json, Refused, Rules
from tablee.rooms._room import Room
from tablee.rooms._room_state import Dealt, RoomState
from tablee.rooms._sharing_out import share_out
from tablee.rooms.members import note_presence
from tablee.rooms.shapes import Deal
from tablee.tables import checked_options
from tablee.tables.in_room import Plan, Sitter, open_tables

MAX_GAMES = 10_000
MAX_LISTED = 40
FILLER = "bot:normal"

Numbers = dict[str, dict[str, int]]  # by member, then by option


async def deal(
    room: Room,
    token: str,
    game: str,
    members: Sequence[str],
    options: Json,
    arrangement: Sequence[Sequence[str]] | None,
    count_table: Callable[[], object],
) -> Deal:
    """An option with a number for each seat follows the order of `members`. Where it ends, each has last time's.

    `arrangement` has each table's members and any `bot:LEVEL`. `count_table` may refuse one more.
    """
    await room.refresh()
    state, rules = room.state, room.tables.rules_of(game)
    dealer, screens = state.require_dealer(token).id, room.attendance.screens(state)
    if len(room.ledger.past) >= MAX_GAMES:
        raise Refused("too_many_games", f"A room holds {MAX_GAMES} games at most. Open a new room.")
    if arrangement is None:
        shared = share_out(members, screens, rules.players[-1], room.services.secrets)
        arrangement = [table + [FILLER] * (rules.players[0] - len(table)) for table in shared]
    people = [[each for each in table if not each.startswith("bot:")] for table in arrangement]
    placed = [member for table in people for member in table]
    if not members or not all(people) or not sorted(placed) == sorted(set(members)) == sorted(members):
        raise Refused("bad_seats", "Each of the members must sit at one table, and each table needs one of them.")
    personal = personal_options(rules)
    common = {name: value for name, value in options.items() if name not in personal}
    numbers = _numbers(state, rules, members, options, personal)
    plans = []
    for table, its_people in zip(arrangement, people, strict=True):
        count_table()
        bots = [each for each in table if each not in its_people]
        sitters = [Sitter(id, state.member(id).name, screens.get(id, -1 - at)) for at, id in enumerate(its_people)]
        by_seat = {name: [numbers[member][name] for member in its_people] for name in personal}
        carry = room.ledger.carry_for(game, [*its_people, *[None] * len(bots)])
        plans.append(Plan(sitters, bots, common | by_seat, carry))
    ids = await open_tables(room.tables, room.key, game, plans, dealer)

    def note(state: RoomState) -> None:
        state.deals += 1
        state.options[game], state.invites_origin = common, False
        for member in state.members:
            member.sits_out = False
        for table_id, plan in zip(ids, plans, strict=True):
            seated, levels = [each.member for each in plan.sitters], [each.removeprefix("bot:") for each in plan.bots]
            state.tables = [*state.tables, Dealt(table_id, game, seated, levels, state.deals)][-MAX_LISTED:]
            for sitter in plan.sitters:
                found = state.find(sitter.member)
                if found is not None:
                    found.table, found.personal[game] = table_id, numbers[found.id]
                if found is None or found.name != sitter.name:  # in the meantime
                    state.renamed.append(sitter.member)
        note_presence(state, room.services, [dealer])

    await room.change(note)
    return {"tables": [{"id": id, "members": its_people} for id, its_people in zip(ids, people, strict=True)]}


def personal_options(rules: Rules) -> list[str]:
    return [name for name, value in checked_options(rules, {}).items() if isinstance(value, BySeat)]


def _numbers(state: RoomState, rules: Rules, members: Sequence[str], options: Json, names: Sequence[str]) -> Numbers:
    """They are checked with the rest of each table's options."""
    numbers: dict[str, dict[str, Any]] = {
        id: dict.fromkeys(names, 0) | state.member(id).personal.get(rules.name, {}) for id in members
    }
    for name in names:
        given = options.get(name, [])
        if not isinstance(given, list):
            raise Refused("bad_options", f"{name} must be a list, in the order of the members.")
        for member, number in zip(members, given, strict=False):
            numbers[member][name] = number
    return numbers
