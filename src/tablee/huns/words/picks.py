"""How an effect finds the colour of its cubes when the card names none."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from tablee.core.i18n import Text
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import State
from tablee.huns.words.word import Word, by_id


@dataclass(frozen=True)
class Pick(Word):
    example: str
    text: Text
    colours: Callable[[State], int]  # those that it allows, as a mask
    usual: int = c.ALL_COLOURS  # those that a bot expects it to allow
    needs_die: bool = False


def _plentiful(state: State) -> int:
    reserve = state.supply.reserve
    return sum([1 << colour for colour in range(5) if reserve[colour] == max(reserve)])


PICKS: Final = by_id(
    Pick(
        "any",
        "au-choix",
        Text(
            "In place of a colour: one colour of your choice.",
            "À la place d’une couleur\u00a0: une couleur de votre choix.",
        ),
        signs="any",
        example="gain 2 any",
        text=Text("{$n} cube{s} of any {one-colour}", "{$n} richesse{s} d’une {one-colour} au choix"),
        colours=lambda _: c.ALL_COLOURS,
    ),
    Pick(
        "that",
        "couleur-du-dé",
        Text(
            "The colour of the die taken. The trigger must have a die.",
            "La couleur du dé pris. Le déclencheur doit avoir un dé.",
        ),
        signs="any, =, die",
        example="gain 1 that",
        text=Text("{$n} cube{s} of that die’s colour", "{$n} richesse{s} de la couleur de ce dé"),
        colours=lambda state: 1 << state.die_colour,
        needs_die=True,
    ),
    Pick(
        "plentiful",
        "abondante",
        Text("A colour that the reserve has most of.", "Une couleur parmi les plus abondantes de la réserve."),
        signs="any, most, reserve",
        example="gain 4 plentiful",
        text=Text(
            "{$n} cube{s} of a colour that the reserve has most of",
            "{$n} richesse{s} de la couleur la plus abondante dans la réserve",
        ),
        colours=_plentiful,
        usual=0b00101,
    ),
)
