"""The result of a balance study, ready for JSON. Rates and chances go from 0 to 1; intervals are at 95%."""

from typing import Literal, TypedDict

from tablee.core.i18n import Language
from tablee.huns.engine import Colour
from tablee.lab.shapes import CardVerdict

CheckName = Literal["keep-rates", "decks", "mixed-play", "seats", "length", "cards", "plunders", "curses"]


class Estimate(TypedDict):
    """`value` is null without samples, and the interval is null with too few."""

    value: float | None
    low: float | None
    high: float | None
    samples: int


class Change(TypedDict):
    """A difference in the chance of winning, and in points ahead of the best rival."""

    win: Estimate
    lead: Estimate


class Settings(TypedDict):
    pack: str
    players: int
    games: int
    seed: int
    bot: str
    iterations: int | None  # null if neither the bot nor the judge searches
    experiments: int
    judge: str
    card_games: int


class CardResult(TypedDict):
    """A card's copies are measured as one, and each has the same figures."""

    id: str
    name: dict[Language, str]
    deck: Colour
    kept: Estimate  # in offers of two cards or more
    kept_of_three: Estimate
    effect: Change  # of keeping it rather than another card of the same offer
    verdict: Literal["strong", "weak"] | None  # that of its trials, if it is sure and the card is not fair
    trials: CardVerdict | None  # null if none was played


class DeckResult(TypedDict):
    deck: Colour
    name: str
    draws: float  # in a game, by all seats
    plunders: float
    worth: Change  # of being free to draw from it, over never doing so


class StrategyResult(TypedDict):
    """One seat follows it, and the others play freely."""

    name: str
    wins: Estimate
    change: Change  # against the same seat playing freely


class SeatResult(TypedDict):
    seat: int
    wins: Estimate  # a shared win counts for its share
    wins_in_even_games: Estimate  # those in which every seat had as many turns
    points: Estimate


class Bar(TypedDict):
    value: int
    count: int


class Distribution(TypedDict):
    mean: float
    deviation: float
    histogram: list[Bar]  # by rising value, without the empty bars


class EndingResult(TypedDict):
    reason: str  # reserve, deck or rounds; a game with several counts under the first
    colour: Colour | None
    share: float


class Check(TypedDict):
    """A target of a balanced pack. `passed` is null when the study is too small to tell.

    `keep-rates` is no target: it gives their range, and its `passed` is always null.
    """

    name: CheckName
    target: str
    passed: bool | None
    found: str


class Measures(TypedDict):
    settings: Settings
    cards: list[CardResult]
    decks: list[DeckResult]
    strategies: list[StrategyResult]
    seats: list[SeatResult]
    rounds: Distribution
    endings: list[EndingResult]  # the commonest first
    scores: Distribution
    winning_scores: Distribution
    margins: Distribution  # first less second
    spreads: Distribution  # first less last
    plunders: Estimate  # the share of turns
    fled: Estimate  # the share of curses
    left_out: list[str]  # the cards that are only text


class Balance(Measures):
    checks: list[Check]
