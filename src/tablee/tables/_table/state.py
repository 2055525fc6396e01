"""Who sits where at a table: everything but the game itself. No I/O."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from typing import Any, Self, get_args

from tablee.core.match import Refused, Rules
from tablee.tables.names import likeness
from tablee.tables.services import JsonCodec
from tablee.tables.shapes import ResultInfo, SeatInfo, Status
from tablee.tables.store import Header, Outcome

MAX_DEVICES = 200
MAX_SEATS_ON_A_SCREEN = 4
STAND_IN = "normal"


@dataclass(slots=True)
class Seat:
    """A person's seat has a `device`; its `bot`, if any, is standing in."""

    name: str | None = None
    device: int | None = None
    bot: str | None = None
    resigned: bool = False
    link: str | None = None  # the digest of the key that moves this seat
    retry: str | None = None  # the digest of the secret with which it was taken or moved, to know a repeated request
    moved: int = 0  # the version at which it last went to another device
    member: str | None = None  # in a room

    @property
    def is_open(self) -> bool:
        return self.device is None and self.bot is None

    @property
    def is_played_by_person(self) -> bool:
        return self.device is not None and self.bot is None


@dataclass(slots=True)
class TableState:
    """A device is an index into `devices`, which holds the digests of their tokens."""

    seats: list[Seat]
    options: dict[str, Any]
    status: Status = "lobby"
    devices: list[str] = field(default_factory=list)
    host: int | None = None
    founder: int | None = None  # takes the host's place back on returning
    result: ResultInfo | None = None
    carry: dict[str, Any] = field(default_factory=dict)
    rematch: str | None = None
    starts_itself: bool = False  # once everyone is there
    earlier: list[str] = field(default_factory=list)
    room: str | None = None
    turn_ends_ms: int | None = None  # of a long turn timer, in uptime; it is stored beside the rest

    @classmethod
    def loads(cls, json: JsonCodec, header: Header) -> Self:
        data = {**json.loads(header.state), "turn_ends_ms": header.turn_ends_ms}
        if data["status"] not in get_args(Status):
            raise ValueError("the status is unknown")
        return cls(**{**data, "seats": [Seat(**seat) for seat in data["seats"]]})

    def dumps(self, json: JsonCodec) -> str:
        return json.dumps({key: value for key, value in asdict(self).items() if key != "turn_ends_ms"}).decode()

    def header(self, json: JsonCodec, table_id: str, game: str, code: str | None) -> Header:
        """Only a lobby keeps its short code, and only outside a room."""
        code = code if self.status == "lobby" and self.room is None else None
        return Header(table_id, game, self.status, code, self.dumps(json), self.room, self.turn_ends_ms)

    def outcome(self) -> Outcome | None:
        """What its room keeps of a finished game."""
        if self.room is None or self.result is None:
            return None
        return {
            **self.result,
            "members": [seat.member for seat in self.seats],
            "bots": [seat.bot if seat.device is None else None for seat in self.seats],
            "resigned": [number for number, seat in enumerate(self.seats) if seat.resigned],
            "carry": self.carry,
        }

    def copy(self) -> Self:
        return deepcopy(self)

    def device_of(self, token_digest: str) -> int:
        if token_digest not in self.devices:
            raise Refused("bad_token", "This table does not know that token.")
        return self.devices.index(token_digest)

    def add_device(self, token_digest: str, *, watching: bool) -> int:
        # Watchers fill half of the list at most, so they cannot keep a player out.
        if len(self.devices) >= (MAX_DEVICES // 2 if watching else MAX_DEVICES):
            raise Refused("too_many_devices", "Too many devices have joined this table.")
        self.devices.append(token_digest)
        return len(self.devices) - 1

    def seats_of(self, device: int | None) -> list[int]:
        return [] if device is None else [number for number, seat in enumerate(self.seats) if seat.device == device]

    def own_seat(self, device: int | None, named: int | None) -> int:
        held = self.seats_of(device)
        if not held:
            raise Refused("spectator", "A spectator cannot act.")
        if named is None and len(held) > 1:
            raise Refused("seat_needed", "This device holds several seats: name one.")
        if named is not None and named not in held:
            raise Refused("not_your_seat", "This device does not hold that seat.")
        return held[0] if named is None else named

    def person(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats) or self.seats[number].device is None:
            raise Refused("bad_seat", "No person holds that seat.")
        return self.seats[number]

    def require_host(self, device: int | None) -> None:
        if device is None or device != self.host:
            raise Refused("not_host", "Only the host can do that.")

    def require(self, status: Status) -> None:
        if self.status == status:
            return
        if self.status == "lobby":
            raise Refused("not_started", "The game has not started.")
        if self.status == "over":
            raise Refused("game_over", "The game is over.")
        raise Refused("started", "The game is under way.")

    def require_no_room(self) -> None:
        if self.room is not None:
            raise Refused("in_room", "This table belongs to a room, which decides who sits here.")

    def require_no_secrets(self) -> None:
        if self.status != "over":
            raise Refused("not_over", "That would show the game's secrets, so it waits until the game is over.")

    def sit(self, device: int, name: str) -> int:
        self.require("lobby")
        number = next((number for number, seat in enumerate(self.seats) if seat.is_open), None)
        if number is None:
            raise Refused("table_full", "Every seat is taken.")
        self.seats[number] = Seat(name)
        self.give(number, device)
        return number

    def give(self, number: int, device: int) -> None:
        self.seats[number].device = device
        if len(self.seats_of(device)) > MAX_SEATS_ON_A_SCREEN:
            raise Refused("screen_full", f"One screen holds {MAX_SEATS_ON_A_SCREEN} players at most.")

    def pass_host(self, old: int | None, new: int | None) -> None:
        """For a device that has given up its last seat."""
        if self.founder == old:
            self.founder = new
        if self.host == old:
            self.host = new

    def seat_infos(self) -> list[SeatInfo]:
        seen: Counter[str] = Counter()
        infos: list[SeatInfo] = []
        for seat in self.seats:
            key = likeness(seat.name or "")
            seen[key] += 1
            infos.append(
                {
                    "kind": "open" if seat.is_open else "bot" if seat.device is None else "person",
                    "name": seat.name,
                    "twin": seen[key] if key else 1,
                    "bot": seat.bot,
                    "resigned": seat.resigned,
                    "host": seat.device is not None and seat.device == self.host,
                }
            )
        return infos


def seats_from(rules: Rules, wanted: Sequence[str | int], current: Sequence[Seat] = ()) -> list[Seat]:
    """Seats from `open`, `bot:LEVEL`, or the number of a current seat that is kept."""
    if len(wanted) not in rules.players:
        raise Refused("bad_seats", f"This game takes {rules.players[0]} to {rules.players[-1]} seats.")
    bots = {f"bot:{level}": level for level in rules.bots}
    seats = []
    for each in wanted:
        if isinstance(each, int):
            if not 0 <= each < len(current) or wanted.count(each) > 1:
                raise Refused("bad_seats", "A kept seat must be one of the table's, and named once.")
            seats.append(current[each])
        elif each == "open" or each in bots:
            seats.append(Seat(bot=bots.get(each)))
        else:
            raise Refused("bad_seats", f"A seat must be one of: open, {', '.join(bots)}.")
    return seats
