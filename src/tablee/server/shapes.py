"""What clients send, and what routes answer. The pages' types are generated from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True)


# A secret of the device's own. A request that is repeated with it does nothing twice, and gets the same answer.
_Retry = Annotated[str | None, Field(min_length=24, max_length=200)]


class NewTable(_Strict):
    game: str
    seats: list[str]
    options: dict[str, Any] = {}


class Created(_Strict):
    id: str


class Join(_Strict):
    name: str | None = None
    token: str | None = None
    watch: bool = False
    retry: _Retry = None


class Joined(_Strict):
    seat: int | None
    token: str


class SeatLinkRequest(_Strict):
    token: str
    seat: int
    replace: bool = True  # else it is refused while an earlier link is unused


class SeatLink(_Strict):
    key: str


class HintRequest(_Strict):
    token: str
    version: int
    seat: int | None = None  # needed on a device with several seats


class Claim(_Strict):
    key: str
    token: str | None = None
    retry: _Retry = None


class LinkedSeat(_Strict):
    seat: int


class CodeGuess(_Strict):
    code: str


class Found(_Strict):
    id: str
    room: bool = False  # else it is a table


class NewRoom(_Strict):
    name: str


class JoinRoom(_Strict):
    name: str
    retry: _Retry = None


class AsMember(_Strict):
    token: str


class Naming(AsMember):
    name: str


class RoomFromTable(_Strict):
    token: str | None = None
    name: str


class SittingOut(AsMember):
    out: bool


class AboutMember(AsMember):
    member: str


class NewTables(AsMember):
    game: str
    members: list[str] = Field(max_length=40)
    options: dict[str, Any] = {}
    tables: list[list[str]] | None = Field(None, max_length=40)  # each one's members and `bot:LEVEL`; else shared out


class TableIds(_Strict):
    ids: list[str] = Field(max_length=200)


class Problem(_Strict):
    code: str
    message: str


class GameInfo(_Strict):
    name: str
    players: list[int]
    bots: list[str]
    light: list[str]  # those of them that think far less here than they should
    options: dict[str, Any]


class ServerInfo(_Strict):
    version: str
    games: list[GameInfo]
    lan: bool  # whether other devices can reach the server
    lan_url: str | None  # their address for it, for a page that was opened at localhost
    other_urls: list[str]  # on this computer's other networks
    name_url: str | None  # by this computer's `.local` name


class Hello(_Strict):
    type: Literal["hello"]
    token: str | None = None
    patches: bool = False  # to be sent only what changes


class StartGame(_Strict):
    type: Literal["start"]


class MakeMove(_Strict):
    type: Literal["move"]
    version: int
    move: str
    seat: int | None = None


class MakeCall(_Strict):
    type: Literal["call"]
    round: int
    stack: str
    elapsed_ms: float
    seat: int | None = None


class ShowProgress(_Strict):
    """In a race, whenever the height of one's stack changes. One that comes too late is dropped without an error."""

    type: Literal["progress"]
    round: int  # the round being built
    pieces: int = Field(ge=0)  # how many are in the stack
    seat: int | None = None  # needed on a device with several seats


class SetPause(_Strict):
    """In a race, from anyone seated or from the host. A pause asked during a round takes effect after it."""

    type: Literal["pause", "resume"]


class Pong(_Strict):
    type: Literal["pong"]
    id: int


class Configure(_Strict):
    """From the host, in the lobby. A seat is `open`, `bot:LEVEL`, or the number of a current seat to keep."""

    type: Literal["configure"]
    version: int
    seats: list[str | int]
    options: dict[str, Any]


class Leave(_Strict):
    type: Literal["leave"]
    seat: int | None = None


class Rename(_Strict):
    """In the lobby."""

    type: Literal["rename"]
    name: str
    seat: int | None = None


class ResignSeat(_Strict):
    type: Literal["resign"]
    seat: int | None = None


class StandIn(_Strict):
    type: Literal["stand_in"]
    seat: int


class TakeBack(_Strict):
    type: Literal["take_back"]


class Rematch(_Strict):
    type: Literal["rematch"]


TableMessage = (
    StartGame | MakeMove | MakeCall | SetPause | Configure | Leave | Rename | ResignSeat | StandIn | TakeBack | Rematch
)
ClientMessage = Annotated[Hello | Pong | ShowProgress | TableMessage, Field(discriminator="type")]


class RoomHello(_Strict):
    type: Literal["hello"]
    tokens: list[str] = Field([], max_length=4)  # of the members on this device


RoomClientMessage = Annotated[RoomHello | Pong, Field(discriminator="type")]
