"""A designer's pack, as the file that they would upload."""

from tablee.huns import Pack, pack_bytes

LONG_NAME = "W" * 60
LONG_TEXT = ("Each opponent sings a song of the steppe, then gives you a cube. " * 7)[:400].strip()
BUSY = ", ".join(f"gain {n % 3 + 1} {colour}" for n, colour in enumerate(["blue", "red", "green", "yellow"] * 2))

CARDS = [
    {"id": "bold", "deck": "equipment", "en": "<b>", "copies": 4, "trigger": "always", "effects": "no-theft"},
    {"id": "sum", "deck": "raid", "en": "=1+1", "copies": 4, "effects": "gain 2/3/3 blue"},
    {"id": "long", "deck": "raid", "en": LONG_NAME, "copies": 2, "effects": BUSY},
    {"id": "late", "deck": "raid", "en": "Latecomer", "fr": "Retardataire", "players": 3, "effects": "gain 1 red"},
    {"id": "song", "deck": "raid", "en": "Song of the steppe " + "and more " * 4, "text_en": LONG_TEXT},
    {"id": "guard", "deck": "mercenary", "fr": "Garde", "copies": 4, "slots": 2, "effects": "no-theft"},
    {"id": "mud", "deck": "curse", "en": "Mud", "copies": 4, "slots": 3, "effects": "no-raids"},
    {"id": "hoard", "deck": "treasure", "en": "Hoard", "copies": 4, "condition": "at-least 1 mercenaries"},
]
WAGONS = [{"symbol": "bow", "slots": "2 blue, 1 red", "copies": 20}]


def designed(format="csv", name="<i>Mine</i>"):
    return pack_bytes(Pack({"name": name, "cards": CARDS, "wagons": WAGONS}), format)


def upload(server, content, name="mine.csv", **query):
    return server.http.post(f"{server.url}/api/huns/packs", params={"name": name, **query}, content=content)
