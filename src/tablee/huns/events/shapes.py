"""The events of a game. Each comment says how the event changes the `Board`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tablee.huns.rules.names import Colour, Symbol
from tablee.huns.views.shapes import Board, CampCard, Change, Counts, Outcome, Score, Wagon, WagonFace, Words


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
