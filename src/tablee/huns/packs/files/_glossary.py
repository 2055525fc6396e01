"""Every column and word of a pack, with its meaning and an example: a workbook's help sheet and the manual's tables."""

from collections.abc import Iterable
from typing import Final

from tablee.huns.words import CONDITIONS, EFFECTS, MEASURES, PICKS, TRIGGERS, WHO
from tablee.huns.words.measures import Measure
from tablee.huns.words.phrase import Phrase
from tablee.huns.words.picks import Pick
from tablee.huns.words.triggers import Trigger

_COLUMNS: Final = """
id | Letters a to z, digits and dashes. If empty, it is made from the name. | night-raid
deck | equipment, raid, mercenary, curse or treasure; or the deck's colour. | raid
en | The English name. One language is enough. | Night raid
fr | The French name. | Razzia nocturne
copies | How many of this card or wagon there are. 1 if empty. | 2
players | The fewest players with whom the card is used. 2 if empty. | 3
slots | Cubes that fill a mercenary or a curse, of any colour or of one. On a wagon: 2 blue, 3 red. | 3 red
trigger | When the card acts. If empty: activate for a raid, game-end for a treasure, else always. | after-draw
who | Whose deed sets it off. If empty: you. | opponent
condition | Conditions, separated by commas. All must hold. | die 3, colour red
effects | Effects, separated by commas, in the order in which they happen. | lose 1, gain 3 any
picture | The name of one of the game's drawings. For any other name, or none, a drawing is made up. | camel
text_en | Only for a card that these words cannot express. It can be printed, but not played. | Swap two dice.
text_fr | The same in French. One language is enough. | Échangez deux dés.
symbol | A wagon's symbol: horse, bow, yurt or sun. | bow
"""
_SCALES: Final = """
per | Multiplies the cubes gained or stolen, or the points, by a measure. | gain 1 any per wagons
max | Caps those cubes or points. | gain 1 any per raids max 4
or | Between two effects that act: you choose one. | gain 2 red or steal 1 any
"""


def glossary() -> list[tuple[tuple[str, ...], list[list[str]]]]:
    """Each table's headings, then its rows."""

    def rows(table: str) -> list[list[str]]:
        return [line.split(" | ") for line in table.strip().splitlines()]

    def described(words: Iterable[Trigger | Pick | Measure]) -> list[list[str]]:
        return [[word.id, word.help, word.example] for word in words]

    def paired(words: Iterable[type[Phrase]]) -> list[list[str]]:
        return [[word.id, word.help, word.example, ", ".join(word.triggers)] for word in words]

    return [
        (("column", "meaning", "example"), rows(_COLUMNS)),
        (("trigger", "meaning", "example of what follows"), described(TRIGGERS.values())),
        (("who", "meaning", "example"), [[who.id, who.help, who.id] for who in WHO.values()]),
        (("condition", "meaning", "example", "goes with"), paired(CONDITIONS.values())),
        (("effect", "meaning", "example", "goes with"), paired(EFFECTS.values())),
        (("cubes", "meaning", "example"), described(PICKS.values()) + rows(_SCALES)),
        (("measure", "meaning", "example"), described(MEASURES.values())),
    ]
