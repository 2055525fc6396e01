"""Work that a host gives the whole room, for each to do at their own pace. Its game says what the words mean.

Each function that changes the state runs inside `Room.change`. All raise `Refused`.
"""

from dataclasses import replace

from tablee.core.match import Refused
from tablee.rooms._room_state import Assignment, RoomState

MAX_KEPT = 20
# In characters. They are in the room's row, which is written whole at each change.
MAX_CLOSED_SIZE = 150_000
MAX_SIZE = 500_000


def give(state: RoomState, token: str, new: Assignment) -> None:
    """The one before is closed, and kept. To give one twice changes nothing."""
    state.require_host(token)
    if all(each.id != new.id for each in state.assignments):
        state.assignments.append(new)
        set_open(state, token, new.game, new.id, is_open=True)


def set_open(state: RoomState, token: str, game: str, id: str, *, is_open: bool) -> None:
    chosen = for_host(state, token, game, id)
    if is_open:
        require_space([each for each in state.assignments if each is not chosen], MAX_KEPT - 1, MAX_CLOSED_SIZE)
        state.assigned = id
    elif state.assigned == id:
        state.assigned = None


def delete(state: RoomState, token: str, game: str, id: str) -> None:
    set_open(state, token, game, id, is_open=False)
    state.assignments = [each for each in state.assignments if each.id != id]


def for_host(state: RoomState, token: str, game: str, id: str) -> Assignment:
    """The only way to other members' work."""
    state.require_host(token)
    return _find(state, game, id)


def for_member(state: RoomState, token: str, game: str, id: str) -> tuple[str, list[str]]:
    """The task of the open one, and the words of this member's own work."""
    member, found = state.holder(token), _find(state, game, id)
    if state.assigned != id:
        raise Refused("assignment_closed", "A host has closed this set.")
    return found.task, found.work.get(member.id, "").split()


def hand_in(state: RoomState, token: str, game: str, id: str, word: str) -> None:
    for_member(state, token, game, id)
    _find(state, game, id).add(state.holder(token).id, word)
    require_space(state.assignments)


def take_in(state: RoomState, others: list[Assignment]) -> None:
    """Adds all the work in another copy of the room, but for that of members who have left this one."""
    here = {each.id: each for each in state.assignments}
    for theirs in others:
        ours = here.setdefault(theirs.id, replace(theirs, work={}))
        for id, words in theirs.work.items():
            if member := state.find(id):
                ours.add(member.id, words)
    state.assignments = sorted(here.values(), key=lambda each: each.given_ms)
    require_space(state.assignments)


def require_space(kept: list[Assignment], most: int = MAX_KEPT, size: int = MAX_SIZE) -> None:
    if len(kept) > most or sum(len(each.task) + sum(map(len, each.work.values())) for each in kept) > size:
        raise Refused("too_many_assignments", "This room keeps no more results. Export an earlier set, and delete it.")


def _find(state: RoomState, game: str, id: str) -> Assignment:
    for each in state.assignments:
        if (each.game, each.id) == (game, id):
            return each
    raise Refused("no_assignment", "This room has no such set.")
