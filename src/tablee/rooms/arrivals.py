"""A room that was saved on one device, as it arrives on another. It takes nothing away from a copy that is here."""

from collections.abc import Sequence
from dataclasses import replace

from tablee.core.checks import checked
from tablee.core.match import Refused
from tablee.rooms._info import describe
from tablee.rooms._ledger import Ledger
from tablee.rooms._room import Room
from tablee.rooms._room_state import RoomState
from tablee.rooms._rooms import Rooms
from tablee.rooms.shapes import Membership, RoomInfo
from tablee.tables.store import Outcome, RoomResult
from tablee.tables.tokens import digest, is_id, token_from


async def arrive(
    rooms: Rooms, key: str, saved: str, results: Sequence[RoomResult], secret: str
) -> tuple[Room, list[Membership], bool]:
    """Gives every member to the device with that secret. Also returns whether any is new here.

    The results are checked, and are the caller's to store.
    """
    services = rooms.services
    try:
        theirs = RoomState.loads(services.json, saved)
        ledger, _ = Ledger(services.games, theirs), theirs.people()
        for result in results:
            ledger.add(result, checked(Outcome, services.json.loads(result.body)))
        checked(RoomInfo, describe(services, key, theirs, {}, {}, ledger))
        if not is_id(key) or not is_id(theirs.link):
            raise ValueError("the id is not one of ours")
    except Exception:  # a file may hold anything
        raise Refused("damaged", "This room's record is damaged, so it cannot be opened.") from None
    if await rooms.if_stored(key) is None:
        await rooms.insert(replace(theirs, code=None, members=[], merged={}), key)
    room = await rooms.by_key(key)
    await room.refresh()
    counted = {game["table"] for game in room.ledger.past}

    def merge(state: RoomState) -> tuple[list[Membership], bool]:
        new = [each for each in theirs.members if each.id not in state.people()]
        for each in new:
            face = state.add(each.id, each.name, each.face, 0).face
            state.members[-1] = replace(each, face=face)
        known = state.people()
        state.merged |= {old: it.id for old, id in theirs.merged.items() if (it := state.find(id)) and old not in known}
        state.voided = sorted({*state.voided, *set(theirs.voided) - counted})
        if theirs.deals > state.deals:
            state.tables, state.deals = theirs.tables, theirs.deals
        memberships = [Membership(member=each.id, token=token_from(f"{secret} {each.id}")) for each in state.members]
        for member, membership in zip(state.members, memberships, strict=True):
            member.secrets = [digest(membership["token"])]
        return memberships, bool(new)

    return room, *await room.change(merge)
