"""Who sits where at a table: everything but the game itself. No I/O."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from typing import Any, Self, get_args

from tablee.core.match import Match, Refused, Rules, TurnBased
from tablee.tables.people import Actor, People, given_face, twins
from tablee.tables.services import JsonCodec
from tablee.tables.shapes import Face, ResultInfo, SeatInfo, Status
from tablee.tables.store import Header

MAX_DEVICES = 200
MAX_SEATS_ON_A_SCREEN = 4
STAND_IN = "normal"


@dataclass(slots=True)
class Seat:
    """A person's seat has a `device`; its `bot`, if any, is standing in. A member's name and face are their room's."""

    name: str | None = None
    device: int | None = None
    bot: str | None = None
    resigned: bool = False
    link: str | None = None  # the digest of the key that moves this seat
    retry: str | None = None  # the digest of the secret with which it was taken or moved, to know a repeated request
    moved: int = 0  # the version at which it last went to another device
    member: str | None = None  # in a room
    face: Face | None = None
    also: list[int] = field(default_factory=list)  # its person's other devices
    link_shares: bool = False  # whether that key adds a device, rather than moves the seat
    defaults: bool = False  # in a slow game, its person leaves questions in others' turns to a default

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
    is_adopted: bool = False  # it was played before its room took it in, and outlives the room
    cancelled: bool = False
    turn_ends_ms: int | None = None  # of a long turn timer, in uptime; it is stored beside the rest

    @classmethod
    def loads(cls, json: JsonCodec, header: Header) -> Self:
        data = {**json.loads(header.state), "turn_ends_ms": header.turn_ends_ms}
        if data["status"] not in get_args(Status):
            raise ValueError("the status is unknown")
        seats = [Seat(**seat) for seat in data["seats"]]
        for seat in seats:
            if seat.name and not seat.face:  # it was stored before people had faces
                seat.face = given_face(seat.name, [each.face for each in seats])
        return cls(**{**data, "seats": seats})

    def dumps(self, json: JsonCodec) -> str:
        return json.dumps({key: value for key, value in asdict(self).items() if key != "turn_ends_ms"}).decode()

    def header(self, json: JsonCodec, table_id: str, game: str, code: str | None) -> Header:
        """Only a lobby keeps its short code, and only outside a room."""
        code = code if self.status == "lobby" and self.room is None else None
        return Header(table_id, game, self.status, code, self.dumps(json), self.room, self.turn_ends_ms)

    @property
    def is_slow(self) -> bool:
        """Its players come and go, so being absent costs them nothing."""
        return self.options.get("pace") == "slow"

    def is_left_to_default(self, match: Match[Any] | None) -> bool:
        """Whether the question that is open is one that its player chose not to be asked."""
        if not self.is_slow or not isinstance(match, TurnBased) or match.to_move is None or not match.is_aside:
            return False
        return self.seats[match.to_move].defaults and self.seats[match.to_move].is_played_by_person

    def bot_to_move(self, match: Match[Any] | None) -> str | None:
        """A stand-in waits when no person is left playing, so that nobody's game is finished in their absence."""
        if self.cancelled or not isinstance(match, TurnBased) or match.to_move is None:
            return None
        seat = self.seats[match.to_move]
        if seat.device is not None and not seat.resigned and not any(each.is_played_by_person for each in self.seats):
            return None
        return STAND_IN if self.is_left_to_default(match) else seat.bot

    def copy(self) -> Self:
        return deepcopy(self)

    def known_device(self, token_digests: Sequence[str]) -> int | None:
        """That of the first of these tokens that is one of the table's own."""
        return next((self.devices.index(each) for each in token_digests if each in self.devices), None)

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

    def seats_of(self, actor: Actor) -> list[int]:
        device, members, _ = actor
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.member in members or (device is not None and (device == seat.device or device in seat.also))
        ]

    def acts_as(self, device: int | None) -> set[int | None]:
        """A person's second device has the rights of their first, if they are that one's first player."""
        owners = {seat.device: seat for seat in reversed(self.seats)}
        return {device, *(first for first, seat in owners.items() if device in seat.also)} - {None}

    def is_host(self, actor: Actor) -> bool:
        return actor.steers if self.room is not None else self.host in self.acts_as(actor.device)

    def own_seat(self, actor: Actor, named: int | None) -> int:
        held = self.seats_of(actor)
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

    def require_known(self, actor: Actor) -> None:
        if actor.device is None and not actor.steers and not self.seats_of(actor):
            raise Refused("bad_token", "This table does not know that token.")

    def require_host(self, actor: Actor) -> None:
        if not self.is_host(actor):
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
        if self.cancelled:
            raise Refused("cancelled", "This game was cancelled.")

    def sit(self, device: int, name: str, wish: Face | None) -> int:
        self.require("lobby")
        number = next((number for number, seat in enumerate(self.seats) if seat.is_open), None)
        if number is None:
            raise Refused("table_full", "Every seat is taken.")
        self.seats[number] = Seat(name, device, face=given_face(name, [seat.face for seat in self.seats], wish))
        self.require_space(device)
        return number

    def require_space(self, device: int) -> None:
        if len(self.seats_of(Actor(device))) > MAX_SEATS_ON_A_SCREEN:
            raise Refused("screen_full", f"One screen holds {MAX_SEATS_ON_A_SCREEN} players at most.")

    def pass_host(self, old: int | None, new: int | None) -> None:
        """For a device that has given up its last seat."""
        if self.founder == old:
            self.founder = new
        if self.host == old:
            self.host = new

    def seat_infos(self, people: People) -> list[SeatInfo]:
        infos: list[SeatInfo] = []
        for seat, twin in zip(self.seats, twins(seat.name or "" for seat in self.seats), strict=True):
            name, twin, face = people.get(seat.member or "") or (seat.name, twin, seat.face)
            infos.append(
                {
                    "kind": "open" if seat.is_open else "bot" if seat.device is None else "person",
                    "name": name,
                    "twin": twin,
                    "face": face,
                    "bot": seat.bot,
                    "resigned": seat.resigned,
                    "host": seat.device is not None and seat.device == self.host and self.room is None,
                }
            )
        return infos

    def with_names(self, people: People) -> Self:
        """A copy in which members' names and faces are written out."""
        state = self.copy()
        for seat, info in zip(state.seats, self.seat_infos(people), strict=True):
            seat.name, seat.face = info["name"], info["face"]
        return state


def seats_from(rules: Rules, wanted: Sequence[str | int], current: Sequence[Seat] = ()) -> list[Seat]:
    """Seats from `open`, `bot:LEVEL`, `bot:LEVEL:STYLE`, or the number of a current seat that is kept."""
    if len(wanted) not in rules.players:
        raise Refused("bad_seats", f"This game takes {rules.players[0]} to {rules.players[-1]} seats.")
    seats = []
    for each in wanted:
        if isinstance(each, int):
            if not 0 <= each < len(current) or wanted.count(each) > 1:
                raise Refused("bad_seats", "A kept seat must be one of the table's, and named once.")
            seats.append(current[each])
        elif each == "open":
            seats.append(Seat())
        elif each.startswith("bot:") and rules.has_bot(name := each.removeprefix("bot:")):
            seats.append(Seat(bot=name))
        else:
            bots = ", ".join(f"bot:{level}" for level in rules.bots)
            styles = f" A level may be followed by :{', :'.join(rules.bot_styles)}." if rules.bot_styles else ""
            raise Refused("bad_seats", f"A seat must be one of: open, {bots}.{styles}")
    return seats
