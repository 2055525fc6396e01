"""What the tutorial's page receives."""

from typing import Literal

from typing_extensions import TypedDict

from tablee.huns.events.shapes import Event
from tablee.huns.views.shapes import Material, View

Lesson = Literal[
    "plunder",
    "loaded",
    "equipment",
    "keep",
    "equipped",
    "flee",
    "bonus",
    "load",
    "dispatch",
    "wagon",
    "round",
    "mercenary",
    "unpaid",
    "pay",
    "fill",
    "paid",
    "treasure",
    "goal",
    "raid",
    "activate",
    "symbols",
    "met",
    "curse",
    "ending",
]


class Scene(TypedDict):
    """One of the learner's decisions. The last scene is the finished game, and has no lesson or move."""

    events: list[Event]  # since the scene before
    view: View
    legal: list[str]
    lesson: Lesson | None
    move: str | None  # the one that leads to the next scene


class Tutorial(TypedDict):
    material: Material
    scenes: list[Scene]
