"""What a page receives about a Huns game. The page holds no rules: all that it shows or explains is here.

Seats count from 0. Cards are named by id, and their faces are in `Material`.
"""

from typing import TYPE_CHECKING, Any, Literal, NotRequired

from typing_extensions import TypedDict

from tablee.huns.packs.grammar import Written
from tablee.huns.rules.names import Colour, Symbol
from tablee.huns.words import CONDITIONS, EFFECTS, MEASURES, PICKS, TRIGGERS, WHO
from tablee.huns.words.kinds import REASONS, questions


class Counts(TypedDict, total=False):
    """A number by colour. A colour that is left out counts 0."""

    blue: int
    red: int
    green: int
    black: int
    yellow: int


class Options(TypedDict):
    hints: bool | None  # None: only where one person plays against bots
    lead: NotRequired[Literal["first", "lot"]]  # drawn by lot, the lead passes on at each rematch


# Cards. Pages get a type for each kind of word; Python looks a word up by its id.

if TYPE_CHECKING:
    Trigger = str
    Who = str
    ConditionWord = str
    EffectWord = str
    Measure = str
    Pick = str
else:
    Trigger, Who, ConditionWord, EffectWord, Measure, Pick = (
        Literal[*ids] for ids in (TRIGGERS, WHO, CONDITIONS, EFFECTS, MEASURES, PICKS)
    )


class ConditionFace(TypedDict):
    word: ConditionWord
    amount: int  # 0 where the word takes no number
    also: NotRequired[list[int]]  # the other numbers of `die 2 or 3`
    colours: list[Colour]
    measure: Measure | None


class EffectFace(TypedDict):
    word: EffectWord
    amount: int  # 0 where the word takes no number
    colours: list[Colour]  # the cubes' colours, or the decks
    pick: Pick | None  # how the colour is found when the card names none
    per: Measure | None  # the amount is for each of these,
    cap: int | None  # up to this many cubes
    otherwise: NotRequired["EffectFace"]  # what may be chosen instead


class Words(TypedDict):
    en: str
    fr: str


class CardFace(TypedDict):
    """Numbers are those of this game's player count."""

    id: str
    deck: Colour
    names: Words
    text: Words
    min_players: int
    slots: int  # 0 except on mercenaries and curses
    slot_colour: Colour | None  # None: the slots take any colour
    trigger: Trigger
    who: Who  # whose deed sets it off
    conditions: list[ConditionFace]  # all must hold
    effects: list[EffectFace]  # in order
    picture: NotRequired[str]  # `Card.picture`
    flavour: NotRequired[str]


class WagonFace(TypedDict):
    symbol: Symbol
    slots: Counts


class Material(TypedDict):
    players: int
    cards: list[CardFace]  # the cards of this game, by deck, in the pack's order
    wagons: list[WagonFace]


class Draft(TypedDict):
    """A pack as its designer has it: perhaps unfinished, and with their own columns."""

    name: str
    own_columns: list[str]
    cards: list[dict[str, str]]
    wagons: list[dict[str, str]]


class OpenedDraft(TypedDict):
    draft: Draft
    notices: list[str]


class DraftFiles(TypedDict):
    """Each in base 64."""

    toml: str
    csv: str
    xlsx: str


class PackView(TypedDict):
    id: str | None  # None for the standard pack, and `standard-1` for its first edition
    name: str
    games: list[Material]  # for 2, 3 and 4 players; a card's second copy has the id `lasso_2`
    unplayable: list[str]  # the cards that are only text, which a table must ban
    cards: list[dict[str, str]]  # its rows, by column, in their one spelling
    wagons: list[dict[str, str]]
    notices: NotRequired[list[str]]  # after an upload: what was left aside or filled in, and any card that cannot act
    draft: NotRequired[Draft]  # after the upload of a file with own columns, which are not stored


class PackMistake(TypedDict):
    place: str | None  # a sheet, a file, or an entry of a TOML file
    row: int | None
    column: str | None
    message: str
    suggestion: str | None


class BadPack(TypedDict):
    code: Literal["bad_pack"]
    message: str
    mistakes: list[PackMistake]


class Sketch(TypedDict):
    """One card's row, as the editor shows it."""

    face: CardFace | None  # for 4 players; None if it has mistakes that leave nothing to draw
    mistakes: list[str]
    notices: list[str]
    phrases: dict[str, list[Written]]  # its conditions and its effects, each by the cell as it was sent


# The board: all that everyone sees.


class Slot(TypedDict):
    colour: Colour
    cube: Colour | None  # may differ from the slot's colour, thanks to a card


class Wagon(WagonFace):
    cubes: Counts
    layout: list[Slot]  # each slot, ready to draw


class Progress(TypedDict):
    """One condition of a treasure. For `most` and `fewest`, `need` is the count to match, and for `most` 1 at least."""

    word: ConditionWord
    measure: Measure
    have: int
    need: int
    met: bool


# Equipment: active. Raid: ready, used. Mercenary: waiting, active. Curse: active, lifted, fled. Treasure: met, unmet.
# A raid that lasts for the turn is active meanwhile, and any card but a curse can be discarded.
Status = Literal["active", "ready", "used", "waiting", "lifted", "fled", "met", "unmet", "discarded"]


class CampCard(TypedDict):
    id: str
    deck: Colour
    cubes: Counts
    status: Status
    off: str | None  # the curse that switches it off or bars this raid; a treasure is then `unmet`
    cursed_by: int | None  # on a curse, the seat that gave it
    progress: list[Progress]  # on a treasure
    slots: NotRequired[int]  # the cubes that it needs in all, where a card makes that fewer than its face says


class ScoreLine(TypedDict):
    """`symbols` counts the larger of `Score.same_symbol` and `Score.different_symbols`."""

    kind: Literal["raids", "mercenaries", "unfilled", "treasures", "wagons", "fled", "symbols", "cards"]
    count: int
    each: int
    points: int


class Score(TypedDict):
    """The points if the game ended now."""

    total: int
    lines: list[ScoreLine]  # the first seven, in order; then `cards` if the pack gives cards points of their own
    same_symbol: int
    different_symbols: int


class Stash(TypedDict):
    horse: Counts
    bow: Counts
    yurt: Counts
    sun: Counts


class Camp(TypedDict):
    wagons: list[Wagon]  # `load 0` names the first
    dispatched: list[Symbol]
    stash: Stash
    cards: list[CampCard]  # in the order played
    score: Score
    resigned: bool


class Board(TypedDict):
    """The events, applied in order to the board of the `start` event, give exactly these keys of the view."""

    round: int  # from 1; 0 during set-up
    turn: int  # 0 to 4
    first: int  # the seat that leads the round
    active: int  # the seat whose turn it is
    over: bool
    dice: Counts  # the dice still on the table
    reserve: Counts
    decks: Counts  # not counting cards being looked at
    display: list[WagonFace]
    pile: int
    holding: Counts  # the handful being placed
    looking: int  # how many cards the seat that draws is looking at
    curse: str | None  # a curse that is kept or passed on, and has no victim yet
    seats: list[Camp]


# The decision.

RuleQuestion = Literal[
    "die",  # draw COLOUR, plunder COLOUR, plunder DIE as COLOUR, raid CARD, use CARD; `card` gives an extra action
    "keep",  # keep CARD, from the deck `colour`; `count` cards are looked at
    "victim",  # curse SEAT, with `card`
    "answer",  # accept, flee: the curse is `card`
    "place",  # load WAGON, fill CARD, return: `count` cubes of `colour` are in hand
    "wagon",  # wagon 0 to 3, wagon pile; it will stand at `index` among the seat's wagons
    "end",  # end, raid CARD, use CARD
    "setup",  # colour COLOUR: a starting cube
    "either",  # option 0, option 1: this or that, on `card`
]
# An effect names its own questions. Each is answered by `colour COLOUR`, `seat SEAT`, `unload WAGON` (one's own),
# `wagon 0` to 3 (on offer), `card CARD`, `face FACE` or `zone SYMBOL`, and is about `count` cubes, of `colour` once
# that is chosen.
if TYPE_CHECKING:
    QuestionKind = str
else:
    QuestionKind = Literal[RuleQuestion, *questions()]


class Question(TypedDict):
    kind: QuestionKind
    seat: int
    card: str | None  # the card behind it
    colour: Colour | None
    count: int
    index: int | None


class Change(TypedDict):
    """What one card adds to a number, or takes from it."""

    card: str
    by: int


class Gains(TypedDict, total=False):
    """What a move and all that follows it bring to one seat."""

    points: int  # the change in its score. A curse counts once it is answered
    cubes: int  # those that cards give it, less those that they take from it
    dispatches: list[Symbol]  # its wagons that leave


class RivalGains(Gains):
    seat: int


class Preview(Gains):
    """What a legal action would do, up to the next choice or chance. Its `Gains` are those of the seat that decides."""

    action: str
    # draw: cards seen. plunder, colour, seat: cubes taken or lost. load, fill, return, unload: cubes moved there.
    # raid, use: the most cubes that it can bring.
    count: NotRequired[int]
    colour: NotRequired[Colour]
    face: NotRequired[int]  # draw, plunder: the die; with `changes`, less `short`, it adds up to `count`
    changes: NotRequired[list[Change]]
    short: NotRequired[int]  # draw, plunder: how many the deck or the reserve lacks
    fits: NotRequired[int]  # plunder, colour, seat, raid: cubes with room on the wagons. load: on that wagon
    barred: NotRequired[str]  # with `fits`: the card that keeps this colour off the wagons
    all: NotRequired["Preview"]  # load, where the cubes could be shared out: `load 0 all`, which only a table takes
    stops: NotRequired[list[str]]  # accept: the seat's cards that the curse switches off
    fillable: NotRequired[list[str]]  # plunder, colour, seat: cards that could take the cubes instead
    completes: NotRequired[bool]  # load: that wagon leaves
    wasted: NotRequired[bool]  # raid: it would do nothing now, or bring cubes that fit nowhere
    says: NotRequired[Words]  # option: what it does
    # Of any action. Like the gains, each is left out where there is none.
    rivals: NotRequired[list[RivalGains]]
    surplus: NotRequired[int]  # the seat's cubes that find no place, and go back to the reserve
    fills: NotRequired[list[str]]  # cards, in any camp
    sets_off: NotRequired[list[str]]  # cards, in any camp, that act; then those that it leaves waiting to
    last_round: NotRequired["Ending"]  # it makes this round the last
    ends_game: NotRequired[bool]


RuleReason = Literal[
    "deck_empty",  # draw
    "used_this_round",  # use
    "nothing_to_do",  # use
    "one_raid_a_turn",  # raid
    "raids_barred",  # raid, because of `card`
    "no_slot",  # load: no free slot takes this colour
    "colour_barred",  # load, because of `card`
    "already_loading",  # fill: part of the handful is on wagons
    "one_card",  # fill: part of the handful is on a card
    "wrong_colour",  # fill
    "must_place",  # return: a cube fits on a wagon
    "pile_empty",  # wagon pile
    "already_taken",  # colour: the two starting cubes must differ
]
if TYPE_CHECKING:
    Reason = str
else:
    Reason = Literal[RuleReason, *REASONS]  # a word names its own


class Unavailable(TypedDict):
    action: str
    reason: Reason
    card: str | None


class Ending(TypedDict):
    """Why the game ends: a colour missing from the reserve, an empty deck, round 50, or a resignation."""

    reason: Literal["reserve", "deck", "rounds", "resigned"]
    colour: Colour | None
    certain: bool  # False while cubes could still come back to the reserve


class Outcome(TypedDict):
    ending: Ending
    scores: list[Score]
    winners: list[int]


class View(Board):
    to_move: int | None
    question: Question | None
    drawn: list[str]  # for the drawer; else empty
    previews: list[Preview]  # for the seat that decides, one for each legal action, in order; else empty
    unavailable: list[Unavailable]  # likewise: what it might expect to do and cannot
    can_undo: bool  # the move `undo` is open to this device; it is never listed in `legal`
    last_round: Ending | None  # as things stand, this round is the last
    outcome: Outcome | None


# Events. Each comment says how the event changes the `Board`.


class StartEvent(TypedDict):
    """The board becomes `board`: no wagon is dealt yet."""

    type: Literal["start"]
    board: Board


class RoundEvent(TypedDict):
    """The dice are rolled. Sets `round`, `first` and `dice`."""

    type: Literal["round"]
    round: int
    first: int
    dice: Counts


class TurnEvent(TypedDict):
    """Sets `turn`, and `active` to `seat`."""

    type: Literal["turn"]
    seat: int
    turn: int


class DieEvent(TypedDict):
    """The die leaves `dice` for the seat, which gets `count` cards or cubes: the next event moves them."""

    type: Literal["die"]
    seat: int
    colour: Colour
    face: int
    use: Literal["draw", "plunder"]
    count: int
    changes: list[Change]
    plundered: NotRequired[Colour]  # where it is not the die's
    card: NotRequired[str]  # the card that gives this extra action: the die then stays in `dice`


class DieTurnedEvent(TypedDict):
    """The die in `dice` now shows `face`."""

    type: Literal["die_turned"]
    seat: int
    colour: Colour
    before: int
    face: int
    rolled: bool
    card: str


class Spot(TypedDict):
    """Where cubes are: `reserve`, `holding`, a seat's wagon at `index`, or a `card` in a seat's camp."""

    at: Literal["reserve", "hand", "wagon", "card"]
    seat: NotRequired[int]
    index: NotRequired[int]
    card: NotRequired[str]


class CubesEvent(TypedDict):
    """`seat` moves cubes from `source` to `target`. If either is a wagon, it becomes `wagon`."""

    type: Literal["cubes"]
    why: Literal["setup", "plunder", "gain", "steal", "lose", "load", "fill", "return"]
    seat: int
    colour: Colour
    count: int
    source: Spot
    target: Spot
    card: str | None  # the card behind it
    wagon: NotRequired[Wagon]


class DispatchEvent(TypedDict):
    """The wagon at `index` leaves the seat's `wagons`. Its symbol joins `dispatched`, its cubes that zone."""

    type: Literal["dispatch"]
    seat: int
    index: int
    wagon: Wagon


class WagonTakenEvent(TypedDict):
    """`wagon` is inserted at `index` in the seat's `wagons`. It leaves `display` at that position, or else `pile`."""

    type: Literal["wagon_taken"]
    seat: int
    index: int
    display: int | None
    wagon: Wagon
    card: str | None  # the card that gives the wagon, or that forces the pile


class SwapEvent(TypedDict):
    """The seat's wagon at `index` becomes `wagon`, the one at `display` `given`; `returned` joins `reserve`."""

    type: Literal["swap"]
    seat: int
    index: int
    display: int
    wagon: Wagon
    given: WagonFace
    returned: Counts
    card: str


class StashEvent(TypedDict):
    """Cubes move between two zones of the seat's `stash`."""

    type: Literal["stash"]
    seat: int
    colour: Colour
    count: int
    source: Symbol
    target: Symbol
    card: str


class WagonShownEvent(TypedDict):
    """`wagon` leaves `pile` and is inserted at `index` in `display`."""

    type: Literal["wagon_shown"]
    index: int
    wagon: WagonFace


class DrawEvent(TypedDict):
    """`count` cards leave the deck; `looking` becomes `count`."""

    type: Literal["draw"]
    seat: int
    deck: Colour
    count: int
    card: NotRequired[str]  # the card that draws them, where no die does


class DrawnEvent(TypedDict):
    """The cards of the last `draw`, for the drawer only."""

    type: Literal["drawn"]
    only: int
    seat: int
    cards: list[str]


class KeepEvent(TypedDict):
    """`returned` cards go under the deck and `looking` becomes 0.

    `placed` joins the seat's `cards`. It is None for a curse: the board's `curse` becomes `card`.
    """

    type: Literal["keep"]
    seat: int
    card: str
    deck: Colour
    returned: int
    placed: CampCard | None


class CurseEvent(TypedDict):
    """`placed` joins the victim's `cards`; `curse` becomes None."""

    type: Literal["curse"]
    seat: int
    victim: int
    card: str
    placed: CampCard


class PassedEvent(TypedDict):
    """The curse leaves the seat's `cards`; the board's `curse` becomes `card`."""

    type: Literal["passed"]
    seat: int
    card: str


class CardEvent(TypedDict):
    """News of a card in the seat's camp; the board does not change.

    `accept`, `flee`: the answer to a curse. `raid`: it is activated. `filled`: its last slot is filled.
    `effect`: it is set off and acts now. `skipped`: one of its effects found nothing to act on.
    `use`: its holder uses it. `lifted`, `readied`, `discarded`: another card does that to it.
    """

    type: Literal["accept", "flee", "raid", "use", "filled", "lifted", "readied", "discarded", "effect", "skipped"]
    seat: int
    card: str


class NewsEvent(TypedDict):
    """The card does what no other event tells. The board becomes `board`."""

    type: Literal["news"]
    seat: int
    card: str
    says: Words  # with `{name}` for the seat's
    board: Board


class StatusEvent(TypedDict):
    """`placed` replaces the seat's card of the same id: its status, `off` or progress changed."""

    type: Literal["status"]
    seat: int
    placed: CampCard


class ScoreEvent(TypedDict):
    """Sets the seat's `score`."""

    type: Literal["score"]
    seat: int
    score: Score


class RoundEndEvent(TypedDict):
    """Each seat's total; the board does not change."""

    type: Literal["round_end"]
    round: int
    scores: list[int]


class ResignEvent(TypedDict):
    """Sets the seat's `resigned`."""

    type: Literal["resign"]
    seat: int


class UndoEvent(TypedDict):
    """The seat takes back its last move; the board becomes what it was before it."""

    type: Literal["undo"]
    seat: int
    events: int  # how many that move gave: the latest ones, leaving out undos and what they took back
    board: NotRequired[Board]  # in a game's first 50 undos


class OverEvent(TypedDict):
    """Sets `over`."""

    type: Literal["over"]
    outcome: Outcome


Event = (
    StartEvent
    | RoundEvent
    | TurnEvent
    | DieEvent
    | DieTurnedEvent
    | CubesEvent
    | DispatchEvent
    | WagonTakenEvent
    | SwapEvent
    | StashEvent
    | WagonShownEvent
    | DrawEvent
    | DrawnEvent
    | KeepEvent
    | CurseEvent
    | PassedEvent
    | CardEvent
    | NewsEvent
    | StatusEvent
    | ScoreEvent
    | RoundEndEvent
    | ResignEvent
    | UndoEvent
    | OverEvent
)


class Line(TypedDict):
    """A game up to some step, or a variation on it, which the page sends with each question about it."""

    players: int
    lead: int
    pack: dict[str, Any]
    bots: list[str | None]
    actions: list[dict[str, Any]]  # of each step, as in a record


class Recording(TypedDict):
    """A record, checked and ready to show."""

    material: Material
    names: list[str | None]  # by seat; users' text
    bots: list[str | None]
    steps: list[list[Event]]  # the stored events of each step, drawn cards included
    line: Line


# The coach. Points here are a search's estimate of the final lead over the best rival.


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
    merits: list[Fact]  # those that the played move does not share
    cost: float


class SeatReview(TypedDict):
    seat: int
    decisions: int  # how many were judged
    mistakes: list[Mistake]  # the clear ones, costliest first; three at most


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


class Continuation(TypedDict):
    """A line's next step, if one was asked for, and the position that it leads to."""

    action: dict[str, Any] | None
    events: list[Event]
    view: View
    legal: list[str]


# The tutorial.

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
