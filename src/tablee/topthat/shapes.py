"""What a Top That! table tells its devices. The pages' types are generated from these.

Cards and stacks travel in their notation: `hat cup* ~tube` and `tube cup:down hat:up`.
"""

from typing import Literal

from typing_extensions import TypedDict

PieceName = Literal["hat", "cup", "coin", "tube", "rabbit"]
Phase = Literal["countdown", "building", "result", "over"]
Stars = Literal["full", "empty"]  # what a starred piece must be: editions differ
FaultKind = Literal[
    "topples",
    "missing",
    "should_be_left_out",
    "should_be_hidden",
    "should_be_visible",
    "should_be_full",
    "should_be_empty",
]
RoundEnd = Literal["won", "all_out", "time_up"]
CardFate = Literal["won", "under_deck", "leaves_game"]
Ending = Literal["target", "deck", "resignation"]


class Options(TypedDict):
    target: int | None  # cards to win, 1 to 55, 5 by default; None plays the whole deck
    pause_ms: int  # between rounds, result and countdown together: 0 to 60,000, 7,000 by default
    time_limit_ms: int | None  # for a round: 100 to 3,600,000, 60,000 by default; None switches it off
    min_difficulty: int  # the deck keeps the cards from this difficulty: 1 to 5, 1 by default
    max_difficulty: int  # and up to this one: min_difficulty to 5, 5 by default
    head_starts_ms: list[int]  # by seat, 0 to 30,000 each, [] by default; a missing one is 0, a spare one is ignored
    auto_handicap: bool  # whoever wins rounds waits longer for the next cards, over rematches too; off by default
    stars: Stars  # "full" by default
    deck: list[str] | None  # 1 to 55 cards of one's own, all played whatever their difficulty; None for ours


class PieceInfo(TypedDict):
    """Sizes in mm."""

    name: PieceName
    width: int
    bore: int  # 0 when solid
    height: int
    floor: int  # thickness of the closed end; only a piece that has one is placed `:up` or `:down`


class Material(TypedDict):
    pieces: list[PieceInfo]  # widest first
    deck_size: int
    max_difficulty: int


class FaultInfo(TypedDict):
    kind: FaultKind
    piece: PieceName  # for `topples`, the piece that lands on the rabbit


Idea = Literal[
    "stack",
    "hide",
    "fill",
    "three",
    "three_stars",
    "hide_two",
    "nest",
    "four",
    "four_hidden",
    "four_nested",
    "five",
    "five_nested",
]


class Puzzle(TypedDict):
    card: str
    difficulty: int
    answer: str  # one right stack
    answers: int  # how many there are


class Chapter(TypedDict):
    idea: Idea
    puzzles: list[Puzzle]


class Puzzles(TypedDict):
    chapters: list[Chapter]  # the path, in order
    deck: list[Puzzle]


class Hint(TypedDict):
    step: Literal["place", "flip", "take_back", "call"]
    drop: str | None  # the piece, such as `cup:up`; for a flip, as it should end up


class CallInfo(TypedDict):
    seat: int
    stack: str
    elapsed_ms: int  # as counted, within the bounds of a fair race; it includes the seat's `delay_ms`
    faults: list[FaultInfo]  # empty for a right stack


class Outcome(TypedDict):
    end: RoundEnd
    winner: int | None
    stack: str  # the winner's, or else a right one
    elapsed_ms: int | None  # the winner's
    fate: CardFate


class SeatView(TypedDict):
    cards: int
    out: bool  # of this round, after a wrong call
    called: bool  # in this round; a right call leaves the others free to call until the round closes
    resigned: bool
    delay_ms: int  # how long after the round's start this seat may begin, from head starts and the handicap
    wait_ms: int  # what was left of that delay when this view was sent; above 0, the seat's pieces are locked


class View(TypedDict):
    round: int  # from 1; a round that was cut off starts again under the next number
    phase: Phase
    # None in the countdown, and while building until one of this device's seats may begin (for a spectator, until
    # all may). A call's `elapsed_ms` runs from showing the card, for every seat of the device: the server adds delays.
    card: str | None
    difficulty: int | None  # the card's, from 1; None whenever `card` is
    stars: Stars
    seats: list[SeatView]
    phase_ms: int | None  # the phase's whole length; None with no time limit, while held, and once over
    left_ms: int | None  # what was left of it when this view was sent
    waiting: bool  # no person is present, so the next card is held back
    paused: bool  # holds the result or the countdown until `resume`; while building, the round is played out first
    calls: list[CallInfo]  # this device's own while building; everyone's with the outcome; quickest first
    outcome: Outcome | None  # in the result phase, and once over if the last round was played out
    deck_left: int  # face down, not counting the card in play
    target: int | None
    winners: list[int]  # empty until the game is over
    ending: Ending | None


class RoundStarted(TypedDict):
    type: Literal["round_started"]
    round: int


class Called(TypedDict):
    type: Literal["called"]
    round: int
    seat: int
    right: bool


class RoundEnded(TypedDict):
    type: Literal["round_ended"]
    round: int
    card: str
    difficulty: int
    outcome: Outcome
    calls: list[CallInfo]


class RoundCutOff(TypedDict):
    """The server stopped during this round. Its card goes under the deck."""

    type: Literal["round_cut_off"]
    round: int


class Resigned(TypedDict):
    type: Literal["resigned"]
    seat: int


class GameOver(TypedDict):
    type: Literal["game_over"]
    ending: Ending
    scores: list[int]
    winners: list[int]


Event = RoundStarted | Called | RoundEnded | RoundCutOff | Resigned | GameOver


class Recording(TypedDict):
    """A record, checked and ready to show."""

    names: list[str | None]  # by seat; users' text
    bots: list[str | None]
    stars: Stars
    rounds: list[RoundEnded]
