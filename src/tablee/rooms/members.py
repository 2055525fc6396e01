"""What people may do about a room and its members. Each function runs inside `Room.change` and raises `Refused`."""

from collections.abc import Collection

from tablee.core.match import Refused
from tablee.rooms._room_state import AWAY_MS, Member, RoomState
from tablee.rooms.shapes import Membership
from tablee.tables.people import chosen_face
from tablee.tables.services import Services
from tablee.tables.shapes import Face
from tablee.tables.tokens import digest, new_code, new_id, new_token

CODE_DIGITS = 9  # one more than a table's, so that no code can be both
MEMBER_LETTERS = 8
NOTE_OTHERS_MS = 3_600_000


def new_member(state: RoomState, services: Services, name: str, wish: Face | None) -> Member:
    return state.add(new_id(services.secrets, MEMBER_LETTERS), name, wish, services.clock.now_ms())


def join(state: RoomState, services: Services, name: str, wish: Face | None, retry: str | None) -> Membership:
    token = new_token(services.secrets, retry)
    member = state.with_secret(digest(token))
    if member is None:
        member = new_member(state, services, services.clean_name(name), wish)
        member.accept(digest(token))
        note_presence(state, services, [member.id])
    return {"member": member.id, "token": token}


def note_presence(state: RoomState, services: Services, present: Collection[str]) -> None:
    """Stores no more than it takes to know who is away. The code is new each time that a dealer returns."""
    now_ms = services.clock.now_ms()
    had_code = state.code is not None and state.dealer(now_ms) is not None
    if any(host in present for host in state.hosts):
        state.stand_in = None
    for member in state.members:
        every_ms = AWAY_MS // 3 if member.id in (*state.hosts, state.stand_in) else NOTE_OTHERS_MS
        if member.id in present and now_ms - member.seen_ms >= every_ms:
            member.seen_ms = now_ms
    if not had_code:
        state.code = state.dealer(now_ms) and new_code(services.secrets, CODE_DIGITS)


def rename(state: RoomState, services: Services, token: str, name: str) -> None:
    state.holder(token).name = services.clean_name(name)


def change_face(state: RoomState, token: str, face: Face) -> None:
    member = state.holder(token)
    member.face = chosen_face(face, [each.face for each in state.members if each is not member])


def sit_out(state: RoomState, token: str, is_out: bool) -> None:
    state.holder(token).sits_out = is_out


def remove(state: RoomState, token: str, member_id: str) -> None:
    """Oneself, or as a host anyone. The name was stored nowhere else, so their games and results stay, with none."""
    member = state.own_or_as_host(token, member_id)
    if state.hosts == [member.id] and state.assignments and len(state.members) > 1:
        # Whoever was left in charge would read the others' work.
        raise Refused("keeps_results", "This room keeps a class's results. Appoint another host, or delete the sets.")
    drop(state, member)


def drop(state: RoomState, member: Member) -> None:
    state.members.remove(member)
    state.gone.append(member.id)
    for assignment in state.assignments:
        assignment.work.pop(member.id, None)
    heirs = [each.id for each in sorted(state.members, key=lambda each: not each.secrets)]
    state.hosts = [each for each in state.hosts if each != member.id] or heirs[:1]


def merge(state: RoomState, kept: Member, other: Member) -> None:
    """One person, with the name and face of `kept`, and the devices, rights and results of both."""
    if kept is other:
        return
    state.members.remove(other)
    state.merged = {old: kept.id if new == other.id else new for old, new in state.merged.items()} | {other.id: kept.id}
    state.hosts = list(dict.fromkeys(map(state.now_called, state.hosts)))
    state.stand_in = state.stand_in and state.now_called(state.stand_in)
    for assignment in state.assignments:
        assignment.add(kept.id, assignment.work.pop(other.id, ""))
    for secret in other.secrets:
        kept.accept(secret)
    kept.seen_ms, kept.personal = max(kept.seen_ms, other.seen_ms), other.personal | kept.personal
    kept.table = next((each.id for each in reversed(state.tables) if each.id in (kept.table, other.table)), None)


def appoint(state: RoomState, services: Services, token: str, member_id: str, is_host: bool) -> None:
    member = state.member(member_id)
    if not (is_host and state.holder(token) is member and member.id == state.heir(services.clock.now_ms())):
        state.require_host(token)
    if is_host:
        state.hosts = list(dict.fromkeys([*state.hosts, member.id]))
    elif state.hosts == [member.id]:
        raise Refused("last_host", "A room needs a host. Appoint another first.")
    else:
        state.hosts = [each for each in state.hosts if each != member.id]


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
    state.link, state.code, state.invites_origin, state.knocks = new_id(services.secrets), None, False, []
    note_presence(state, services, [host.id])
