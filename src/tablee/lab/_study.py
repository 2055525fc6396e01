"""The settings of a balance study."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from tablee import huns
from tablee.huns.engine import BOT_NAMES, PLAYERS

_LIMITS: Final = {
    "players": PLAYERS,
    "games": range(1, 100_000_001),
    "seed": range(1 << 64),
    "iterations": range(1, 1_000_001),
    "experiments": range(101),
    "card_games": range(100_000_001),
}
FEWEST_TRIALS: Final = 200  # of a card, for a verdict to be sure
MOST_TRIALS: Final = 4000
_MOST_SEARCHED: Final = 600  # card games, unless more are asked for: a few minutes on two cores


@dataclass(frozen=True)
class Study:
    """`bot` plays `games` freely, each followed by `experiments` strategy trials. `judge` plays `card_games`.

    The judge is `hard` beside `normal`, which plays too poorly to tell what a card is worth, and otherwise `bot`.
    `iterations` is the search of `hard` for one decision. It is never a time, so the results are repeatable.
    """

    pack: huns.Pack = field(default_factory=huns.standard_pack)
    players: int = 3
    games: int = 2000
    seed: int = 0
    bot: str = "normal"
    iterations: int = 32
    experiments: int = 2
    judge: str | None = None
    card_games: int | None = None

    def __post_init__(self) -> None:
        for name, allowed in _LIMITS.items():
            if (value := getattr(self, name)) is not None and value not in allowed:
                raise ValueError(f"{name.replace('_', ' ')} must be from {allowed[0]} to {allowed[-1]:,}, not {value}")
        for level in (self.bot, self.judging):
            if level not in BOT_NAMES:
                raise ValueError(f"no bot level is named {level!r:.60}; the levels are: {', '.join(BOT_NAMES)}")
        huns.Game(self.players, 0, self.played)  # refuses a pack that cannot be played

    @cached_property
    def played(self) -> huns.Pack:
        """The pack, less its cards that are only text."""
        return self.pack.without(self.pack.unplayable) if self.pack.unplayable else self.pack

    @property
    def judging(self) -> str:
        return self.judge or ("hard" if self.bot == "normal" and self.judged else self.bot)

    @property
    def trials(self) -> int:
        """The most that a card may get. A small study plays none, since they would take far longer than its games."""
        size = 0 if self.card_games == 0 else max(self.games * self.experiments, self.card_games or 0)
        return min(2 * size, MOST_TRIALS) if size >= FEWEST_TRIALS else 0

    @cached_property
    def card_ids(self) -> list[str]:
        """Those in play, without their further copies."""
        return [card.id for card in self.played.cards(self.players) if "_" not in card.id]

    @property
    def judged(self) -> int:
        """The number of card games."""
        if self.card_games is not None:
            return self.card_games
        trials = self.games * self.experiments
        is_searching = self.judge == "hard" or (self.judge is None and self.bot in ("normal", "hard"))
        return min(_MOST_SEARCHED, -(-trials // 6)) if is_searching else trials
