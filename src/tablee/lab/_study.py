"""The settings of a balance study."""

from dataclasses import dataclass, field
from typing import Final

from tablee import huns
from tablee.huns.bots import LEVELS
from tablee.huns.rules.names import PLAYERS

_LIMITS: Final = {
    "players": PLAYERS,
    "games": range(1, 100_000_001),
    "seed": range(1 << 64),
    "iterations": range(1, 1_000_001),
    "experiments": range(101),
}


@dataclass(frozen=True)
class Study:
    """`games` are played freely, each followed by `experiments` card trials and as many strategy trials.

    `iterations` is the search of a `hard` bot for one decision. It is never a time, so the results are repeatable.
    """

    pack: huns.Pack = field(default_factory=huns.standard_pack)
    players: int = 3
    games: int = 2000
    seed: int = 0
    bot: str = "normal"
    iterations: int = 32
    experiments: int = 2

    def __post_init__(self) -> None:
        for name, allowed in _LIMITS.items():
            if (value := getattr(self, name)) not in allowed:
                raise ValueError(f"{name} must be from {allowed[0]} to {allowed[-1]:,}, not {value}")
        if self.bot not in LEVELS:
            raise ValueError(f"no bot level is named {self.bot!r:.60}; the levels are: {', '.join(LEVELS)}")
        huns.Game(self.players, 0, self.pack)  # refuses a pack that cannot be played
