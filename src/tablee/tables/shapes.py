"""What a table tells its devices. The pages' types are generated from these."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

Status = Literal["lobby", "playing", "over"]

Character = Literal[
    "fox", "owl", "cat", "dog", "frog", "bear", "panda", "lion", "tiger", "elephant", "giraffe", "zebra", "monkey",
    "koala", "pig", "cow", "sheep", "horse", "mouse", "hedgehog", "penguin", "duck", "rooster", "parrot", "whale",
    "fish", "octopus", "crab", "turtle", "snail", "bee", "butterfly", "ladybird", "crocodile", "dragon", "ghost",
    "sun", "moon", "mushroom", "strawberry",
]  # fmt: skip
Hue = Literal[
    "red", "blue", "green", "yellow", "purple", "orange", "teal", "pink", "brown", "lime", "sky", "grey",
]  # fmt: skip


class Face(TypedDict):
    character: Character
    colour: Hue


class SeatInfo(TypedDict):
    kind: Literal["open", "person", "bot"]
    name: str | None  # a person has none once they have left their room
    twin: int  # 2 for the second person of one name, at this table or in its room, and so on; else 1
    face: Face | None
    bot: str | None  # the level of the bot in this seat, or standing in for its person
    resigned: bool
    host: bool


class ResultInfo(TypedDict):
    scores: list[int]
    winners: list[int]


class TableInfo(TypedDict):
    id: str
    game: str
    status: Status
    code: str | None  # the short code, in the lobby
    options: dict[str, Any]
    seats: list[SeatInfo]
    light: list[str]  # the levels of bot that think far less here than they should
    result: ResultInfo | None
    cancelled: bool  # it is then over, with no result
    turn_left_ms: int | None  # on the turn timer, when this message was sent
    rematch: str | None  # the next table, where the same tokens hold
    earlier: list[str]  # the tables that this one is a rematch of, the latest first
    room: str | None  # the key of its room, which only a member's token opens


class TableSummary(TypedDict):
    """A line in a device's list of games."""

    id: str
    game: str
    status: Status
    seats: list[SeatInfo]
    result: ResultInfo | None  # a cancelled game has none
    to_move: int | None
    played_ms: int  # when it last changed, since 1970
    moved: list[int]  # by seat, the version at which it last went to another device, or 0
    rematch: str | None


class You(TypedDict):
    seats: list[int]
    host: bool
    defaults: NotRequired[bool]  # for a player of a slow game: whether a default answers in others' turns


class Notice(TypedDict):
    """Something that happened to a seat, rather than in the game."""

    kind: Literal[
        "stand_in", "timed_out", "back", "resigned", "new_link", "moved", "shared", "host", "bot_failed", "default"
    ]
    seat: int | None


class LogEntry(TypedDict):
    version: int
    events: list[dict[str, Any]]
    notice: Notice | None


class State(TypedDict):
    type: Literal["state"]
    version: int
    view: dict[str, Any] | None
    legal: list[str]
    table: TableInfo
    you: You
    log: list[LogEntry]  # all of it when `fresh`, else what is new
    fresh: bool
    material: dict[str, Any] | None  # once the game has started: when `fresh`, and with its first state


class Patch(TypedDict):
    """Stands for the next `State`, to a device that asked for patches."""

    type: Literal["patch"]
    version: int
    changes: dict[str, Any]  # to `view`, `legal`, `table` and `you`
    log: list[LogEntry]  # what is new


class Presence(TypedDict):
    type: Literal["presence"]
    seats: list[bool]
    spectators: int


class Progress(TypedDict):
    """How far a seat is in a race. It is not saved and has no version; every seat starts a round at 0."""

    type: Literal["progress"]
    round: int  # a page ignores any other round than its own
    seat: int  # a person's or a bot's; the sender hears its own too
    pieces: int  # how many are in its stack; never which, while the round runs
    stack: NotRequired[str]  # once it is over, what a person was still building


class Failure(TypedDict):
    code: str
    message: str


class ReviewState(TypedDict):
    status: Literal["unasked", "running", "done", "failed"]
    progress: float  # from 0 to 1
    review: dict[str, Any] | None  # once done
    problem: Failure | None


class Ping(TypedDict):
    type: Literal["ping"]
    id: int


class Error(TypedDict):
    type: Literal["error"]
    code: str
    message: str
    names: NotRequired[dict[str, str]]  # by language, of what it concerns
