"""Who belongs to a room, and who may do what. No I/O."""

from copy import deepcopy
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from tablee.core.match import Refused
from tablee.tables.services import JsonCodec
from tablee.tables.tokens import digest

MAX_MEMBERS = 40
AWAY_MS = 90_000  # three missed notes of presence
DESERTED_MS = 30 * 86_400_000


@dataclass(slots=True)
class Member:
    id: str
    name: str
    secret: str | None  # the digest of their token; none until they come over from the room's first table
    joined_ms: int
    seen_ms: int
    sits_out: bool = False
    table: str | None = None
    personal: dict[str, dict[str, int]] = field(default_factory=dict)


@dataclass(slots=True)
class Dealt:
    id: str
    game: str
    members: list[str]
    bots: list[str]
    deal: int


@dataclass(slots=True)
class RoomState:
    name: str
    link: str
    code: str | None = None
    members: list[Member] = field(default_factory=list)  # in the order in which they joined
    host: str | None = None
    stand_in: str | None = None  # chooses the games while the host is away, and has none of the host's other rights
    origin: str | None = None
    invites_origin: bool = False  # whoever watches that table may follow, until the first deal or a change of link
    tables: list[Dealt] = field(default_factory=list)
    deals: int = 0
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    renamed: list[str] = field(default_factory=list)  # members, present or past, whose tables show an old name

    @classmethod
    def loads(cls, json: JsonCodec, text: str) -> Self:
        data = json.loads(text)
        members, tables = [Member(**each) for each in data["members"]], [Dealt(**each) for each in data["tables"]]
        return cls(**{**data, "members": members, "tables": tables})

    def dumps(self, json: JsonCodec) -> str:
        return json.dumps(asdict(self)).decode()

    def copy(self) -> Self:
        return deepcopy(self)

    def find(self, member_id: str | None) -> Member | None:
        return next((each for each in self.members if each.id == member_id), None)

    def member(self, member_id: str) -> Member:
        if (found := self.find(member_id)) is None:
            raise Refused("no_member", "This room has no such member.")
        return found

    def with_secret(self, token_digest: str) -> Member | None:
        return next((each for each in self.members if each.secret == token_digest), None)

    def holder(self, token: str) -> Member:
        if (found := self.with_secret(digest(token))) is None:
            raise not_member()
        return found

    def add(self, member: Member) -> None:
        if len(self.members) >= MAX_MEMBERS:
            raise Refused("room_full", f"A room has {MAX_MEMBERS} members at most.")
        self.members.append(member)
        self.host = self.host or member.id

    def require_host(self, token: str) -> Member:
        if (member := self.holder(token)).id != self.host:
            raise Refused("not_host", "Only the host can do that.")
        return member

    def require_dealer(self, token: str) -> Member:
        member = self.holder(token)
        return member if member.id == self.stand_in else self.require_host(token)

    def dealer(self, now_ms: int) -> str | None:
        either = (self.find(self.host), self.find(self.stand_in))
        return next((each.id for each in either if each and now_ms - each.seen_ms < AWAY_MS), None)

    def heir(self, now_ms: int) -> str | None:
        """The longest-standing member who still comes, unless that is so new that they may be a stranger."""
        host = self.find(self.host)
        if host is None or now_ms - host.seen_ms < DESERTED_MS:
            return None
        regular = next((each for each in self.members if now_ms - each.seen_ms < DESERTED_MS), None)
        return regular.id if regular and now_ms - regular.joined_ms >= DESERTED_MS else None


def not_member() -> Refused:
    return Refused("not_member", "This room does not know that token. Ask its host for a new personal link.")
