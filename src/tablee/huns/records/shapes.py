"""What a record's head may say of the set-up."""

from typing import Annotated, NotRequired

from annotated_types import Ge, Le, MaxLen
from typing_extensions import TypedDict

from tablee.huns.rules.names import Colour, Symbol


class OpeningCamp(TypedDict):
    cards: NotRequired[Annotated[list[Annotated[str, MaxLen(64)]], MaxLen(10)]]  # ids; each leaves its deck
    dispatched: NotRequired[Annotated[list[Symbol], MaxLen(10)]]  # wagons that score, and bring no cubes


class Opening(TypedDict):
    """How a game's set-up differs from the rules'."""

    camps: Annotated[list[OpeningCamp], MaxLen(4)]  # one for each seat
    reserve: NotRequired[dict[Colour, Annotated[int, Ge(1), Le(20)]]]  # a colour that is left out is as usual
