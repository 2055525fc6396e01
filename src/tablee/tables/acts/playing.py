"""What people may do in a game. Each function runs inside `Table.change` and raises `Refused`."""

from tablee.core.match import Buzz, Call, Move, Pass, Pause, Race, Ready, Refused, Resign, Rule, Start
from tablee.tables._table.state import STAND_IN
from tablee.tables._table.table import Table
from tablee.tables.people import Actor

SEED_BITS = 64


async def start(table: Table, actor: Actor) -> None:
    table.state.require_host(actor)
    await begin(table)


async def begin(table: Table) -> None:
    state = table.state.copy()
    state.require("lobby")
    if any(seat.is_open for seat in state.seats):
        raise Refused("seats_open", "A seat is still open. Wait for a player, give it to a bot or remove it.")
    state.status = "playing"
    setup = await table.packs.setup(
        table.rules, len(state.seats), state.options, table.seeds.getrandbits(SEED_BITS), state.carry
    )
    await table.act(Start(), state, {"setup": setup})


async def move(table: Table, actor: Actor, seat: int | None, version: int, name: str) -> None:
    seat = acting_seat(table, actor, seat)
    require_current(table, version)
    if table.race is not None:
        raise Refused("illegal_move", "A race has no moves: send a call with your stack.")
    await table.act(Move(seat, name))


async def call(
    table: Table, actor: Actor, seat: int | None, round: int, stack: str, elapsed_ms: float, received_ms: int
) -> None:
    seat = acting_seat(table, actor, seat)
    _race(table)
    await table.act(Call(seat, round, stack, elapsed_ms, table.stopwatches.observed_ms(seat, round, received_ms)))


async def buzz(table: Table, actor: Actor, seat: int | None, round: int, elapsed_ms: float, received_ms: int) -> None:
    seat = acting_seat(table, actor, seat)
    _race(table)
    await table.act(Buzz(seat, round, elapsed_ms, table.stopwatches.observed_ms(seat, round, received_ms)))


async def rule(table: Table, actor: Actor, round: int, right: bool, check: int | None) -> None:
    _require_seat_or_host(table, actor)
    _race(table)
    await table.act(Rule(round, right, check))


async def pass_round(table: Table, actor: Actor, seat: int | None, round: int) -> None:
    seat = acting_seat(table, actor, seat)
    _race(table)
    await table.act(Pass(seat, round))


async def be_ready(table: Table, actor: Actor, seat: int | None, round: int) -> None:
    held = table.state.seats_of(actor)
    seats = held if held and seat is None else [table.state.own_seat(actor, seat)]
    _race(table)
    await table.act(Ready(seats, round))


async def go_on(table: Table, actor: Actor, round: int) -> None:
    """For when someone has walked away from a screen that stays connected."""
    _require_right_to_pause(table, actor)
    _race(table)
    await table.act(Ready(range(len(table.state.seats)), round))


def show_progress(table: Table, actor: Actor, seat: int | None, round: int, pieces: int) -> None:
    """Needs no lock, as it saves nothing. Progress that crossed the end of its round is dropped."""
    seat = table.state.own_seat(actor, seat)
    if table.state.status == "over":
        return
    race = _race(table)
    if pieces > race.max_pieces:
        raise Refused("bad_message", f"pieces: it must be at most {race.max_pieces}")
    if race.is_building(seat, round, table.now_ms()) and table.state.seats[seat].bot is None:
        table.progress.note(round, seat, pieces)
        table.peers.tell(table.id, {"progress": [round, seat, pieces]})
        table.changed.set()


def show_unfinished(table: Table, actor: Actor, seat: int | None, round: int, stack: str) -> None:
    """It is not saved, and is dropped unless that round's result is on show. The game may have ended with it."""
    seat = table.state.own_seat(actor, seat)
    if isinstance(table.match, Race) and (drops := table.match.unfinished(seat, round, stack)):
        table.progress.reveal(round, seat, drops)
        table.peers.tell(table.id, {"unfinished": [round, seat, drops]})


async def pause(table: Table, actor: Actor, paused: bool) -> None:
    _require_right_to_pause(table, actor)
    _race(table)
    await table.act(Pause(paused))


def _require_right_to_pause(table: Table, actor: Actor) -> None:
    if table.state.room is not None:
        table.state.require_host(actor)
    _require_seat_or_host(table, actor)


def _require_seat_or_host(table: Table, actor: Actor) -> None:
    if not table.state.seats_of(actor) and not table.state.is_host(actor):
        raise Refused("spectator", "A spectator cannot act.")


async def resign(table: Table, actor: Actor, seat: int | None) -> None:
    await give_up(table, table.state.own_seat(actor, seat))


async def give_up(table: Table, seat: int) -> None:
    """The game ends when one seat is left, or no person; else it goes on without the one who resigned."""
    state = table.state.copy()
    state.require("playing")
    if state.seats[seat].resigned:
        raise Refused("resigned", "This seat has resigned.")
    state.seats[seat].resigned, state.seats[seat].bot = True, STAND_IN
    left = [each for each in state.seats if not each.resigned]
    ends_game = len(left) < 2 or all(each.device is None for each in left)
    await table.act(Resign(seat, ends_game), state, {"notice": {"kind": "resigned", "seat": seat}})


def require_current(table: Table, version: int) -> None:
    """Entries that leave the game as it was, such as a change of host, make nothing stale."""
    if not table.history.game_version <= version <= table.history.version:
        raise Refused("stale", f"That answers another version of the table, now at {table.history.version}.")


def _race(table: Table) -> Race:
    table.state.require("playing")
    if table.race is None:
        raise Refused("illegal_move", "That can only be done in a race.")
    return table.race


def acting_seat(table: Table, actor: Actor, named: int | None) -> int:
    seat = table.state.own_seat(actor, named)
    table.state.require("playing")
    if table.state.seats[seat].resigned:
        raise Refused("resigned", "This seat has resigned.")
    if table.state.seats[seat].bot is not None:
        raise Refused("seat_with_bot", "A bot is minding this seat. Take it back first.")
    return seat
