"""Dealing a room's members to new tables."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from tablee.core.match import BySeat, Json, Refused, Rules
from tablee.rooms._info import busy
from tablee.rooms._room import Room
from tablee.rooms._room_state import Dealt, RoomState
from tablee.rooms._sharing_out import share_out
from tablee.rooms.members import note_presence
from tablee.rooms.shapes import Deal, RoomInfo
from tablee.tables import checked_options, in_room
from tablee.tables.tokens import digest

MAX_GAMES = 10_000
MAX_LISTED = 40
MAX_SLOW = 40  # under way at once; they stay listed however many games follow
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
    retry: str | None,
    after: int | None,
) -> Deal:
    """An option with a number for each seat follows the order of `members`. Those left out keep their last number.

    `arrangement` has each table's members and any `bot:LEVEL`. `count_table` may refuse one more. With `after`, the
    room must have had that many deals, so that two hosts do not both deal.
    """
    info = await room.described()
    state, rules, secret = room.state, room.tables.rules_of(game), retry and digest(retry)
    dealer, screens = state.require_dealer(token).id, room.attendance.screens(state)
    if done := _dealt_with(state, secret):
        return done
    if len(room.ledger.past) >= MAX_GAMES:
        raise Refused("too_many_games", f"A room holds {MAX_GAMES} games at most. Open a new room.")
    if arrangement is None:
        shared = share_out(members, screens, rules.players[-1], room.services.secrets)
        arrangement = [table + [FILLER] * (rules.players[0] - len(table)) for table in shared]
    people = [[each for each in table if not each.startswith("bot:")] for table in arrangement]
    placed = [member for table in people for member in table]
    if not members or not all(people) or not sorted(placed) == sorted(set(members)) == sorted(members):
        raise Refused("bad_seats", "Each of the members must sit at one table, and each table needs one of them.")
    is_slow = options.get("pace") == "slow"
    over = {each["id"] for each in info["tables"] if each["status"] == "over"}
    if not is_slow:
        _require_free_screens(info, people)
    elif sum(each["is_slow"] and each["id"] not in over for each in info["tables"]) + len(people) > MAX_SLOW:
        raise Refused("too_many_slow_games", f"A room has {MAX_SLOW} slow games at most. Finish or cancel one.")
    personal = personal_options(rules)
    common = {name: value for name, value in options.items() if name not in personal}
    numbers = _numbers(state, rules, members, options, personal)
    laid = []
    for table, its_people in zip(arrangement, people, strict=True):
        count_table()
        bots = [each for each in table if each not in its_people]
        sitters = {id: screens.get(id, -1 - at) for at, id in enumerate(its_people)}
        by_seat = {name: [numbers[member][name] for member in its_people] for name in personal}
        carry = room.ledger.carry_for(game, [*its_people, *[None] * len(bots)])
        rows = await in_room.lay(room.tables, room.key, game, in_room.Plan(sitters, bots, common | by_seat, carry))
        laid.append((rows, its_people, [each.removeprefix("bot:") for each in bots]))

    def note(state: RoomState) -> Deal:
        state.require_dealer(token)
        if done := _dealt_with(state, secret):
            return done
        if after not in (None, state.deals):
            raise Refused("dealt", "Someone else has just dealt the next game.")
        state.deals += 1
        state.options[game], state.invites_origin = common, False
        if not is_slow:
            left = {state.member(id).table for id in members}
            state.paused = [id for id in state.paused if id not in left]
        for member in state.members:
            member.sits_out = False
        for (_, header), seated, levels in laid:
            state.tables.append(Dealt(header.id, game, seated, levels, state.deals, secret, is_slow))
            for id in seated:
                state.member(id).personal[game] = numbers[id]
                if not is_slow:
                    state.member(id).table = header.id
        state.tables = listed(state.tables, over)
        note_presence(state, room.services, [dealer])
        return _as_deal(state.tables[-len(laid) :])

    dealt = await room.change(note, [rows for rows, _, _ in laid])
    if is_slow:
        for each in dealt["tables"]:
            opened = await room.tables.table(each["id"])
            await opened.change(partial(in_room.start, opened))
    return dealt


def listed(tables: Sequence[Dealt], over: Collection[str] = ()) -> list[Dealt]:
    """The latest, and the older slow ones that are not known to be over."""
    older = [each for each in tables[:-MAX_LISTED] if each.is_slow and each.id not in over]
    return [*older[-MAX_SLOW:], *tables[-MAX_LISTED:]]


def _dealt_with(state: RoomState, secret: str | None) -> Deal | None:
    tables = [each for each in state.tables if secret is not None and each.retry == secret]
    return _as_deal(tables) if tables else None


def _as_deal(tables: Sequence[Dealt]) -> Deal:
    return {"tables": [{"id": each.id, "members": each.members} for each in tables]}


def _require_free_screens(info: RoomInfo, people: Sequence[Sequence[str]]) -> None:
    """A screen shows one table, so it must not be needed at two new ones, or by someone else's game."""
    screens = {each["member"]: each["screen"] for each in info["members"] if each["screen"] is not None}
    places = {member: number for number, table in enumerate(people) for member in table}
    needed = {screens.get(member): -1 for member in busy(info["members"], info["tables"]) if member not in places}
    for member, place in places.items():
        if member in screens and needed.setdefault(screens[member], place) != place:
            raise Refused("screen_busy", "Those who share a device must play at one table, once it is free.")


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
