"""How a member gains and loses devices. Each function runs inside `Room.change` and raises `Refused`."""

from random import Random

from tablee.core.match import Refused
from tablee.rooms._room_state import Knock, RoomState
from tablee.rooms.shapes import Knocking, Membership
from tablee.tables.services import Services
from tablee.tables.tokens import digest, new_code, new_token, typed_code

KNOCK_MS = 5 * 60_000
KNOCK_DIGITS = 4
MAX_KNOCKS = 3  # that wait for one member; the oldest gives way


def knock(state: RoomState, services: Services, member_id: str, retry: str | None) -> Knocking:
    """The token holds only once a host has typed the code. Only the device that asks is told either."""
    member, now_ms, token = state.member(member_id), services.clock.now_ms(), new_token(services.secrets, retry)
    if state.with_secret(digest(token)) not in (None, member):
        raise Refused("bad_request", "That secret was used for another member.")
    waiting = state.waiting(now_ms)
    found = next((each for each in waiting if (each.member, each.secret) == (member.id, digest(token))), None)
    if found is None:
        while (code := new_code(services.secrets, KNOCK_DIGITS)) in [each.code for each in waiting]:
            pass
        found = Knock(member.id, digest(token), code, now_ms + KNOCK_MS)
        own = [each for each in waiting if each.member == member.id]
        others = [each for each in waiting if each not in own and each.secret != found.secret]
        state.knocks = [*others, *[*own, found][-MAX_KNOCKS:]]
    return {"member": member.id, "token": token, "code": found.code, "knock": handle_of(found)}


def handle_of(knock: Knock) -> str:
    return digest(knock.secret)[:8]


def admit(state: RoomState, services: Services, token: str, member_id: str, typed: str) -> None:
    state.require_host(token)
    member, waiting = state.member(member_id), state.waiting(services.clock.now_ms())
    code = typed_code(typed, KNOCK_DIGITS)
    found = next((each for each in waiting if state.find(each.member) is member and each.code == code), None)
    if found is None:
        raise Refused("wrong_code", "No device that is asking shows this code. A request lasts five minutes.")
    state.knocks = [each for each in waiting if each is not found]
    member.accept(found.secret)
    member.admitted_ms = services.clock.date_ms()


def turn_away(state: RoomState, token: str, member_id: str) -> None:
    """Those who ask to be oneself, or as a host anyone. A device that asks may withdraw its own request."""
    if own := [each for each in state.knocks if each.secret == digest(token)]:
        state.knocks = [each for each in state.knocks if each not in own]
        return
    member = state.own_or_as_host(token, member_id)
    state.knocks = [each for each in state.knocks if state.find(each.member) is not member]


def keep_only(state: RoomState, token: str) -> None:
    member = state.holder(token)
    member.secrets, member.comes_from = [digest(token)], None


def reissue(state: RoomState, services: Services, token: str, member_id: str) -> Membership:
    """Not a host's own, since the room would be lost with the answer."""
    member = state.member(member_id)
    if state.require_host(token) is member:
        raise Refused("own_link", "A host cannot replace their own link. Another host can.")
    token = new_token(services.secrets)
    member.secrets, member.comes_from = [digest(token)], None
    return {"member": member.id, "token": token}


def token_for_host(state: RoomState, secrets: Random, date_ms: int) -> str:
    """For whoever runs the server. The first host keeps the devices that they have."""
    if not state.hosts:
        raise Refused("no_member", "Nobody has joined this room. The first who opens its link will be its host.")
    host, token = state.member(state.hosts[0]), new_token(secrets)
    host.accept(digest(token))
    host.admitted_ms = date_ms
    return token
