"""What the coach tells a page. Points here are a search's estimate of the final lead over the best rival."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tablee.huns.rules.names import Colour, Symbol
from tablee.huns.views.shapes import Ending, Question, WagonFace, Words


class Deed(TypedDict):
    """A move, with what it takes to name it away from the board."""

    action: str
    count: int  # as in its preview
    wagon: WagonFace | None  # the one that it loads, unloads or takes
    nth: NotRequired[int]  # from 1, where the camp has several wagons of that symbol
    says: NotRequired[Words]  # as in its preview


FactKind = Literal[
    "ends_ahead",  # it makes this round the last, as things stand, with a lead of `count`
    "dispatches",  # it completes the `symbol` wagon, worth `count` points
    "fills",  # it completes `card`
    "feeds",  # its cubes can go on `card`
    "loads",  # `count` of its cubes fit on wagons
    "nears",  # the wagon would lack `count` cubes once it has taken what it can
    "scores",  # `count` points at once
    "goal_met",  # a treasure would score `count` points if the game ended now
    "goal_likely",  # a treasure that is not met has about `count` chances in 100
    "draws",  # `count` cards of the deck `colour`
    "hopes",  # `card` is the best for this camp of those left in the deck
    "effect",  # what `card` does
    "hauls",  # up to `count` cubes
    "saves_raid",
    "spares",  # the `count` points that fleeing costs
    "escapes",  # the curse `card`
    "hits_rival",  # no opponent has more points than `seat`
    "widens",  # the wagon takes `colour`, for which the seat's others have no free slot
    "small",  # the wagon needs `count` cubes, and no other on offer needs fewer
    "symbol",  # `symbol` would raise the points for symbols
    "denies",  # `seat` plays next, and could complete a wagon with that die
    "takes_best",  # `seat` plays next, and no other die suits them as well
    "sets_off",  # the seat's own `card`
    # What playing on shows, beside another move.
    "later_wagons",  # the seat's wagons bring `amount` more points
    "later_cards",  # its cards do
    "later_rival",  # `seat` makes `amount` fewer
    "ends_behind",  # it makes this round the last, `count` points behind
    "costs",  # `count` points at once
    "owes",  # `card` costs `count` points until it is filled
    "brings_nothing",
    "wastes",  # `count` cubes go back to the reserve
]


class Fact(TypedDict):
    kind: FactKind
    count: NotRequired[int]
    amount: NotRequired[float]
    card: NotRequired[str]
    seat: NotRequired[int]
    colour: NotRequired[Colour]
    symbol: NotRequired[Symbol]
    nth: NotRequired[int]  # as in a deed


class Hint(TypedDict):
    question: Question
    move: Deed
    merits: list[Fact]
    runner_up: Deed
    margin: float | None  # over the runner-up; None if the search cannot tell them apart


class Mistake(TypedDict):
    step: int  # of the record, from 1
    round: int
    question: Question
    played: Deed
    flaws: list[Fact]  # those that the better move does not share
    better: Deed
    merits: list[Fact]  # those that the played move does not share, if it has any
    cost: float


class GoodMove(TypedDict):
    """One that the search found clearly better than the move that scores, or places, the most at once."""

    step: int
    round: int
    question: Question
    played: Deed
    merits: list[Fact]
    obvious: Deed
    gain: float


class SeatReview(TypedDict):
    seat: int
    decisions: int  # how many were judged
    mistakes: list[Mistake]  # the clear ones, costliest first; three at most
    when_won: int  # how many of the decisions left the game all but won, and so cannot be mistakes
    good_move: GoodMove | None  # the best one


class Review(TypedDict):
    seats: list[SeatReview]  # people's
    cut_short: bool  # the coach ran out of time, and may have missed mistakes


class Valued(TypedDict):
    move: Deed
    points: float
    is_worse: bool  # than the best, by more than the search's own doubt
    merits: list[Fact]
    flaws: list[Fact]


class Valuation(TypedDict):
    question: Question
    moves: list[Valued]  # every legal one, the best first


class Odds(TypedDict):
    step: int  # one that begins a turn or ends the game
    chances: list[float]  # of winning, by seat; a shared win is split


class TurningPoint(TypedDict):
    """The turn that begins at `step` took `seat`'s chance from `before` to `after`."""

    step: int
    round: int
    seat: int
    before: float
    after: float


class Curve(TypedDict):
    odds: list[Odds]
    turning_points: list[TurningPoint]
    last_rounds: list[Ending | None]  # by step, as in a view
    stops_at: int | None  # if time ran out, the first step that has no chances
