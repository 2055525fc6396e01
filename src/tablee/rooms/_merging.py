"""Two copies of a room's state, made one. Where they differ, the later decision stands. No I/O."""

from collections.abc import Sequence
from dataclasses import replace

from tablee.rooms import assignments, members, own_packs
from tablee.rooms._decisions import Copies
from tablee.rooms._room_state import RoomState
from tablee.rooms.dealing import listed
from tablee.tables.people import given_face


def merged(ours: RoomState, theirs: RoomState, secrets: Sequence[str]) -> RoomState:
    """`secrets` are the digests of this device's tokens. Its members keep their place and their rights."""
    state, copies = ours.copy(), Copies(ours, theirs)
    if copies.is_later_there("title"):
        state.name = theirs.name
    if copies.is_later_there("link"):
        state.link, state.code, state.knocks = theirs.link, None, []
    _take_people(state, copies, ours.with_secrets(secrets))
    _take_rights(state, copies, secrets)
    _take_games(state, copies)
    _take_sets(state, copies)
    own_packs.take_in(state, theirs)
    state.decided = copies.decided()
    return state


def _take_people(state: RoomState, copies: Copies, held: Sequence[str]) -> None:
    """Whoever has left either copy is gone, but for the first host and those whom this device holds."""
    (ours, theirs), known = copies, state.people()
    known_there = theirs.people()
    still_there = {ours.now_called(id) for id, person in known_there.items() if person}
    left = {ours.now_called(id) for id in known_there} - still_there - {*held, *ours.hosts[:1]}
    for leaver in [each for each in state.members if each.id in left]:
        members.drop(state, leaver)
    for each in theirs.members:
        if each.id not in known:
            face = state.add(each.id, each.name, each.face, 0).face
            state.members[-1] = replace(each, face=face, secrets=[])
        elif member := state.find(each.id):
            if member.id == each.id and copies.is_later_there("name", each.id):
                member.name = each.name
            if member.id == each.id and copies.is_later_there("face", each.id):
                member.face = given_face(member.name, [it.face for it in state.members if it is not member], each.face)
            if theirs.deals > ours.deals and each.table:
                member.table = each.table
    state.gone += [id for id in theirs.gone if id not in known]
    for old, new in theirs.merged.items():
        if old not in known:
            state.merged[old] = state.now_called(new)
        elif (kept := state.find(new)) and (other := state.find(old)):
            members.merge(state, kept, other)


def _take_rights(state: RoomState, copies: Copies, secrets: Sequence[str]) -> None:
    for member in state.members:
        own = [each for each in member.secrets if each in secrets]
        there = [secret for each in copies.theirs.members if state.find(each.id) is member for secret in each.secrets]
        there += filter(copies.theirs.with_secret, member.secrets)  # under an id that has left this copy
        agreed, member.secrets = copies.agreed("token", member.secrets, there), []
        for secret in (*agreed, *own):
            member.accept(secret)
    own = [id for id in state.with_secrets(secrets) if id in state.hosts]
    here, there = ([*map(state.now_called, each.hosts)] for each in copies)
    hosts = map(state.find, [*copies.agreed("host", here, there, state.merged), *own])
    state.hosts = list(dict.fromkeys(each.id for each in hosts if each)) or state.hosts


def _take_games(state: RoomState, copies: Copies) -> None:
    ours, theirs = copies
    state.voided = sorted(copies.agreed("void", ours.voided, theirs.voided))
    here = {each.id for each in ours.tables}
    new = [each for each in theirs.tables if each.id not in here]
    state.tables = listed(sorted([*new, *state.tables], key=lambda each: each.deal))
    state.paused += [each.id for each in new if each.id in theirs.paused and each in state.tables]
    state.deals = max(ours.deals, theirs.deals)


def _take_sets(state: RoomState, copies: Copies) -> None:
    """One that was deleted here stays out. One that was deleted there stays in, since pupils may have gone on here."""
    ours, theirs = copies
    here = {each.id for each in ours.assignments}
    wanted = [each for each in theirs.assignments if each.id in here or not copies.is_dated_here("set", each.id)]
    assignments.take_in(state, wanted)
    if copies.is_later_there("assigned"):
        state.assigned = next((each.id for each in wanted if each.id == theirs.assigned), None)
