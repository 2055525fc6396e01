"""Every column and word of a pack, with its meaning and an example: a workbook's help sheet and the manual's tables."""

from collections.abc import Mapping
from typing import Any, Final

from tablee.huns.words import vocabulary as words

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
_TRIGGERS: Final = """
always | While the card works. | wild blue
activate | When you activate this raid. | gain 3 blue
game-end | This treasure scores if its conditions hold at the end. | most red
when-die | Changes what the die that you take counts for, before anything else reads it. | more 1
when-plunder | Changes the number of cubes that you plunder. | fewer 1, minimum 1
when-draw | Changes the number of cards that you look at. | more 2
turn-start | At the start of a turn, before the die is taken. | gain 1 green
after-action | After a draw or a plunder. | gain 1 any
after-plunder | After a plunder. | steal 1 that
after-draw | After a draw. | lose 1
after-dispatch | After a wagon is dispatched. | gain 2 any
after-raid | After a raid is activated. | gain 2 red
after-fill | After a mercenary or a curse is filled. | gain 1 plentiful
after-accept | After a curse is accepted. | gain 2 black
after-flee | After a curse is fled. | steal-each 1 any
"""
_WHO: Final = """
you | The player whose camp holds the card. For a curse, its victim. | you
opponent | Any other player. The effects still go to you. | opponent
anyone | Either. | anyone
"""
_CONDITIONS: Final = """
die | The die counts exactly this. | die 3
colour | The die has one of these colours. | colour red green
last-die | It is the round's last turn. | last-die
first-turn | It is the active player's first turn in the round. | first-turn
most | You have at least one, and nobody has more. | most raids
at-least | You have this many or more. | at-least 5 yellow
at-most | You have this many or fewer. | at-most 0 curses
"""
_EFFECTS: Final = """
more | Adds to the die, the cubes or the cards. | more 1
fewer | Takes away, after all bonuses. A die or a draw stays at 1 or more. | fewer 1
minimum | Raises the result to this. | minimum 2
maximum | Lowers the result to this, last of all. | maximum 1
gain | Take cubes of one colour from the reserve, and place them as plundered ones. | gain 2/3/3 blue
gain-die | Pick a die on the table and gain its value in its colour. The die stays. | gain-die
curser-gains | On a curse only: the player who gave it gains cubes. | curser-gains 1 any
steal | Take cubes of one colour from one opponent's wagons. | steal 2 any
steal-each | Take cubes of one colour from each opponent's wagons. | steal-each 1 red
lose | Return cubes of your choice from your wagons to the reserve. | lose 1
wild | Your cubes of these colours fit any wagon slot. | wild yellow black
extra-wagons | You keep this many wagons beyond two. | extra-wagons 1
no-theft | Nobody can steal from you. | no-theft
switch-off | On a curse only: your equipment, mercenaries or treasures do nothing. | switch-off equipment treasures
no-raids | You cannot activate raids. | no-raids
one-wagon | Each handful of cubes may go on one wagon only. | one-wagon
blind-wagons | Your new wagons come from the top of the pile, while it lasts. | blind-wagons
no-load | You cannot put cubes of these colours on wagons. | no-load green yellow
"""
_CUBES: Final = """
any | In place of a colour: one colour of your choice. | gain 2 any
that | The colour of the die taken. The trigger must have a die. | gain 1 that
plentiful | A colour that the reserve has most of. | gain 4 plentiful
per | Multiplies the cubes gained or stolen by a measure. | gain 1 any per wagons
max | Caps the cubes gained or stolen. | gain 1 any per raids max 4
"""
_MEASURES: Final = (
    "".join(f"{colour} | {colour.title()} cubes in your stash. | most {colour}\n" for colour in words.COLOURS)
    + """each-colour | Full sets of the five colours in your stash. | at-least 2 each-colour
zones | Zones of your stash that hold cubes. | at-least 3 zones
one-zone | Cubes in the fullest zone of your stash. | at-least 10 one-zone
wagons | Wagons that you have dispatched. | most wagons
equipment | Equipment cards in your camp. | at-least 3 equipment
raids | Raids in your camp, used or not. | most raids
mercenaries | Your filled mercenaries. | most mercenaries
curses | Curses working on you. | at-least 1 curses
fled | Curses that you fled. | at-most 0 fled
treasures | Treasures in your camp, met or not. | at-least 2 treasures
"""
)


def _entries(table: str, usages: Mapping[Any, words.Usage] | None = None) -> list[list[str]]:
    entries = [line.split(" | ") for line in table.strip().splitlines()]
    return [[*entry, ", ".join(usages[entry[0]].triggers)] for entry in entries] if usages else entries


# Each table's headings, then its rows.
GLOSSARY: Final = (
    (("column", "meaning", "example"), _entries(_COLUMNS)),
    (("trigger", "meaning", "example of what follows"), _entries(_TRIGGERS)),
    (("who", "meaning", "example"), _entries(_WHO)),
    (("condition", "meaning", "example", "goes with"), _entries(_CONDITIONS, words.CONDITIONS)),
    (("effect", "meaning", "example", "goes with"), _entries(_EFFECTS, words.EFFECTS)),
    (("cubes", "meaning", "example"), _entries(_CUBES)),
    (("measure", "meaning", "example"), _entries(_MEASURES)),
)
