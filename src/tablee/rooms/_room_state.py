"""Who belongs to a room, and who may do what. No I/O."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from tablee.core.match import Refused
from tablee.tables.people import People, Person, given_face, twins
from tablee.tables.services import JsonCodec
from tablee.tables.shapes import Face
from tablee.tables.tokens import digest

MAX_MEMBERS = 40
MAX_TOKENS = 8  # of one member
AWAY_MS = 90_000  # three missed notes of presence
DESERTED_MS = 30 * 86_400_000


@dataclass(slots=True)
class Member:
    id: str
    name: str
    face: Face
    joined_ms: int
    seen_ms: int
    secrets: list[str] = field(default_factory=list)  # the digests of their tokens
    comes_from: str | None = None  # a table at which any device that holds their seat may ask for a token
    admitted_ms: int | None = None  # when a device was last let in as them by someone else
    sits_out: bool = False
    table: str | None = None
    personal: dict[str, dict[str, int]] = field(default_factory=dict)

    def accept(self, secret: str) -> None:
        """Past the limit, the oldest token but the first gives way: the first is the link that they may have kept."""
        if secret not in self.secrets:
            self.secrets = [*self.secrets[:1], *[*self.secrets[1:], secret][1 - MAX_TOKENS :]]


@dataclass(slots=True)
class Dealt:
    id: str
    game: str
    members: list[str]
    bots: list[str]
    deal: int
    retry: str | None = None  # the digest of the secret with which it was asked for
    is_slow: bool = False


@dataclass(slots=True)
class Knock:
    """A device that asks to be let in as a member."""

    member: str
    secret: str  # the digest of the token that it will have
    code: str
    ends_ms: int


@dataclass(slots=True)
class Assignment:
    """See `assignments.py`."""

    id: str
    game: str
    given_ms: int
    task: str
    work: dict[str, str] = field(default_factory=dict)  # by member, words that only they and the hosts may see

    def add(self, member_id: str, words: str) -> None:
        """Each word is kept once, so two copies of a member's work join with no loss."""
        if words:
            self.work[member_id] = " ".join(dict.fromkeys(f"{self.work.get(member_id, '')} {words}".split()))


@dataclass(slots=True)
class OwnCard:
    id: str
    maker: str
    made_ms: int
    changed_ms: int
    cells: dict[str, str]


@dataclass(slots=True)
class OwnPack:
    """See `own_packs.py`."""

    base: str = ""  # empty for the game's standard pack
    chosen_ms: int = 0
    cards: list[OwnCard] = field(default_factory=list)  # the oldest first
    removed: list[str] = field(default_factory=list)  # so that an older copy of the room does not bring them back


@dataclass(slots=True)
class RoomState:
    name: str
    link: str
    code: str | None = None
    members: list[Member] = field(default_factory=list)  # in the order in which they joined
    hosts: list[str] = field(default_factory=list)
    stand_in: str | None = None  # runs the games while the hosts are away, and has none of their other rights
    origin: str | None = None  # the last table whose people came over
    invites_origin: bool = False  # whoever watches that table may follow, until the next deal or a change of link
    tables: list[Dealt] = field(default_factory=list)
    deals: int = 0
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    paused: list[str] = field(default_factory=list)  # the races that a host stopped all at once
    knocks: list[Knock] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)  # the ids of those who have left
    merged: dict[str, str] = field(default_factory=dict)  # other ids that tables and results have for a member
    voided: list[str] = field(default_factory=list)  # the tables whose results do not count
    assignments: list[Assignment] = field(default_factory=list)  # the oldest first
    assigned: str | None = None  # the one that is open
    packs: dict[str, OwnPack] = field(default_factory=dict)  # by game
    decided: dict[str, int] = field(default_factory=dict)  # see `_decisions.py`

    @classmethod
    def loads(cls, json: JsonCodec, text: str) -> Self:
        data, members = json.loads(text), list[Member]()
        for each in data["members"]:
            face = each.get("face") or given_face(each["name"], [member.face for member in members])
            members.append(Member(**{**each, "face": face}))
        tables, knocks = [Dealt(**each) for each in data["tables"]], [Knock(**each) for each in data.get("knocks", ())]
        data["assignments"] = [Assignment(**each) for each in data.get("assignments", ())]
        data["packs"] = {
            game: OwnPack(**{**pack, "cards": [OwnCard(**each) for each in pack["cards"]]})
            for game, pack in data.get("packs", {}).items()
        }
        return cls(**{**data, "members": members, "tables": tables, "knocks": knocks})

    def dumps(self, json: JsonCodec) -> str:
        return json.dumps(asdict(self)).decode()

    def copy(self) -> Self:
        return deepcopy(self)

    def people(self) -> People:
        """Under every id that they have had."""
        numbered = zip(self.members, twins(each.name for each in self.members), strict=True)
        found: People = {it.id: Person(it.name, twin, it.face) for it, twin in numbered} | dict.fromkeys(self.gone)
        return {**found, **{old: found[new] for old, new in self.merged.items()}}

    def now_called(self, member_id: str) -> str:
        return self.merged.get(member_id, member_id)

    def find(self, member_id: str | None) -> Member | None:
        wanted = self.now_called(member_id or "")
        return next((each for each in self.members if each.id == wanted), None)

    def member(self, member_id: str) -> Member:
        if (found := self.find(member_id)) is None:
            raise Refused("no_member", "This room has no such member.")
        return found

    def with_secret(self, token_digest: str) -> Member | None:
        return next((each for each in self.members if token_digest in each.secrets), None)

    def with_secrets(self, digests: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(member.id for member in map(self.with_secret, digests) if member))

    def holder(self, token: str) -> Member:
        if (found := self.with_secret(digest(token))) is None:
            raise Refused("not_member", "This room does not know that token. Ask one of its hosts to let you in.")
        return found

    def add(self, id: str, name: str, wish: Face | None, now_ms: int) -> Member:
        if len(self.members) >= MAX_MEMBERS:
            raise Refused("room_full", f"A room has {MAX_MEMBERS} members at most.")
        face = given_face(name, [each.face for each in self.members], wish)
        self.members.append(member := Member(id, name, face, now_ms, now_ms))
        self.hosts = self.hosts or [id]
        return member

    def require_host(self, token: str) -> Member:
        if (member := self.holder(token)).id not in self.hosts:
            raise Refused("not_host", "Only a host can do that.")
        return member

    def own_or_as_host(self, token: str, member_id: str) -> Member:
        """A member about whom that token may act: its holder, or for a host anyone."""
        if (member := self.member(member_id)) is not self.holder(token):
            self.require_host(token)
        return member

    def require_dealer(self, token: str) -> Member:
        member = self.holder(token)
        return member if member.id == self.stand_in else self.require_host(token)

    def dealer(self, now_ms: int) -> str | None:
        """The first of those who may choose the games and are there."""
        everyone = map(self.find, [*self.hosts, self.stand_in])
        return next((each.id for each in everyone if each and now_ms - each.seen_ms < AWAY_MS), None)

    def heir(self, now_ms: int) -> str | None:
        """The longest-standing member who still comes, unless that is so new that they may be a stranger.

        A room with assignments has none, or a pupil would read the class's results after the holidays.
        """
        coming = [each for each in self.members if now_ms - each.seen_ms < DESERTED_MS]
        if self.assignments or not coming or any(each.id in self.hosts for each in coming):
            return None
        return coming[0].id if now_ms - coming[0].joined_ms >= DESERTED_MS else None

    def waiting(self, now_ms: int) -> list[Knock]:
        return [each for each in self.knocks if now_ms < each.ends_ms and self.find(each.member)]
