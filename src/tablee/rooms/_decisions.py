"""When each thing about a room was last decided, so that two copies of it can agree on the later. No I/O."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tablee.rooms._room_state import RoomState

MAX_DECIDED = 1000  # the latest are kept
ID_LETTERS = 32  # more than an id has, and enough of a token's digest

Matter = Literal["title", "link", "assigned", "name", "face", "host", "token", "void", "set"]


def key(matter: Matter, id: str = "") -> str:
    return f"{matter} {id[:ID_LETTERS]}"


def note(before: RoomState, after: RoomState, date_ms: int) -> None:
    """A change is dated after the one that it replaces, even if another device's clock dated that one."""
    was, now = _facts(before, after), _facts(after, after)
    changed = [each for each in was.keys() | now.keys() if was.get(each) != now.get(each)]
    after.decided = _latest(after.decided, {each: max(date_ms, _date(before, each) + 1) for each in changed})


class Copies(NamedTuple):
    ours: RoomState
    theirs: RoomState

    def is_later_there(self, matter: Matter, id: str = "") -> bool:
        return _date(self.theirs, key(matter, id)) > _date(self.ours, key(matter, id))

    def is_dated_here(self, matter: Matter, id: str) -> bool:
        """It has been decided here, even if the other copy has decided again since."""
        wanted = key(matter, id)
        return wanted in self.ours.decided or _date(self.ours, wanted) > _date(self.theirs, wanted)

    def agreed(self, matter: Matter, here: list[str], there: list[str], merged: Mapping[str, str] = {}) -> list[str]:
        """What either copy lists, unless the other has taken it out, under that id or one that was `merged` into it.

        With one date on both, it was taken out, and a device that merged has kept it as its own.
        """

        def stands(id: str) -> bool:
            lister, other = (self.ours, self.theirs) if id in here else (self.theirs, self.ours)
            keys = [key(matter, it) for it in (id, *(old for old, new in merged.items() if new == id))]
            listed_ms, out_ms = (max(_date(each, it) for it in keys) for each in (lister, other))
            return (id in here and id in there) or not out_ms or out_ms < listed_ms

        return [*filter(stands, dict.fromkeys([*here, *there]))]

    def decided(self) -> dict[str, int]:
        """A set's date stays with its copy, since each device deletes its own sets."""
        theirs = {each: ms for each, ms in self.theirs.decided.items() if not each.startswith(key("set"))}
        return _latest(self.ours.decided, theirs)


def _facts(state: RoomState, latest: RoomState) -> dict[str, object]:
    """Hosts go by their latest ids, since to merge two members is no decision about who hosts."""
    return {
        key("title"): state.name,
        key("link"): state.link,
        key("assigned"): state.assigned,
        **{key("name", each.id): each.name for each in state.members},
        **{key("face", each.id): each.face for each in state.members},
        **{key("host", latest.now_called(id)): True for id in state.hosts},
        **{key("token", secret): True for each in state.members for secret in each.secrets},
        **{key("void", id): True for id in state.voided},
        **{key("set", each.id): True for each in state.assignments},
    }


def _date(state: RoomState, key: str) -> int:
    """One that may have been forgotten counts as the latest that could be."""
    if key in state.decided or len(state.decided) < MAX_DECIDED:
        return state.decided.get(key, 0)
    return next(iter(state.decided.values()))


def _latest(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    """The oldest first."""
    in_order = sorted((max(one.get(key, 0), other.get(key, 0)), key) for key in {*one, *other})
    return {key: ms for ms, key in in_order[-MAX_DECIDED:]}
