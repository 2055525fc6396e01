"""What a page is shown of a Huns game. The page holds no rules: all that it shows or explains is here.

Seats count from 0. Cards are named by id, and their faces are in `Material`.
"""

from typing import TYPE_CHECKING, Literal, NotRequired

from typing_extensions import TypedDict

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
    wording: NotRequired[Words]  # its owner's, on a card that plays; a card that is only text has that in `text`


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


class PackView(TypedDict):
    id: str | None  # None for the standard pack, and `standard-1` for its first edition
    name: str
    games: list[Material]  # for 2, 3 and 4 players; a card's second copy has the id `lasso_2`
    unplayable: list[str]  # the cards that are only text, which a table must ban
    missing: list[Colour]  # the decks that lack a playable card for 2 players, so that no game takes the pack yet
    cards: list[dict[str, str]]  # its rows, by column, in their one spelling
    wagons: list[dict[str, str]]
    notices: NotRequired[list[str]]  # after an upload: what was left aside or filled in, and any card that cannot act
    picture_token: NotRequired[str]  # after the upload of a ZIP that named no owner: it deletes the pictures
    draft: NotRequired[Draft]  # after the upload of a file with own columns, which are not stored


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
    sends: NotRequired[Symbol]  # plunder: a wagon that its cubes are enough to dispatch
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
