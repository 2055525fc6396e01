"""What people may do about a room and its members. Each function runs inside `Room.change` and raises `Refused`."""

from collections.abc import Collection

from tablee.core.match import Refused
from tablee.rooms._room_state import AWAY_MS, Member, RoomState
from tablee.rooms.shapes import Membership
from tablee.tables.services import Services
from tablee.tables.tokens import digest, new_code, new_id, new_token

CODE_DIGITS = 9  # one more than a table's, so that no code can be both
MEMBER_LETTERS = 8
NOTE_OTHERS_MS = 3_600_000


def new_member(services: Services, name: str, secret: str | None) -> Member:
    now_ms = services.clock.now_ms()
    return Member(new_id(services.secrets, MEMBER_LETTERS), name, secret, now_ms, now_ms)


def join(state: RoomState, services: Services, name: str, retry: str | None) -> Membership:
    token = new_token(services.secrets, retry)
    member = state.with_secret(digest(token))
    if member is None:
        state.add(member := new_member(services, services.clean_name(name), digest(token)))
        note_presence(state, services, [member.id])
    return {"member": member.id, "token": token}


def note_presence(state: RoomState, services: Services, present: Collection[str]) -> None:
    """Stores no more than it takes to know who is away. The code is new each time that a dealer returns."""
    now_ms = services.clock.now_ms()
    had_code = state.code is not None and state.dealer(now_ms) is not None
    if state.host in present:
        state.stand_in = None
    for member in state.members:
        every_ms = AWAY_MS // 3 if member.id in (state.host, state.stand_in) else NOTE_OTHERS_MS
        if member.id in present and now_ms - member.seen_ms >= every_ms:
            member.seen_ms = now_ms
    if not had_code:
        state.code = state.dealer(now_ms) and new_code(services.secrets, CODE_DIGITS)


def rename(state: RoomState, services: Services, token: str, name: str) -> None:
    member = state.holder(token)
    member.name = services.clean_name(name)
    _rename_at_tables(state, member)


def sit_out(state: RoomState, token: str, is_out: bool) -> None:
    state.holder(token).sits_out = is_out


def remove(state: RoomState, token: str, member_id: str) -> None:
    """Oneself, or as the host anyone. Their results stay, with no name."""
    member = state.member(member_id)
    if member is not state.holder(token):
        state.require_host(token)
    state.members.remove(member)
    if state.host == member.id:
        state.host = next((each.id for each in state.members if each.secret is not None), None)
    _rename_at_tables(state, member)


def reissue(state: RoomState, services: Services, token: str, member_id: str) -> Membership:
    """Not the host's own, since the room would be lost with the answer."""
    member = state.member(member_id)
    if state.require_host(token) is member:
        raise Refused("own_link", "The host cannot replace their own link. Hand over first.")
    token = new_token(services.secrets)
    member.secret = digest(token)
    return {"member": member.id, "token": token}


def hand_over(state: RoomState, services: Services, token: str, member_id: str) -> None:
    if not state.holder(token).id == member_id == state.heir(services.clock.now_ms()):
        state.require_host(token)
    state.host, state.stand_in = state.member(member_id).id, None


def stand_in(state: RoomState, services: Services, token: str) -> None:
    member, now_ms = state.holder(token), services.clock.now_ms()
    if state.dealer(now_ms) not in (None, member.id):
        raise Refused("dealer_present", "Somebody is already there to choose the games.")
    state.stand_in, state.code, member.seen_ms = member.id, None, now_ms
    note_presence(state, services, [member.id])


def retitle(state: RoomState, services: Services, token: str, name: str) -> None:
    state.require_host(token)
    state.name = services.clean_name(name)


def change_link(state: RoomState, services: Services, token: str) -> None:
    host = state.require_host(token)
    state.link, state.code, state.invites_origin = new_id(services.secrets), None, False
    note_presence(state, services, [host.id])


def _rename_at_tables(state: RoomState, member: Member) -> None:
    if member.id not in state.renamed:
        state.renamed.append(member.id)
