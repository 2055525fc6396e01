"""Who is owed which alert at a table. No I/O."""

from collections.abc import Collection
from dataclasses import dataclass, field

from tablee.alerts.shapes import Kind
from tablee.tables.shapes import TableInfo

LEAST_WARNING_MS = 15_000


@dataclass(slots=True)
class Told:
    turn: str = ""
    of_turn: list[str] = field(default_factory=list)  # the kinds of alert that this turn has had
    started: list[int] = field(default_factory=list)  # the seats that know of the game
    minded: list[int] = field(default_factory=list)  # the seats that know that a bot is playing for them
    ended_ms: int | None = None


def until_warning_ms(table: TableInfo) -> int | None:
    """It comes with a quarter of the turn's time left, or up to half of a very short one's."""
    if table["turn_left_ms"] is None:
        return None
    allowed_ms: int = 1000 * table["options"]["turn_seconds"]
    return table["turn_left_ms"] - max(allowed_ms // 4, min(LEAST_WARNING_MS, allowed_ms // 2))


def minded(table: TableInfo) -> list[int]:
    return [at for at, it in enumerate(table["seats"]) if it["kind"] == "person" and it["bot"] and not it["resigned"]]


def owed(table: TableInfo, told: Told, mover: int | None, newcomers: Collection[int]) -> dict[int, Kind]:
    """By seat. `newcomers` were given their seats, and may not know."""
    if table["status"] == "over":
        seats = [at for at, seat in enumerate(table["seats"]) if not seat["resigned"]]
        return dict.fromkeys(seats if told.ended_ms is None else [], "end")
    news: dict[int, Kind] = {seat: "start" for seat in newcomers if seat not in told.started}
    news |= {seat: "minded" for seat in minded(table) if seat not in told.minded}
    if mover is not None:
        warning_ms = until_warning_ms(table)
        if warning_ms is not None and warning_ms <= 0 and "timer" not in told.of_turn:
            news[mover] = "timer"
        elif not told.of_turn:
            news[mover] = "turn"
    return news
