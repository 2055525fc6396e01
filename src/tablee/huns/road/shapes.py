"""What the road's page receives, and what it opens a table with."""

from typing import Annotated, Literal

from annotated_types import Ge, Le, MaxLen
from typing_extensions import TypedDict

RoadSeed = Annotated[int, Ge(0), Le(2**32 - 1)]

Twist = Literal[
    "heirloom", "light", "lean", "scarce", "raiders", "escort", "cursed", "plague", "crowd", "feud", "ahead", "hoard",
    "guard", "wrath",
]  # fmt: skip


class RoadStage(TypedDict):
    twist: Twist
    twist_cards: list[str]  # those that the twist puts in a camp
    new_cards: list[str]  # those that no earlier stage has
    rivals: list[str]  # bots, for the seats after the traveller's


class RoadGame(TypedDict):
    """A table's option `road`. The traveller has the first seat."""

    seed: RoadSeed  # of the run: it settles the twists and the order of the cards, but not the dice
    stage: Annotated[int, Ge(0), Le(6)]
    card: Annotated[str, MaxLen(60)] | None  # kept from the stage before
    help: Annotated[int, Ge(0), Le(3)]  # wagons of head start, which losses earn
