"""Games that were played with the real box. Each is a result like any other, under the id of a table that never was."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from tablee.core.match import Json, Refused, Rules, Tallying
from tablee.rooms._room import Room, no_room
from tablee.rooms._room_state import RoomState
from tablee.rooms.dealing import MAX_GAMES
from tablee.rooms.members import MEMBER_LETTERS
from tablee.rooms.shapes import PastGame
from tablee.tables.failures import using_storage
from tablee.tables.services import Services
from tablee.tables.shapes import Face
from tablee.tables.store import Conflict, Outcome, RoomResult
from tablee.tables.tokens import digest, new_id, new_token
from tablee.tables.work.workload import busy

ATTEMPTS = 8  # while others change the room


def add_member(
    state: RoomState, services: Services, token: str, name: str, wish: Face | None, retry: str | None
) -> str:
    """Someone with no device. If they get one, they ask to be let in as themselves."""
    state.require_host(token)
    id = new_id(Random(digest(new_token(services.secrets, retry))), MEMBER_LETTERS)
    if id not in state.people():
        state.add(id, services.clean_name(name), wish, services.clock.now_ms())
    return state.member(id).id


async def enter(
    room: Room,
    token: str,
    game: str,
    members: Sequence[str],
    sheets: Sequence[Json],
    count_result: Callable[[], object],
    retry: str | None,
) -> PastGame:
    """`sheets` follow the order of `members`. `count_result` may refuse one more."""
    services = room.services
    room.state.require_dealer(token)
    outcome = _outcome(room.tables.rules_of(game), members, sheets)
    secret, body = new_token(services.secrets, retry), services.json.dumps(outcome).decode()
    for _ in range(ATTEMPTS):
        # The version is read before the results, and raised with this one: of two equal requests, only one is stored.
        with using_storage():
            stored = await room.store.find(room.key)
        if stored is None:
            raise no_room()
        await room.refresh()
        room.state.require_dealer(token)
        id, earlier = _place(room, secret, outcome)
        if earlier:
            return earlier
        if len({room.state.member(each).id for each in members}) < len(members):
            raise Refused("bad_seats", "A member can have only one of the sheets.")
        if len(room.ledger.past) >= MAX_GAMES:
            raise Refused("too_many_games", f"A room holds {MAX_GAMES} games at most. Open a new room.")
        count_result()
        result = RoomResult(id, room.key, game, services.clock.date_ms(), body)
        with using_storage(), suppress(Conflict):
            await room.store.receive(stored._replace(version=stored.version + 1, at_ms=result.at_ms), [], [result])
    raise busy()


def _outcome(rules: Rules, members: Sequence[str], sheets: Sequence[Json]) -> Outcome:
    if not isinstance(rules, Tallying):
        raise Refused("bad_request", "This game has no score pad.")
    if len(members) not in rules.players or len(sheets) != len(members):
        least, most = rules.players[0], rules.players[-1]
        raise Refused("bad_seats", f"This game needs {least} to {most} members, with one sheet each.")
    result = rules.tally(sheets)
    return Outcome(
        scores=list(result.scores),
        winners=list(result.winners),
        members=list(members),
        bots=[None] * len(members),
        resigned=[],
        carry=dict(result.carry),
    )


def _place(room: Room, secret: str, outcome: Outcome) -> tuple[str, PastGame | None]:
    """Its id, and itself if it is stored already. One secret may bring another result once the last has been voided."""
    past, ids = {each["table"]: each for each in room.ledger.past}, Random(digest(f"{room.key} {secret}"))
    seats = [
        (room.state.now_called(id or ""), score)
        for id, score in zip(outcome["members"], outcome["scores"], strict=True)
    ]
    while earlier := past.get(id := new_id(ids)):
        if [(seat["member"], seat["score"]) for seat in earlier["seats"]] == seats:
            break
        if not earlier["voided"]:
            raise Refused("already_counted", "This game is already counted, with another result. Void that one first.")
    return id, earlier
