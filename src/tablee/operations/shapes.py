"""The answers of the operations that every game shares, and what a device may send on a socket."""

from typing import Annotated, Any, Literal, NotRequired

from annotated_types import Ge, MaxLen, MinLen
from typing_extensions import TypedDict

from tablee.tables.shapes import Face
from tablee.talk.shapes import TalkRequest

# A secret of the device's own. A request that is repeated with it does nothing twice, and gets the same answer.
Retry = Annotated[str, MinLen(24), MaxLen(200)] | None
Tokens = Annotated[list[str], MaxLen(4)]  # of the members on one device


class Problem(TypedDict):
    code: str
    message: str
    names: NotRequired[dict[str, str]]  # by language, of what it concerns


class Created(TypedDict):
    id: str


class Joined(TypedDict):
    seat: int | None
    token: str


class SeatLink(TypedDict):
    key: str


class LinkedSeat(TypedDict):
    seat: int
    shares: bool  # the devices that hold it will keep it


class Found(TypedDict):
    id: str
    room: NotRequired[bool]  # else it is a table


class GameInfo(TypedDict):
    name: str
    players: list[int]
    bots: list[str]
    light: list[str]  # those of them that think far less here than they should
    options: dict[str, Any]


class Whereabouts(TypedDict):
    version: str | None  # of a server
    lan: bool  # whether other devices can reach it
    lan_url: str | None  # their address for it, for a page that was opened at localhost
    other_urls: list[str]  # on this computer's other networks
    name_url: str | None  # by this computer's `.local` name


class ServerInfo(Whereabouts):
    games: list[GameInfo]
    push_key: str | None  # for `pushManager.subscribe`, where there are alerts


class Hello(TypedDict):
    type: Literal["hello"]
    token: NotRequired[str | None]
    tokens: NotRequired[Tokens]  # in its place, at a room's table; with none that it knows, a spectator
    patches: NotRequired[bool]  # to be sent only what changes


class RoomHello(TypedDict):
    type: Literal["hello"]
    tokens: NotRequired[Tokens]
    television: NotRequired[bool]  # its members are not there to play, but a host stays in charge


class Pong(TypedDict):
    type: Literal["pong"]
    id: int
    hidden: NotRequired[bool]  # nobody is looking at the page


class _OfSeat(TypedDict):
    seat: NotRequired[int | None]  # needed on a device with several seats


class MakeMove(_OfSeat):
    type: Literal["move"]
    version: int
    move: str


class MakeCall(_OfSeat):
    type: Literal["call"]
    round: int
    stack: str
    elapsed_ms: float


class MakeBuzz(_OfSeat):
    type: Literal["buzz"]
    round: int
    elapsed_ms: float


class MakeRuling(TypedDict):
    type: Literal["rule"]
    round: int
    right: bool
    check: NotRequired[int]  # the view's `checking.number`, so that a late ruling cannot fall on the next buzz


class PassRound(_OfSeat):
    type: Literal["pass"]
    round: int


class BeReady(TypedDict):
    type: Literal["ready"]
    round: int
    seat: NotRequired[int | None]  # else all of the device's seats
    everyone: NotRequired[bool]  # goes on without waiting, from someone who may pause


class ShowProgress(_OfSeat):
    type: Literal["progress"]
    round: int
    pieces: Annotated[int, Ge(0)]
    stack: NotRequired[str]  # what the seat was still building; it is passed on only once the round is over


class Rename(_OfSeat):
    type: Literal["rename"]
    name: str


class ChangeFace(_OfSeat):
    type: Literal["face"]
    face: Face


class GiveUp(_OfSeat):
    type: Literal["leave", "resign"]


class StandIn(TypedDict):
    type: Literal["stand_in"]
    seat: int


class Defaults(TypedDict):
    type: Literal["defaults"]
    on: bool


class Configure(TypedDict):
    type: Literal["configure"]
    version: int
    seats: list[str | int]  # `open`, `bot:LEVEL`, or the number of a current seat to keep
    options: dict[str, Any]


class Word(TypedDict):
    type: Literal["start", "pause", "resume", "take_back", "rematch"]


RaceMessage = MakeCall | MakeBuzz | MakeRuling | PassRound | BeReady
TableMessage = MakeMove | RaceMessage | Rename | ChangeFace | GiveUp | StandIn | Defaults | Configure | Word
ClientMessage = Hello | Pong | ShowProgress | TalkRequest | TableMessage
RoomClientMessage = RoomHello | Pong | TalkRequest
