"""A room's past games: a page of them, and all of them or the standings as CSV."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Literal

from tablee.core.cells import as_text, sheet_of
from tablee.core.i18n import Language, Translator
from tablee.rooms._room import Room
from tablee.rooms.shapes import Past, PastGame, RoomInfo

PAGE = 100

Sheet = Literal["standings", "games"]


async def past(room: Room, game: str | None, before: int | None) -> Past:
    await room.refresh()
    earlier = room.ledger.past[: None if before is None else max(0, before - 1)]
    found = [each for each in reversed(earlier) if game in (None, each["game"])]
    kept = await room.tables.summaries([each["table"] for each in found[:PAGE]])
    return {"games": found[:PAGE], "kept": [each["id"] for each in kept], "more": len(found) > PAGE}


async def as_csv(room: Room, sheet: Sheet, language: Language) -> bytes:
    await room.refresh()
    say = Translator(__package__, language)
    names = {id: it.name + f" ({it.twin})" * (it.twin > 1) for id, it in room.people.items() if it}
    names = {id: as_text(name) for id, name in names.items()}
    rows = _standings(room.info(), names, say) if sheet == "standings" else _games(room.ledger.past[:], names, say)
    return await room.tables.workload.in_thread(partial(sheet_of, rows, say("separator")))


def _standings(info: RoomInfo, names: Mapping[str, str], say: Translator) -> Iterator[Sequence[str | int]]:
    yield [say(column) for column in ("game", "period", "name", "played", "wins", "rating", "change")]
    periods = {say("all-time"): info["standings"]}
    if evening := info["evening"]:
        periods[say("evening")] = evening["standings"]
    for period, standings in periods.items():
        for game, lines in standings.items():
            for it in lines:
                yield [game, period, names[it["member"]], it["played"], it["wins"], it["rating"], it["change"]]


def _games(
    games: Iterable[PastGame], names: Mapping[str, str], say: Translator
) -> Iterator[Sequence[str | int | None]]:
    yield [say(it) for it in ("number", "date", "game", "name", "bot", "score", "won", "resigned", "rating", "change")]
    for game in (each for each in games if not each["voided"]):
        date = f"{datetime.fromtimestamp(game['at_ms'] / 1000, UTC):%Y-%m-%d %H:%M}"
        for it in game["seats"]:
            who, flags = (
                [names.get(it["member"] or ""), say("stand-in") if it["minded"] else it["bot"]],
                [int(it["won"]), int(it["resigned"])],
            )
            yield [game["number"], date, game["game"], *who, it["score"], *flags, it["rating"], it["change"]]
