"""The protocols through which a table knows a game: its `Rules`, and a match that is `TurnBased` or a `Race`.

A match does no I/O and reads no clock: the table hands it requests and the time, and stores the steps it returns.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeVar, runtime_checkable

from tablee.core.work import Job, Work

Json = Mapping[str, Any]

RECORD_FORMAT = 1


class Refused(Exception):
    """A request that changed nothing. Pages translate `code`; `message` is English and holds no secret."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.problem = {"code": code, "message": message, **details}  # as it is sent

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Occupant:
    """Who plays a seat at this moment."""

    bot: str | None = None  # the level of the bot that plays it, also as a stand-in
    present: bool = True  # a person's device is connected for this seat
    allowance_ms: int = 0  # how late a call from that device may arrive; 0 for bots and the absent
    device: int | None = None  # equal for seats that share a screen


@dataclass(frozen=True, slots=True)
class Moment:
    now_ms: int
    occupants: Sequence[Occupant]


@dataclass(frozen=True, slots=True)
class Start:
    """The first request of every match."""


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Call:
    """`elapsed_ms` is the device's claim and may be any float; `observed_ms` ran from sending it the round.

    It is None where another process sent that.
    """

    seat: int
    round: int
    stack: str
    elapsed_ms: float
    observed_ms: int | None


@dataclass(frozen=True, slots=True)
class Buzz:
    """A call whose stack is on a real table. It is timed as a `Call`, from the last time that the clock started."""

    seat: int
    round: int
    elapsed_ms: float
    observed_ms: int | None


@dataclass(frozen=True, slots=True)
class Rule:
    """The table's word on a buzz. With `check`, the number of that buzz, it cannot fall on a later one."""

    round: int
    right: bool
    check: int | None = None


@dataclass(frozen=True, slots=True)
class Pass:
    """The seat gives up this round only."""

    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class Ready:
    """These seats have seen enough of that round's result."""

    seats: Sequence[int]
    round: int


@dataclass(frozen=True, slots=True)
class Tick:
    """The time in `wakes_at` has come."""


@dataclass(frozen=True, slots=True)
class Resume:
    """The table was read back from the database, perhaps long after its last step."""


@dataclass(frozen=True, slots=True)
class Resign:
    """The seat can no longer win. If the game goes on and asks it for a move, a bot answers."""

    seat: int
    ends_game: bool


@dataclass(frozen=True, slots=True)
class Pause:
    """Holds a `Race` between rounds, or lets it go on."""

    paused: bool


TurnRequest = Start | Move | Resign
RaceRequest = Start | Call | Buzz | Rule | Pass | Ready | Tick | Resume | Pause | Resign
R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Step:
    """One entry of a record. `action` is JSON and holds all that `replay` needs; players never receive it.

    Each event is an object with a `type`. One with an `only` key goes to that seat alone while the game runs.
    """

    action: Any
    events: Sequence[Json]


@dataclass(frozen=True, slots=True)
class Result:
    scores: Sequence[int]
    winners: Sequence[int]
    carry: Json = field(default_factory=dict)  # handed to the rematch's set-up


class Match(ABC, Generic[R]):
    """What every game has. `R` is the requests that it is sent."""

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """None until the game is over."""

    @abstractmethod
    def copy(self) -> Self:
        """Cheap and independent: a table acts on a copy, and keeps it once the step is saved."""

    @abstractmethod
    def act(self, request: R, moment: Moment) -> Step | None:
        """Raises `Refused`. None means that the request found nothing to do."""

    @abstractmethod
    def replay(self, action: Any) -> Sequence[Json]:
        """Repeats a stored step and returns its events."""

    @abstractmethod
    def view(self, seats: Sequence[int], now_ms: int) -> Json:
        """What a device that holds these seats may see; a spectator holds none. It is never changed afterwards."""


class TurnBased(Match[TurnRequest]):
    """One seat decides at a time, by naming a move."""

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """None once the game is over."""

    @property
    @abstractmethod
    def turn(self) -> object:
        """The turn timer starts again whenever this changes."""

    @property
    def is_aside(self) -> bool:
        """Whether `to_move` is asked a small question during someone else's turn."""
        return False

    @abstractmethod
    def legal(self, seats: Sequence[int]) -> list[str]:
        """The moves open to a device that holds these seats."""

    @abstractmethod
    def bot_job(self, level: str, seed: int) -> Job[str]:
        """A job that names a bot's move for `to_move`."""


@dataclass(frozen=True, slots=True)
class BotProgress:
    """From `at_ms`, a bot seems to have placed this many pieces."""

    at_ms: int
    seat: int
    pieces: int


class Race(Match[RaceRequest]):
    """Everyone plays at once, in timed rounds. Its bots play inside it, on its ticks."""

    @property
    @abstractmethod
    def max_pieces(self) -> int:
        """The most that a seat's progress can be."""

    @property
    @abstractmethod
    def wakes_at(self) -> int | None:
        """When the match wants a `Tick`."""

    @property
    @abstractmethod
    def timed_round(self) -> int | None:
        """The round in which calls are being timed, else None. After a None, stopwatches start from nothing."""

    @abstractmethod
    def is_shown_to(self, seats: Sequence[int]) -> bool:
        """Whether that device's view shows the timed round, so that its stopwatch starts."""

    @abstractmethod
    def is_building(self, seat: int, round: int, now_ms: int) -> bool:
        """Whether that seat is at work in that round, so that its progress is worth telling."""

    @abstractmethod
    def unfinished(self, seat: int, round: int, stack: str) -> Sequence[str]:
        """That stack's pieces, if that round's result is on show and the seat was still at work in it; else none."""

    @abstractmethod
    def bot_progress(self) -> Sequence[BotProgress]:
        """What the bots still at work show in this round, past and future, in order of time."""


@runtime_checkable
class Advising(Protocol):
    """What a turn-based match adds when it can give hints. Its game has the option `hints`."""

    def hint_job(self, seed: int) -> Job[Json]:
        """A job that advises `to_move`, and holds nothing that is hidden from it. Raises `Refused`."""


@runtime_checkable
class Coaching(Protocol):
    """What a game's `Rules` add when its records can be reviewed."""

    def review(self, record: Json, stand_in_steps: Collection[int]) -> Work[Json]:
        """Runs in a worker, and yields the share that is done. Stand-ins played the steps in `stand_in_steps`."""


@runtime_checkable
class Packed(Protocol):
    """What a game's `Rules` add when a table may bring its own pack.

    The option `pack` is null or the id of a stored pack. `check_pack` and `setup` get the pack itself in its place,
    and are called off the event loop.
    """

    @property
    def own_packs(self) -> Collection[str]:
        """The ids of the packs that come with the game, which are handed on as they are."""

    def check_pack(self, options: Json) -> None:
        """Raises `Refused` unless a game can be played with these options, whatever its number of players."""


@runtime_checkable
class Remembering(Protocol):
    """What a game's `Rules` add when a game learns something of each player, which a room keeps with the person.

    Each `known` is by seat: what earlier games left of that person, or None.
    """

    def carry_for(self, known: Sequence[Json | None]) -> Json: ...

    def learn(self, known: Sequence[Json | None], carry: Json) -> Sequence[Json | None]:
        """What is known of each after a game that ended with this carry."""


@runtime_checkable
class Tallying(Protocol):
    """What a game's `Rules` add when it has a score pad, so that a game played with the box can count in a room."""

    def tally(self, sheets: Sequence[Json]) -> Result:
        """From what each seat had at the end, which is not checked yet. Raises `Refused`."""


class BySeat(list[int]):
    """An option with a number for each seat, 0 where there is none. The numbers follow the seats when they move."""


class Rules(Protocol):
    """What a table knows of a game before it has a match."""

    @property
    def name(self) -> str: ...

    @property
    def players(self) -> range: ...

    @property
    def bots(self) -> Sequence[str]:
        """Levels from weakest to strongest; `normal` is always one."""

    @property
    def bot_styles(self) -> Sequence[str]:
        """Ways of playing that any of them may have. Such a bot is named `LEVEL:STYLE`."""
        return ()

    def has_bot(self, name: str) -> bool:
        level, _, style = name.partition(":")
        return name in self.bots or (level in self.bots and style in self.bot_styles)

    def check_bots(self, options: Json) -> None:
        """Raises `Refused` if no bot can play with these options."""
        return

    @property
    def light_bots(self) -> Sequence[str]:
        """Those of them that think far less in this process than they should."""
        return ()

    @property
    def has_turns(self) -> bool:
        """Whether its matches are `TurnBased`, so that it can be played slowly."""
        return True

    def options(self, given: Json) -> Json:
        """Checks options and fills in defaults. Raises `Refused("bad_options", …)`."""

    def setup(self, players: int, options: Json, seed: int, carry: Json) -> Json:
        """The head of the record: `format`, `game`, `rules`, `players`, `options`, `seed` and the game's own keys."""

    def open(self, setup: Json) -> TurnBased | Race:
        """A match that waits for `Start`, or for the replay of its steps."""

    def agrees(self, stored: Sequence[Json], replayed: Sequence[Json]) -> bool:
        """Whether a step's events tell of the same moves, chance and scores as its replay. The rest is for display."""

    def material(self, setup: Json) -> Json:
        """What pages need once and anyone may see, such as the faces of cards."""
