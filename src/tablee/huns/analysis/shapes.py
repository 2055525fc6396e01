"""What the replay and the analysis board receive."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from tablee.huns.events.shapes import Event
from tablee.huns.views.shapes import Material, View


class Line(TypedDict):
    """A game up to some step, or a variation on it, which the page sends with each question about it."""

    players: int
    lead: int
    opening: NotRequired[dict[str, Any]]
    pack: dict[str, Any]
    bots: list[str | None]
    actions: list[dict[str, Any]]  # of each step, as in a record


class Recording(TypedDict):
    """A record, checked and ready to show."""

    material: Material
    names: list[str | None]  # by seat; users' text
    bots: list[str | None]
    steps: list[list[Event]]  # the stored events of each step, drawn cards included
    line: Line


class Continuation(TypedDict):
    """A line's next step, if one was asked for, and the position that it leads to."""

    action: dict[str, Any] | None
    events: list[Event]
    view: View
    legal: list[str]


class Position(TypedDict):
    """All that a table needs to put one decision to its seat."""

    material: Material
    seat: int
    events: list[Event]  # they lay the board as it stands
    view: View
    legal: list[str]
