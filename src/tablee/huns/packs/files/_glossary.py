"""Every column and word of a pack, with its meaning and an example: a workbook's help sheet and the manual's tables."""

from collections.abc import Iterable
from typing import Any, Final

from tablee.core.i18n import Language, Text
from tablee.huns.packs.french import HEADINGS, in_french
from tablee.huns.words import CONDITIONS, EFFECTS, MEASURES, PICKS, TRIGGERS, WHO

_COLUMNS: Final = Text(
    """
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
picture | An image in the pack's ZIP, or one of the game's drawings. Otherwise, a drawing is made up. | camel
text_en | Your own wording. With no effects, the card is only text: it can be printed, but not played. | Swap two dice.
text_fr | The same in French. One language is enough. | Échangez deux dés.
flavour | A line for the atmosphere, under the card's text. | It squeaks.
symbol | A wagon's symbol: horse, bow, yurt or sun. | bow
""",
    """
id | Lettres de a à z, chiffres et tirets. S’il est vide, il est tiré du nom. | razzia-nocturne
deck | équipement, razzia, mercenaire, fléau ou trésor ; ou la couleur de la pioche. | razzia
en | Le nom anglais. Une seule langue suffit. | Night ride
fr | Le nom français. | Razzia nocturne
copies | Le nombre d’exemplaires de cette carte ou de ce chariot. 1 si la case est vide. | 2
players | Le nombre minimal de joueurs pour utiliser la carte. 2 si la case est vide. | 3
slots | Les richesses qui remplissent un mercenaire ou un fléau. Pour un chariot : 2 bleu, 3 rouge. | 3 rouge
trigger | Quand la carte agit. À laisser vide pour une razzia ordinaire ou un trésor. | après-pioche
who | Le joueur dont l’action la déclenche. Vous, si la case est vide. | adversaire
condition | Des conditions, séparées par des virgules. Toutes doivent être remplies. | dé 3, couleur rouge
effects | Des effets, séparés par des virgules, dans l’ordre où ils ont lieu. | perdre 1, gagner 3 au-choix
picture | Une image du ZIP du paquet, ou un dessin du jeu. Sinon, un dessin est inventé. | camel
text_en | Le même texte en anglais. Une seule langue suffit. | Swap two dice.
text_fr | Votre propre texte. Sans effets, la carte s’imprime, mais ne se joue pas. | Échangez deux dés.
flavour | Une ligne d’ambiance, sous le texte de la carte. | Ça grince.
symbol | Le symbole d’un chariot : cheval, arc, yourte ou soleil. | arc
""",
)
_SCALES: Final = Text(
    """
per | Multiplies the cubes gained or stolen, or the points, by a measure. | gain 1 any per wagons
max | Caps those cubes or points. | gain 1 any per raids max 4
or | Between two effects that act: you choose one. | gain 2 red or steal 1 any
""",
    """
par | Multiplie les richesses gagnées ou volées, ou les points, par une mesure. | gagner 1 au-choix par chariots
max | Plafonne ces richesses ou ces points. | gagner 1 au-choix par razzias max 4
ou | Entre deux effets qui agissent : vous en choisissez un. | gagner 2 rouge ou voler 1 au-choix
""",
)
_FRENCH_HEADINGS: Final = {
    **{"column": "colonne", "trigger": "déclencheur", "who": "qui", "effect": "effet", "cubes": "richesses"},
    **{"measure": "mesure", "meaning": "sens", "example": "exemple", "goes with": "va avec"},
    "example of what follows": "exemple de ce qui suit",
}


def glossary(language: Language = "en") -> list[tuple[tuple[str, ...], list[list[str]]]]:
    """Each table's headings, then its rows."""
    french = language == "fr"

    def spelled(phrase: str) -> str:
        return in_french(phrase) if french else phrase

    def rows(table: Text) -> list[list[str]]:
        return [line.split(" | ") for line in getattr(table, language).strip().splitlines()]

    def described(words: Iterable[Any]) -> list[list[str]]:
        return [
            [
                word.french if french else word.id,
                getattr(word.help, language),
                spelled(getattr(word, "example", word.id)),
                *([spelled(", ".join(word.triggers))] if hasattr(word, "triggers") else []),
            ]
            for word in words
        ]

    tables = [
        (("column", "meaning", "example"), [[HEADINGS[id] if french else id, *rest] for id, *rest in rows(_COLUMNS)]),
        (("trigger", "meaning", "example of what follows"), described(TRIGGERS.values())),
        (("who", "meaning", "example"), described(WHO.values())),
        (("condition", "meaning", "example", "goes with"), described(CONDITIONS.values())),
        (("effect", "meaning", "example", "goes with"), described(EFFECTS.values())),
        (("cubes", "meaning", "example"), described(PICKS.values()) + rows(_SCALES)),
        (("measure", "meaning", "example"), described(MEASURES.values())),
    ]
    titles = _FRENCH_HEADINGS if french else {}
    return [(tuple(titles.get(each, each) for each in headings), entries) for headings, entries in tables]
