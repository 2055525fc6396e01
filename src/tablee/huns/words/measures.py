"""What a card can count in a camp."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from tablee.core.i18n import Text
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import count_cards
from tablee.huns.rules.names import COLOURS, SYMBOLS
from tablee.huns.rules.score import symbol_counts
from tablee.huns.rules.state import Camp, State
from tablee.huns.words.word import Word, by_id


@dataclass(frozen=True)
class Measure(Word):
    example: str
    count: Callable[[State, Camp], int]
    growth: float  # in one of a player's turns, as a bot expects it
    label: Text  # of a treasure's progress
    bounded: Text  # `$bound` is such as "at least 2"
    none: Text
    most: Text  # `$extreme` is "the most" or "the fewest"
    per: Text
    colour: int = c.NONE  # of the cubes that it counts
    limit: int = 999  # that it can reach


_FRENCH_COLOURS: Final = (
    ("bleu", "bleues"),
    ("rouge", "rouges"),
    ("vert", "vertes"),
    ("noir", "noires"),
    ("jaune", "jaunes"),
)


def _in_stash(camp: Camp, colour: int) -> int:
    stash = camp.stash
    return stash[colour] + stash[colour + 5] + stash[colour + 10] + stash[colour + 15]


def _zones(camp: Camp) -> list[int]:
    stash = camp.stash
    return [stash[at] + stash[at + 1] + stash[at + 2] + stash[at + 3] + stash[at + 4] for at in range(0, 20, 5)]


def _cubes(colour: int, word: str, french: str) -> Measure:
    name = COLOURS[colour]
    cubes = f"{{{name}-cubes}}"
    return Measure(
        name,
        word,
        Text(f"{name.title()} cubes in your stash.", f"Les richesses {french} de votre butin."),
        signs=f"{name}, stash",
        example=f"most {name}",
        count=lambda _, camp: _in_stash(camp, colour),
        growth=0.3,
        label=Text(f"{name.title()} cubes in the stash", f"Richesses {french} du butin"),
        bounded=Text(f"your stash holds {{$bound}} {cubes}", f"votre butin compte {{$bound}} {cubes}"),
        none=Text(f"your stash holds no {name} cubes", f"votre butin ne compte aucune {cubes}"),
        most=Text(f"your stash holds {{$extreme}} {cubes}", f"votre butin compte {{$extreme}} de {cubes}"),
        per=Text(f"for each {cubes} in your stash", f"par {cubes} de votre butin"),
        colour=colour,
    )


def _symbol(symbol: int, french: str) -> Measure:
    name = SYMBOLS[symbol]
    return Measure(
        name,
        french,
        Text(f"{name.title()} wagons that you have dispatched.", f"Les chariots {french} que vous avez expédiés."),
        signs=f"{name}, dispatch",
        example=f"at-least 2 {name}",
        count=lambda _, camp: camp.dispatched.count(symbol),
        growth=0.09,
        label=Text(f"Dispatched {name} wagons", f"Chariots {french} expédiés"),
        bounded=Text(
            f"you have dispatched {{$bound}} {name} wagon{{s}}", f"vous avez expédié {{$bound}} chariot{{s}} {french}"
        ),
        none=Text(f"you have dispatched no {name} wagons", f"vous n’avez expédié aucun chariot {french}"),
        most=Text(
            f"you have dispatched {{$extreme}} {name} wagons", f"vous avez expédié {{$extreme}} de chariots {french}"
        ),
        per=Text(f"for each {name} wagon you have dispatched", f"par chariot {french} que vous avez expédié"),
    )


MEASURES: Final = by_id(
    *[_cubes(colour, *french) for colour, french in enumerate(_FRENCH_COLOURS)],
    Measure(
        "each-colour",
        "chaque-couleur",
        Text(
            "Full sets of the five colours in your stash.", "Les séries complètes des cinq couleurs dans votre butin."
        ),
        signs=", ".join(COLOURS),
        example="at-least 2 each-colour",
        count=lambda _, camp: min([_in_stash(camp, colour) for colour in range(5)]),
        growth=0.2,
        label=Text("Cubes of the stash's scarcest colour", "Richesses de la couleur la plus rare du butin"),
        bounded=Text(
            "your stash holds {$bound} full set{s} of the five colours",
            "votre butin compte {$bound} série{s} des cinq couleurs",
        ),
        none=Text("a colour is missing from your stash", "une couleur manque à votre butin"),
        most=Text(
            "your stash holds {$extreme} full sets of the five colours",
            "votre butin compte {$extreme} de séries des cinq couleurs",
        ),
        per=Text("for each full set of the five colours in your stash", "par série des cinq couleurs dans votre butin"),
    ),
    Measure(
        "zones",
        "zones",
        Text("Zones of your stash that hold cubes.", "Les zones de votre butin qui contiennent des richesses."),
        signs="zones",
        limit=len(SYMBOLS),
        example="at-least 3 zones",
        count=lambda _, camp: 4 - _zones(camp).count(0),
        growth=0.17,
        label=Text("Zones with cubes", "Zones occupées"),
        bounded=Text(
            "you have cubes in {$bound} zone{s} of your stash",
            "vous avez des richesses dans {$bound} zone{s} de votre butin",
        ),
        none=Text("your stash is empty", "votre butin est vide"),
        most=Text("you have cubes in {$extreme} stash zones", "votre butin occupe {$extreme} de zones"),
        per=Text("for each zone of your stash that holds cubes", "par zone occupée de votre butin"),
    ),
    Measure(
        "one-zone",
        "une-zone",
        Text("Cubes in the fullest zone of your stash.", "Les richesses de la zone la plus fournie de votre butin."),
        signs="any, zone",
        example="at-least 10 one-zone",
        count=lambda _, camp: max(_zones(camp)),
        growth=0.7,
        label=Text("Cubes in the fullest zone", "Richesses de la zone la plus garnie"),
        bounded=Text(
            "your fullest stash zone holds {$bound} cube{s}",
            "votre zone de butin la plus remplie compte {$bound} richesse{s}",
        ),
        none=Text("your stash is empty", "votre butin est vide"),
        most=Text(
            "you have {$extreme} cubes in a single stash zone",
            "vous avez {$extreme} de richesses dans une même zone de butin",
        ),
        per=Text("for each cube in your fullest stash zone", "par richesse dans votre zone de butin la plus remplie"),
    ),
    Measure(
        "wagons",
        "chariots",
        Text("Wagons that you have dispatched.", "Les chariots que vous avez expédiés."),
        signs="dispatch",
        example="most wagons",
        count=lambda _, camp: len(camp.dispatched),
        growth=0.3,
        label=Text("Dispatched wagons", "Chariots expédiés"),
        bounded=Text("you have dispatched {$bound} wagon{s}", "vous avez expédié {$bound} chariot{s}"),
        none=Text("you have dispatched no wagons", "vous n’avez expédié aucun chariot"),
        most=Text("you have dispatched {$extreme} wagons", "vous avez expédié {$extreme} de chariots"),
        per=Text("for each wagon you have dispatched", "par chariot que vous avez expédié"),
    ),
    *[_symbol(*each) for each in enumerate(("cheval", "arc", "yourte", "soleil"))],
    Measure(
        "symbols",
        "symboles",
        Text(
            "Different symbols among the wagons that you have dispatched.",
            "Les symboles différents parmi les chariots que vous avez expédiés.",
        ),
        signs="dispatch, ≠",
        limit=len(SYMBOLS),
        example="at-least 3 symbols",
        count=lambda _, camp: symbol_counts(camp)[1],
        growth=0.17,
        label=Text("Different symbols dispatched", "Symboles différents expédiés"),
        bounded=Text(
            "you have dispatched wagons of {$bound} different symbol{s}",
            "vous avez expédié des chariots d’{$bound} symbole{s} différent{s}",
        ),
        none=Text("you have dispatched no wagons", "vous n’avez expédié aucun chariot"),
        most=Text(
            "you have dispatched wagons of {$extreme} different symbols",
            "vos chariots expédiés portent {$extreme} de symboles différents",
        ),
        per=Text("for each different symbol on your dispatched wagons", "par symbole différent que vous avez expédié"),
    ),
    Measure(
        "same-symbol",
        "même-symbole",
        Text("Dispatched wagons of your commonest symbol.", "Les chariots expédiés de votre symbole le plus fréquent."),
        signs="dispatch, =",
        example="at-least 3 same-symbol",
        count=lambda _, camp: symbol_counts(camp)[0],
        growth=0.15,
        label=Text("Dispatched wagons of one symbol", "Chariots expédiés d’un même symbole"),
        bounded=Text(
            "you have dispatched {$bound} wagon{s} of the same symbol",
            "vous avez expédié {$bound} chariot{s} d’un même symbole",
        ),
        none=Text("you have dispatched no wagons", "vous n’avez expédié aucun chariot"),
        most=Text(
            "you have dispatched {$extreme} wagons of a single symbol",
            "vous avez expédié {$extreme} de chariots d’un même symbole",
        ),
        per=Text(
            "for each dispatched wagon of your commonest symbol",
            "par chariot expédié de votre symbole le plus fréquent",
        ),
    ),
    Measure(
        "equipment",
        "équipements",
        Text("Equipment cards in your camp.", "Les équipements de votre camp."),
        signs="equipment",
        example="at-least 3 equipment",
        count=lambda state, camp: count_cards(state, camp, c.EQUIPMENT),
        growth=0.08,
        label=Text("Equipment cards", "Équipements"),
        bounded=Text("you have {$bound} equipment card{s}", "vous avez {$bound} équipement{s}"),
        none=Text("you have no equipment cards", "vous n’avez aucun équipement"),
        most=Text("you have {$extreme} equipment cards", "vous avez {$extreme} d’équipements"),
        per=Text("for each equipment card in your camp", "par équipement dans votre camp"),
    ),
    Measure(
        "raids",
        "razzias",
        Text("Raids in your camp, used or not.", "Les razzias de votre camp, utilisées ou non."),
        signs="raid",
        example="most raids",
        count=lambda state, camp: count_cards(state, camp, c.RAIDS),
        growth=0.18,
        label=Text("Raids", "Razzias"),
        bounded=Text("you have {$bound} raid{s}", "vous avez {$bound} razzia{s}"),
        none=Text("you have no raids", "vous n’avez aucune razzia"),
        most=Text("you have {$extreme} raids", "vous avez {$extreme} de razzias"),
        per=Text("for each raid in your camp", "par razzia dans votre camp"),
    ),
    Measure(
        "mercenaries",
        "mercenaires",
        Text("Your filled mercenaries.", "Vos mercenaires remplis."),
        signs="mercenary",
        example="most mercenaries",
        count=lambda state, camp: count_cards(state, camp, c.MERCENARIES, c.ACTIVE),
        growth=0.08,
        label=Text("Filled mercenaries", "Mercenaires remplis"),
        bounded=Text("you have {$bound} filled {mercenaries}", "vous avez {$bound} mercenaire{s} rempli{s}"),
        none=Text("you have no filled mercenaries", "vous n’avez aucun mercenaire rempli"),
        most=Text("you have {$extreme} filled mercenaries", "vous avez {$extreme} de mercenaires remplis"),
        per=Text("for each filled mercenary in your camp", "par mercenaire rempli dans votre camp"),
    ),
    Measure(
        "curses",
        "fléaux",
        Text("Curses working on you.", "Les fléaux que vous subissez."),
        signs="curse",
        example="at-least 1 curses",
        count=lambda state, camp: count_cards(state, camp, c.CURSES, c.ACTIVE),
        growth=0.02,
        label=Text("Curses at work", "Fléaux actifs"),
        bounded=Text("{$bound} curse{s} {are} working on you", "vous subissez {$bound} fléau{x}"),
        none=Text("no curse is working on you", "vous ne subissez aucun fléau"),
        most=Text("you have {$extreme} curses working on you", "vous subissez {$extreme} de fléaux"),
        per=Text("for each curse working on you", "par fléau que vous subissez"),
    ),
    Measure(
        "fled",
        "fléaux-fuis",
        Text("Curses that you fled.", "Les fléaux que vous avez fuis."),
        signs="flee",
        example="at-most 0 fled",
        count=lambda state, camp: count_cards(state, camp, c.CURSES, c.FLED),
        growth=0.01,
        label=Text("Curses fled", "Fléaux fuis"),
        bounded=Text("you have fled {$bound} curse{s}", "vous avez fui {$bound} fléau{x}"),
        none=Text("you have never fled", "vous n’avez jamais fui"),
        most=Text("you have fled {$extreme} curses", "vous avez fui {$extreme} de fléaux"),
        per=Text("for each curse you have fled", "par fléau que vous avez fui"),
    ),
    Measure(
        "treasures",
        "trésors",
        Text("Treasures in your camp, met or not.", "Les trésors de votre camp, validés ou non."),
        signs="treasure",
        example="at-least 2 treasures",
        count=lambda state, camp: count_cards(state, camp, c.TREASURES),
        growth=0.12,
        label=Text("Treasures", "Trésors"),
        bounded=Text("you have {$bound} treasure{s}", "vous avez {$bound} trésor{s}"),
        none=Text("you have no treasures", "vous n’avez aucun trésor"),
        most=Text("you have {$extreme} treasures", "vous avez {$extreme} de trésors"),
        per=Text("for each treasure in your camp", "par trésor dans votre camp"),
    ),
)
