"""Whether a stored step agrees with its replay. Events are for display and may grow, so only some facts count."""

from collections.abc import Mapping, Sequence
from itertools import product

from tablee.core.match import Json

# By type of event: what it bears witness to, and the keys that say so. A dot goes into an object, or each in a list.
Facts = Mapping[str, tuple[str, Sequence[str]]]


def disagreement_on(checked: Facts, stored: object, replayed: Sequence[Json]) -> str | None:
    """Why a step's stored events are not those of its replay, or None if they agree.

    They must tell of the same moves and chance outcomes, and any score that they state must be the replay's.
    Either side may have keys, and other types of event, that the other lacks.
    """
    if stored == replayed:
        return None
    if not isinstance(stored, list) or not all(isinstance(event, dict) for event in stored):
        return "its events are not a list of objects"
    for kind, (facts, paths) in checked.items():
        told, played = ([event for event in events if event.get("type") == kind] for events in (stored, replayed))
        if len(told) != len(played) and (told or facts != "scores"):
            return f"its {facts} differ from the replay's, which has {len(played)} '{kind}' events and not {len(told)}"
        for (one, other), path in product(zip(told, played, strict=False), paths):
            if _differ(one, other, path.split(".")):
                return f"its {facts} differ from the replay's, at '{path}' in its '{kind}' event"
    return None


def _differ(one: object, other: object, keys: list[str]) -> bool:
    if not keys:
        return one != other
    if isinstance(one, list) and isinstance(other, list):
        return len(one) != len(other) or any(_differ(*pair, keys) for pair in zip(one, other, strict=True))
    if isinstance(one, dict) and isinstance(other, dict) and keys[0] in one and keys[0] in other:
        return _differ(one[keys[0]], other[keys[0]], keys[1:])
    return False
