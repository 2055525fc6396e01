"""What a table of Huns is set up with."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class Options(TypedDict):
    hints: bool | None  # None: only where one person plays against bots
    lead: NotRequired[Literal["first", "lot"]]  # drawn by lot, the lead passes on at each rematch


class Par(TypedDict):
    """What there is to beat in a daily deal."""

    points: int
