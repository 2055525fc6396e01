"""What clients send, and what routes answer. The pages' types are generated from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True)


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


class Joined(_Strict):
    seat: int | None
    token: str


class Problem(_Strict):
    code: str
    message: str


class GameInfo(_Strict):
    name: str
    players: list[int]
    bots: list[str]
    options: dict[str, Any]


class ServerInfo(_Strict):
    version: str
    games: list[GameInfo]
    lan: bool
    lan_url: str | None


class Hello(_Strict):
    type: Literal["hello"]
    token: str | None = None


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


class Pong(_Strict):
    type: Literal["pong"]
    id: int


ClientMessage = Annotated[Hello | StartGame | MakeMove | MakeCall | Pong, Field(discriminator="type")]
