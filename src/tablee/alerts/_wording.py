"""What an alert says. It is built from what any onlooker sees."""

from tablee.alerts.shapes import Kind, Shown
from tablee.core.i18n import Language, Translator
from tablee.games import GAMES
from tablee.tables.shapes import SeatInfo, TableInfo
from tablee.tables.tokens import digest

NAME_LENGTH = 48  # in code points, so that an alert stays under the 4,096 bytes that every service takes


def shown(table: TableInfo, kind: Kind, seat: int, language: Language, nudger: int | None) -> Shown:
    say, names = Translator("tablee.alerts", language), [*map(_name, table["seats"])]
    winners = [names[at] or say("bot") for at in (table["result"]["winners"] if table["result"] else [])]
    minutes = round((table["turn_left_ms"] or 0) / 60_000)
    body = say(
        "cancelled" if table["cancelled"] else kind,
        name=names[seat],
        other="" if nudger is None else names[nudger],
        unit="hours" if minutes >= 120 else "minutes" if minutes else "seconds",
        left=round(minutes / 60) if minutes >= 120 else minutes,
        count=len(winners),
        winners=", ".join(winners[:4]),
    )
    game = next((each.title for each in GAMES if each.name == table["game"]), "") or table["game"]
    others = ", ".join([name for at, name in enumerate(names) if name and at != seat][:3])
    return {
        "kind": kind,
        "title": f"{game} · {others}" if others else game,
        "body": body,
        "language": language,
        "tag": digest(f"alerts {table['id']}")[:32],  # the service reads it, and the id is an invitation
        "url": f"t/{table['id']}",
    }


def _name(seat: SeatInfo) -> str:
    name = (seat["name"] or "")[:NAME_LENGTH]
    return f"{name} ({seat['twin']})" if name and seat["twin"] > 1 else name
