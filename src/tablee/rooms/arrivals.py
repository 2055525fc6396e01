"""A room that was saved on one device, as it arrives on another. It takes nothing away from a copy that is here."""

from collections.abc import Sequence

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
        theirs, ledger = RoomState.loads(services.json, saved), Ledger(services.games)
        for result in results:
            ledger.add(result, checked(Outcome, services.json.loads(result.body)))
        checked(RoomInfo, describe(services, key, theirs, {}, {}, ledger))
        if not is_id(key) or not is_id(theirs.link):
            raise ValueError("the id is not one of ours")
    except Exception:  # a file may hold anything
        raise Refused("damaged", "This room's record is damaged, so it cannot be opened.") from None
    room = await rooms.open_or_insert(key, RoomState(theirs.name, theirs.link, options=theirs.options))

    def merge(state: RoomState) -> tuple[list[Membership], bool]:
        state.host = state.host or theirs.host
        for member in (new := [each for each in theirs.members if state.find(each.id) is None]):
            state.add(member)
        if theirs.deals > state.deals:
            state.tables, state.deals = theirs.tables, theirs.deals
        memberships = [Membership(member=each.id, token=token_from(f"{secret} {each.id}")) for each in state.members]
        for member, membership in zip(state.members, memberships, strict=True):
            member.secret = digest(membership["token"])
        return memberships, bool(new)

    return room, *await room.change(merge)
