"""Who plays: what tells people apart, and whom a device stands for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import NamedTuple, get_args

from tablee.core.match import Refused
from tablee.tables.names import likeness
from tablee.tables.shapes import Character, Face, Hue


class Person(NamedTuple):
    name: str
    twin: int
    face: Face


People = Mapping[str, Person | None]  # a room's, by member; None for one who has left


class Actor(NamedTuple):
    """Whom a device stands for at a table, at this moment. By default, a spectator."""

    device: int | None = None  # if its token is one of the table's own
    members: frozenset[str] = frozenset()  # of the table's room
    steers: bool = False  # whether that room puts it in charge


def twins(names: Iterable[str]) -> Iterator[int]:
    """Which of their name each is, from 1, passing over a number that someone has typed after that name."""
    seen, keys = Counter[str](), [*map(likeness, names)]
    for key in keys:
        seen[key] += 1
        while seen[key] > 1 and f"{key}({seen[key]})" in keys:
            seen[key] += 1
        yield seen[key] if key else 1


def given_face(name: str, others: Iterable[Face | None], wish: Face | None = None) -> Face:
    """A character that nobody else has, and unless one is wished for, the rarest colour. A name has its favourites."""
    taken, chance = list(filter(None, others)), Random(likeness(name))
    characters, colours = ([*chance.sample(get_args(kind), len(get_args(kind)))] for kind in (Character, Hue))
    free = [each for each in characters if each not in {face["character"] for face in taken}]
    if wish is not None and wish["character"] in free:
        return wish
    return {"character": free[0], "colour": min(colours, key=[face["colour"] for face in taken].count)}


def chosen_face(face: Face, others: Iterable[Face | None]) -> Face:
    if any(other and other["character"] == face["character"] for other in others):
        raise Refused("face_taken", "Someone else has that character.")
    return face
