"""A room as a file holds it, and the checks that it passes before any of it is stored. No I/O."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, cast

from annotated_types import MaxLen
from typing_extensions import TypedDict

from tablee.core.checks import checked
from tablee.core.match import Refused, Rules
from tablee.core.work import OutOfTime, Work
from tablee.rooms import own_packs
from tablee.rooms._decisions import MAX_DECIDED
from tablee.rooms._ledger import Ledger
from tablee.rooms._room_state import MAX_MEMBERS, MAX_TOKENS, RoomState
from tablee.rooms.assignments import MAX_SIZE, require_space
from tablee.rooms.dealing import MAX_GAMES, MAX_LISTED, MAX_SLOW
from tablee.tables.arrivals import Date, SavedTable, SoundTable, shallow, sound_table
from tablee.tables.services import JsonCodec
from tablee.tables.store import Outcome, RoomResult
from tablee.tables.tokens import is_id

MAX_NAME = 400  # code points, before a name's own rules are applied
_PLAIN_CAUSES = ("bad_message", "room_full", "too_deep", "too_large")


class _Declared(TypedDict):
    format: Literal["tablee-room"]
    version: Literal[1]
    games: list[Any]


class _SavedResult(TypedDict):
    table_id: str
    game: str
    at_ms: Date
    body: Annotated[str, MaxLen(20_000)]


class _SavedRoom(TypedDict):
    key: str
    state: Annotated[str, MaxLen(500_000 + MAX_SIZE + 2 * own_packs.MAX_SIZE)]
    held: NotRequired[Annotated[list[str], MaxLen(MAX_MEMBERS)]]
    is_quiet: NotRequired[bool]
    results: Annotated[list[_SavedResult], MaxLen(MAX_GAMES + MAX_LISTED + MAX_SLOW)]
    games: list[SavedTable]


class SoundRoom(NamedTuple):
    key: str
    state: RoomState
    held: list[str]  # the members that the saving device held
    results: list[RoomResult]
    tables: list[SoundTable]
    is_quiet: bool  # a host had turned talk off


class Codec(NamedTuple):
    """A `JsonCodec` that can be handed to a worker."""

    dumps: Callable[[Any], bytes]
    loads: Callable[[str | bytes], Any]


def unsound(cause: str) -> Refused:
    return Refused("bad_message", f"This is not a sound room file: {cause}.")


def sound_room(codec: Codec, games: Mapping[str, Rules], file: bytes, most_tables: int) -> Work[SoundRoom]:
    """A worker's job. Raises `Refused`, which names the part at fault."""
    json, part = cast(JsonCodec, codec), "its JSON"
    try:
        content = json.loads(file)
        if len(checked(_Declared, content)["games"]) > most_tables:
            raise Refused("too_large", f"A room comes with the moves of {most_tables} games at most.")
        saved = checked(_SavedRoom, shallow(content))
        key, part = saved["key"], "its state"
        state = _sound_state(json, games, key, saved["state"])

        results, ledger = [RoomResult(**each, room_key=key) for each in saved["results"]], Ledger(games, state)
        for number, result in enumerate(results):
            part, outcome = f"results[{number}]", checked(Outcome, shallow(json.loads(result.body)))
            _require(is_id(result.table_id) and len(outcome["members"]) in games[result.game].players)
            ledger.add(result, outcome)
            yield None

        tables = []
        for number, each in enumerate(saved["games"]):
            part = f"games[{number}]"
            tables.append(table := (yield from sound_table(json, games, each)))
            _require(table.state.room == key and all(len(seat.name or "") <= MAX_NAME for seat in table.state.seats))
        part = "its list of games"
        _require(len({it.id for it in tables}) == len(tables) and len({it.table_id for it in results}) == len(results))
    except Exception as error:  # a file may hold anything
        if isinstance(error, OutOfTime) or (isinstance(error, Refused) and error.code in _PLAIN_CAUSES):
            raise
        raise unsound(f"{part} cannot be read") from None
    # A file that names none is from a time when a room's members all shared one device.
    held = saved.get("held", [*state.hosts, *(each.id for each in state.members)])
    return SoundRoom(key, state, held, results, tables, saved.get("is_quiet", False))


def _sound_state(json: JsonCodec, games: Mapping[str, Rules], key: str, text: str) -> RoomState:
    if len(shallow(json.loads(text))["members"]) > MAX_MEMBERS:
        raise Refused("room_full", f"A room has {MAX_MEMBERS} members at most.")
    state = checked(RoomState, json.loads(RoomState.loads(json, text).dumps(json)))
    ids = [each.id for each in state.members]
    everyone = [*ids, *state.gone, *state.merged]
    _require(is_id(key) and is_id(state.link) and key != state.link and len(state.name) <= MAX_NAME)
    _require(len(set(everyone)) == len(everyone) and set(state.merged.values()) <= {*ids, *state.gone})
    _require(set(state.hosts) <= set(ids) and bool(state.hosts) == bool(ids))
    _require(all(len(each.name) <= MAX_NAME and len(each.secrets) <= MAX_TOKENS for each in state.members))
    _require(len(state.tables) <= MAX_LISTED + MAX_SLOW and all(each.game in games for each in state.tables))
    _require(0 <= state.deals < 2**31 and len(state.decided) <= MAX_DECIDED)
    checked(dict[str, Date], state.decided)
    require_space(given := state.assignments)
    _require(len({each.id for each in given}) == len(given) and all(each.work.keys() <= set(ids) for each in given))
    _require(all(each.game in games and checked(Date, each.given_ms) >= 0 for each in given))
    for game, pack in state.packs.items():
        own_packs.require_space(pack)
        _require(game in games and len({each.id for each in pack.cards}) == len(pack.cards))
        for date_ms in (pack.chosen_ms, *(ms for each in pack.cards for ms in (each.made_ms, each.changed_ms))):
            checked(Date, date_ms)
    return state


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError
