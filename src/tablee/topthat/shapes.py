"""What a Top That! table tells its devices. The pages' types are generated from these.

Cards and stacks travel in their notation: `hat cup* ~tube` and `tube cup:down hat:up`.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

PieceName = Literal["hat", "cup", "coin", "tube", "rabbit"]
Phase = Literal["countdown", "building", "checking", "result", "over"]  # only real pieces need `checking`
Scoring = Literal["first", "everyone"]  # who scores: the quickest alone, or every right stack and the quickest twice
Pieces = Literal["screen", "real"]  # with the box's pieces, players buzz and the table checks by eye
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
    target: int | None  # cards or points to win, 1 to 55, 5 by default; None plays the whole deck
    pause_ms: int  # between rounds, result and countdown together: 0 to 60,000, 7,000 by default
    time_limit_ms: int | None  # for a round: 100 to 3,600,000, 60,000 by default; None switches it off
    min_difficulty: int  # the deck keeps the cards from this difficulty: 1 to 5, 1 by default
    max_difficulty: int  # and up to this one: min_difficulty to 5, 5 by default
    head_starts_ms: list[int]  # by seat, 0 to 30,000 each, [] by default; a missing one is 0, a spare one is ignored
    auto_handicap: bool  # whoever wins rounds waits longer for the next cards, over rematches too; off by default
    stars: Stars  # "full" by default
    deck: list[str] | None  # 1 to 55 cards of one's own, all played whatever their difficulty; None for ours
    scoring: Scoring  # "first" by default
    pieces: Pieces  # "screen" by default
    wait_for_ready: bool  # a round's result stays until everyone who is there is ready; off by default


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
    tries: NotRequired[int]  # from 2, where it replaces wrong calls of the same round


class Buzz(TypedDict):
    seat: int
    elapsed_ms: int  # counted as a call's, without the time for which the clock was stopped


class Ruling(Buzz):
    """What the table said of a stack of real pieces."""

    right: bool
    tries: int  # from 1


class Check(Buzz):
    number: int  # from 1 in each round


class Outcome(TypedDict):
    end: RoundEnd
    winner: int | None  # the quickest with a right stack
    stack: str  # the winner's if it was built on a screen, or else a right one
    elapsed_ms: int | None  # the winner's
    fate: CardFate
    points: NotRequired[list[int]]  # by seat, when everyone finishes: 2 for the quickest, 1 for another right stack


class SeatView(TypedDict):
    cards: int  # or points, when everyone finishes
    out: bool  # of this round, after a pass or a wrong call that cannot be mended
    called: bool  # done with this round, right or out; the others are free to call until the round closes
    tries: int  # its calls or checked buzzes in this round
    awaited: bool  # the result stays until this seat is ready
    resigned: bool
    delay_ms: int  # how long after the round's start this seat may begin, from head starts and the handicap
    wait_ms: int  # what was left of that delay when this view was sent; above 0, the seat's pieces are locked


class View(TypedDict):
    """A finished game keeps the view that it ended with, so an old one lacks the keys for the other ways to play."""

    round: int  # from 1; a round that was cut off starts again under the next number
    phase: Phase
    # None in the countdown, and while building until one of this device's seats may begin (for a spectator, until
    # all may). A call's `elapsed_ms` runs from showing the card, for every seat of the device: the server adds delays.
    card: str | None
    difficulty: int | None  # the card's, from 1; None whenever `card` is
    stars: Stars
    scoring: Scoring
    pieces: Pieces
    seats: list[SeatView]
    phase_ms: int | None  # the phase's whole length; None with no time limit, while held, and once over
    left_ms: int | None  # what was left of it when this view was sent; while checking, of the round's stopped clock
    waiting: bool  # no person is present, so the next card is held back
    paused: bool  # holds the result or the countdown until `resume`; while building, the round is played out first
    calls: list[CallInfo]  # each seat's last, quickest first: this device's own, then everyone's with the outcome
    rulings: list[Ruling]  # in place of calls, with real pieces; everyone's at once
    checking: Check | None  # the buzz whose stack the table is looking at
    answers: list[str]  # with real pieces and an outcome, all of the card's right stacks
    plans: list[str | None]  # with an outcome, by seat: the stack that a bot was on its way to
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
    rulings: NotRequired[list[Ruling]]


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
