"""What a room tells its devices. The pages' types are generated from these."""

from typing import Any, Literal

from typing_extensions import TypedDict

from tablee.tables.shapes import Face, Status


class MemberInfo(TypedDict):
    member: str
    name: str
    twin: int  # 2 for the second member of one name, and so on; else 1
    face: Face
    host: bool
    devices: int  # how many tokens they have
    admitted_ms: int | None  # when a device was last let in as them by someone else
    knocks: list[str]  # the devices that are asking to be let in as them
    present: bool
    sits_out: bool  # of the next game only
    screen: int | None  # equal for those who are present on one device
    table: str | None  # the last live one that they were dealt to
    personal: dict[str, dict[str, int]]  # by game, their number in each option that has one for each seat


class RoomTable(TypedDict):
    id: str
    game: str
    status: Status
    live: bool  # unfinished, and neither abandoned nor slow: it keeps its players from other games
    is_slow: bool
    to_move: str | None  # the member whom a slow game waits for
    cancelled: bool
    is_race: bool  # under way, so that it can be paused
    members: list[str]  # in seat order
    playing: list[str]  # those of them whom it still needs
    bots: list[str]  # the levels of those in the last seats
    deal: int  # equal for tables that were dealt together


class Standing(TypedDict):
    member: str
    played: int
    wins: int
    rating: int
    change: int  # in the rating, over the games that this line counts


class EveningPlace(TypedDict):
    member: str
    place: int  # from 1; equal wins share a place
    played: int
    wins: int


class Evening(TypedDict):
    """The latest games with no long break between them."""

    began_ms: int
    is_now: bool
    standings: dict[str, list[Standing]]
    overall: list[EveningPlace]  # over every kind of game, the most wins first
    winners: list[str]  # those in first place, once a member has won a game


class OpenAssignment(TypedDict):
    id: str
    game: str


class RoomInfo(TypedDict):
    id: str  # what its link ends with, which the host can change
    key: str  # which never changes, and stands for `id` in a request with a member's token
    name: str
    code: str | None  # while somebody is there to choose the games
    members: list[MemberInfo]
    dealer: str | None  # who chooses the games: a host who is there, or else a stand-in. Any host may
    heir: str | None  # who may become a host, since all of them have been away for long
    tables: list[RoomTable]  # the latest, oldest first
    deals: int  # how many there have been
    paused: bool  # a host has paused every race
    assignment: OpenAssignment | None  # what a host has given everyone to do at their own pace
    packs: dict[str, str]  # by game, if the room has a pack of its own: a word that changes whenever the pack does
    origin: str | None  # the last table whose people came over
    options: dict[str, dict[str, Any]]  # by game, those of the last deal
    ready: list[str]  # who would be dealt in now
    proposals: dict[str, list[list[str]]]  # by game, how they would be shared among tables
    last_game: str | None  # of the latest result that counts
    games_played: int  # that count
    games_voided: int
    standings: dict[str, list[Standing]]  # by game, for all time, the best first
    evening: Evening | None


class RoomMessage(TypedDict):
    type: Literal["room"]
    room: RoomInfo
    you: list[str | None]  # the member for each token in the hello, or null for one that the room does not know


class PastSeat(TypedDict):
    member: str | None  # which `members` no longer lists if they have left
    bot: str | None
    score: int
    won: bool
    resigned: bool
    minded: bool  # a bot played most of it, so it does not count for the member
    rating: int | None  # after this game, if it counts
    change: int


class PastGame(TypedDict):
    number: int  # from 1, among all the room's games
    table: str
    game: str
    at_ms: int
    seats: list[PastSeat]
    voided: bool


class Past(TypedDict):
    games: list[PastGame]  # the latest first
    kept: list[str]  # those of their tables that have not been pruned
    more: bool


class Membership(TypedDict):
    member: str
    token: str


class Knocking(Membership):
    code: str  # for a host to type
    knock: str  # it is among the member's `knocks` for as long as it waits


class Entrance(TypedDict):
    """What a device gets for its seats at the table that a room was made from."""

    id: str
    key: str
    members: list[Membership]


class ArrivedTable(TypedDict):
    id: str
    seats: list[int]  # that the device holds


class ArrivedRoom(Entrance):
    """What a device gets for a room's file."""

    name: str
    games: list[ArrivedTable]  # those that are new here, or have gone further
    is_new: bool  # whether the file added anything


class DealtTable(TypedDict):
    id: str
    members: list[str]  # in seat order; any bots come after them


class Deal(TypedDict):
    tables: list[DealtTable]
