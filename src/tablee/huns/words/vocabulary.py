"""The words that cards are made of, and a card as one player count reads it.

A card is a trigger, conditions that must all hold, and effects in order. "You" is the seat whose camp holds it.
"""

from dataclasses import dataclass
from typing import Final, get_args

from tablee.core.i18n import Language
from tablee.huns.shapes import Colour, ConditionWord, EffectWord, Measure, Pick, Symbol, Trigger, Who

COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
SYMBOLS: Final[tuple[Symbol, ...]] = get_args(Symbol)
DECKS: Final = ("equipment", "raid", "mercenary", "curse", "treasure")  # in the order of COLOURS
PLAYERS: Final = range(2, 5)

# always          while the card works
# activate        when its owner activates the raid
# game-end        a treasure scores if its conditions hold
# when-die        changes what the die that you take counts for, before anything else reads it
# when-plunder    changes the number of cubes taken;  when-draw: of cards looked at
# turn-start      before the die is taken
# after-action    after a draw or a plunder;  after-plunder, after-draw: only that one
# after-dispatch  after a wagon is dispatched;  after-raid: a raid is activated
# after-fill      after a mercenary or a curse is filled
# after-accept    after a curse is accepted;  after-flee: fled
TRIGGERS: Final[tuple[Trigger, ...]] = get_args(Trigger)
WHEN: Final[tuple[Trigger, ...]] = ("when-die", "when-plunder", "when-draw")
AFTER: Final[tuple[Trigger, ...]] = TRIGGERS[TRIGGERS.index("turn-start") :]  # these may also watch opponents
WITH_DIE: Final[tuple[Trigger, ...]] = (*WHEN, "after-action", "after-plunder", "after-draw")
ACTING: Final[tuple[Trigger, ...]] = ("activate", *AFTER)
WHO: Final[tuple[Who, ...]] = get_args(Who)

DECK_TRIGGERS: Final[dict[Colour, tuple[Trigger, ...]]] = {
    "blue": ("always", *WHEN, *AFTER),
    "red": ("activate",),
    "green": ("always", *WHEN, *AFTER),
    "black": ("always", *WHEN, *AFTER),
    "yellow": ("game-end",),
}

# blue … yellow   cubes of that colour in your stash
# each-colour     cubes of your stash's scarcest colour
# zones           zones of your stash that hold cubes;  one-zone: cubes in its fullest zone
# wagons          wagons that you have dispatched
# equipment, raids, treasures   such cards in your camp;  mercenaries: filled ones
# curses          curses working on you;  fled: curses that you fled
MEASURES: Final[tuple[Measure, ...]] = get_args(Measure)

# any: one colour, of your choice.  that: the colour of the die.  plentiful: one that the reserve has most of.
PICKS: Final[tuple[Pick, ...]] = get_args(Pick)

SWITCHABLE: Final[dict[str, Colour]] = {"equipment": "blue", "mercenaries": "green", "treasures": "yellow"}


@dataclass(frozen=True)
class Usage:
    """What follows a word, and the triggers that it goes with.

    NUMBER is `2`, or `2/3/3` for 2, 3 and 4 players. CUBE is a colour or a pick. SCALE is `[per MEASURE] [max NUMBER]`.
    """

    takes: str
    triggers: tuple[Trigger, ...]


CONDITIONS: Final[dict[ConditionWord, Usage]] = {
    "die": Usage("NUMBER", WITH_DIE),  # the die counts exactly this
    "colour": Usage("COLOURS", WITH_DIE),  # the die has one of these colours
    "last-die": Usage("", (*WHEN, *ACTING)),  # it is the round's last turn
    "first-turn": Usage("", (*WHEN, *ACTING)),  # it is its player's first turn in the round
    "most": Usage("MEASURE", (*WHEN, *ACTING, "game-end")),  # at least one, and nobody has more
    "at-least": Usage("NUMBER MEASURE", (*WHEN, *ACTING, "game-end")),
    "at-most": Usage("NUMBER MEASURE", (*WHEN, *ACTING, "game-end")),
}

EFFECTS: Final[dict[EffectWord, Usage]] = {
    "more": Usage("NUMBER", WHEN),
    "fewer": Usage("NUMBER", WHEN),
    "minimum": Usage("NUMBER", WHEN),
    "maximum": Usage("NUMBER", WHEN),
    "gain": Usage("NUMBER CUBE SCALE", ACTING),
    "gain-die": Usage("", ACTING),  # pick a die on the table, and gain its face in its colour
    "curser-gains": Usage("NUMBER CUBE SCALE", AFTER),  # on a curse: the player who gave it gains
    "steal": Usage("NUMBER CUBE SCALE", ACTING),  # from one opponent
    "steal-each": Usage("NUMBER CUBE SCALE", ACTING),  # one colour, from each opponent
    "lose": Usage("NUMBER", ACTING),  # cubes of your choice, from your wagons
    "wild": Usage("COLOURS", ("always",)),  # these cubes fit any wagon slot
    "extra-wagons": Usage("NUMBER", ("always",)),  # you keep this many wagons beyond two
    "no-theft": Usage("", ("always",)),  # nobody can steal from you
    "switch-off": Usage("DECKS", ("always",)),  # on a curse: these cards of yours do nothing
    "no-raids": Usage("", ("always",)),  # you cannot activate raids
    "one-wagon": Usage("", ("always",)),  # each handful may go on one wagon only
    "blind-wagons": Usage("", ("always",)),  # new wagons come from the pile, while it lasts
    "no-load": Usage("COLOURS", ("always",)),  # you cannot put these cubes on wagons
}
CURSES_ONLY: Final[tuple[EffectWord, ...]] = ("curser-gains", "switch-off")


@dataclass(frozen=True)
class Condition:
    word: ConditionWord
    amount: int = 0
    colours: tuple[Colour, ...] = ()
    measure: Measure | None = None


@dataclass(frozen=True)
class Effect:
    """A CUBE is either one colour in `colours` or a `pick`. For `switch-off`, `colours` holds the decks."""

    word: EffectWord
    amount: int = 0
    colours: tuple[Colour, ...] = ()
    pick: Pick | None = None
    per: Measure | None = None
    cap: int | None = None


@dataclass(frozen=True)
class Card:
    """One card, with the numbers of one player count. Further copies of `smith` are `smith_2`, `smith_3`…"""

    id: str
    deck: Colour
    name_en: str
    name_fr: str
    min_players: int
    slots: int
    slot_colour: Colour | None
    trigger: Trigger
    who: Who
    conditions: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    picture: str = ""  # a drawing of the page's library; the page makes one up for any other name
    text_en: str = ""  # only on a card that the vocabulary cannot express, which is printed but never played
    text_fr: str = ""

    def name(self, language: Language) -> str:
        """Falls back on the other language."""
        return (self.name_fr or self.name_en) if language == "fr" else (self.name_en or self.name_fr)

    def text(self, language: Language) -> str:
        """The designer's own words, in either language; empty for a card that plays."""
        return (self.text_fr or self.text_en) if language == "fr" else (self.text_en or self.text_fr)


@dataclass(frozen=True)
class Wagon:
    symbol: Symbol
    slots: tuple[int, ...]  # in the order of COLOURS
