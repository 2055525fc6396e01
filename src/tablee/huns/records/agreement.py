"""Whether a stored step agrees with its replay. Events are for display and may grow, so only some facts count."""

from collections.abc import Sequence
from itertools import product
from typing import Final

from tablee.core.match import Json

# By type of event: what it bears witness to, and the keys that say so.
_FACTS: Final = {
    "die": ("moves", ("colour", "use")),
    "cubes": ("moves", ("colour", "count", "source.seat", "source.index", "target.at", "target.index", "target.card")),
    "wagon_taken": ("moves or chance outcomes", ("display", "wagon.symbol", "wagon.slots")),
    "keep": ("moves", ("card",)),
    "curse": ("moves", ("victim",)),
    "accept": ("moves", ("card",)),
    "flee": ("moves", ("card",)),
    "raid": ("moves", ("card",)),
    "resign": ("moves", ("seat",)),
    "round": ("chance outcomes", ("dice",)),
    "drawn": ("chance outcomes", ("cards",)),
    "wagon_shown": ("chance outcomes", ("wagon.symbol", "wagon.slots")),
    "score": ("scores", ("seat", "score.total")),
    "round_end": ("scores", ("scores",)),
    "over": ("scores", ("outcome.winners",)),
}


def disagreement(stored: object, replayed: Sequence[Json]) -> str | None:
    """Why a step's stored events are not those of its replay, or None if they agree.

    They must tell of the same moves and chance outcomes, and any score that they state must be the replay's.
    Either side may have keys, and other types of event, that the other lacks.
    """
    if stored == replayed:
        return None
    if not isinstance(stored, list) or not all(isinstance(event, dict) for event in stored):
        return "its events are not a list of objects"
    for kind, (facts, paths) in _FACTS.items():
        told, played = ([event for event in events if event.get("type") == kind] for events in (stored, replayed))
        if len(told) != len(played) and (told or facts != "scores"):
            return f"its {facts} differ from the replay's, which has {len(played)} '{kind}' events and not {len(told)}"
        for (one, other), path in product(zip(told, played, strict=False), paths):
            if _differ(one, other, path.split(".")):
                return f"its {facts} differ from the replay's, at '{path}' in its '{kind}' event"
    return None


def _differ(one: object, other: object, keys: list[str]) -> bool:
    for key in keys:
        if not (isinstance(one, dict) and isinstance(other, dict) and key in one and key in other):
            return False
        one, other = one[key], other[key]
    return one != other
