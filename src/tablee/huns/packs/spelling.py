"""One spelling for each word and cell of a pack, however it was typed or saved."""

import datetime
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any, Final

from tablee.huns.packs.messages import quoted
from tablee.huns.packs.problems import Mistake
from tablee.huns.rules.names import COLOURS, DECKS
from tablee.huns.words import CONDITIONS, EFFECTS, MEASURES, PICKS, TRIGGERS, WHO

MAX_CELL: Final = 400
MAX_NAME: Final = 60

NAMES: Final = ("en", "fr", "name")
TEXTS: Final = ("text_en", "text_fr")
_PROSE: Final = (*NAMES, *TEXTS, "flavour")
_INVISIBLE: Final = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


class FailedFormula(str):
    """What a workbook has in place of a formula's result: an error such as `#N/A`, or the formula itself."""


def folded(text: str) -> str:
    """In lower case, without accents, with plain dashes and single spaces."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text))
        text = re.sub("[\u2010-\u2015\u2212]", "-", "".join(c for c in letters if not unicodedata.combining(c)))
    return " ".join(text.lower().split())


def french_words() -> dict[str, str]:
    """By the English spelling, every word that a cell can hold."""
    tables: list[Mapping[str, Any]] = [CONDITIONS, EFFECTS, MEASURES, PICKS, TRIGGERS, WHO]
    decks = dict(zip(DECKS, ("équipement", "razzia", "mercenaire", "fléau", "trésor"), strict=True))
    others = {"per": "par", "or": "ou", "and": "et", "wagon": "chariot", "pack": "paquet"}
    return {id: word.french for table in tables for id, word in table.items()} | decks | others


@cache
def _in_phrases(words: int) -> tuple[dict[str, str], re.Pattern[str]]:
    """Each spelling's word, and a pattern for those that may be typed with spaces. `words` keeps it current."""
    tables: list[Mapping[str, Any]] = [CONDITIONS, EFFECTS, MEASURES, PICKS]
    known = {each: id for table in tables for id, word in table.items() for each in (id, folded(word.french))} | _WORDS
    several = sorted((each.replace("-", " ") for each in known if "-" in each), key=len, reverse=True)
    return known, re.compile(rf"(?<![\w-])(?:{'|'.join(several)})\b")


def _aliases(spellings: dict[str, str]) -> dict[str, str]:
    return {alias: word for word, others in spellings.items() for alias in (word.replace("_", "-"), *others.split())}


_COLOURS: Final = _aliases(
    {
        "blue": "bleu bleue bleus bleues",
        "red": "rouge rouges",
        "green": "vert verte verts vertes",
        "black": "noir noire noirs noires",
        "yellow": "jaune jaunes",
    }
)
_SYMBOLS: Final = _aliases({"horse": "cheval", "bow": "arc", "yurt": "yourte", "sun": "soleil"})
_WORDS: Final = (
    _COLOURS
    | _SYMBOLS
    | _aliases(
        {
            "colour": "color colours colors couleur couleurs",
            "each-colour": "each-color",
            "equipment": "equipement equipements",
            "raids": "raid razzia razzias",
            "mercenaries": "mercenary mercenaire mercenaires",
            "curses": "curse fleau fleaux",
            "treasures": "treasure tresor tresors",
            "wagons": "wagon chariot chariots",
            "symbols": "symbol symbole symboles",
            "most": "the-most",
            "fewest": "the-fewest",
            "gain": "gagnez gagne",
            "steal": "volez vole",
            "lose": "perdez perd",
            "pay": "payez",
            "draw": "piochez",
            "discard": "defaussez",
            "fill": "remplissez",
            "dispatch": "expediez",
            "reroll": "relancez relancer-un-de relancez-un-de",
            "lift": "levez lever-un-fleau levez-un-fleau",
            "any": "de-votre-choix",
            "that": "de-la-couleur-du-de de-la-couleur-de-ce-de",
            "1": "un une",
            "2": "deux",
            "3": "trois",
            "4": "quatre",
            "5": "cinq",
            "per": "par",
            "or": "ou",
            "and": "et",
        }
    )
)
_CHOICES: Final = {
    "deck": {
        alias: DECKS[COLOURS.index(colour)] for colour in COLOURS for alias in _COLOURS if _COLOURS[alias] == colour
    }
    | _aliases(
        {
            "equipment": "equipement equipements",
            "raid": "raids razzia razzias",
            "mercenary": "mercenaries mercenaire mercenaires",
            "curse": "curses fleau fleaux",
            "treasure": "treasures tresor tresors",
            "wagon": "wagons chariot chariots",
            "pack": "paquet",
        }
    ),
    "symbol": _SYMBOLS,
    "who": {folded(word.french): id for id, word in WHO.items()}
    | _aliases({"you": "moi", "opponent": "opponents adversaires un-adversaire"}),
    "trigger": {folded(word.french): id for id, word in TRIGGERS.items()}
    | _aliases(
        {
            "game-end": "fin-de-la-partie en-fin-de-partie a-la-fin-de-la-partie",
            "when-plunder": "quand-vous-pillez",
            "when-draw": "quand-vous-piochez",
            "turn-start": "debut-du-tour au-debut-du-tour en-debut-de-tour",
            "after-action": "apres-une-action",
            "after-plunder": "apres-un-pillage apres-le-pillage apres-avoir-pille",
            "after-draw": "apres-une-pioche apres-la-pioche apres-avoir-pioche",
            "after-dispatch": "apres-une-expedition",
            "after-raid": "apres-une-razzia",
        }
    ),
    "picture": {},
}
COLUMNS: Final = _aliases(
    {
        "id": "identifiant",
        "deck": "paquet pioche colour color couleur",
        "en": "name english anglais name-en nom-en english-name nom-anglais",
        "fr": "nom french francais name-fr nom-fr french-name nom-francais",
        "copies": "copy exemplaire exemplaires quantite quantity",
        "players": "joueurs",
        "slots": "slot case cases emplacements",
        "trigger": "declencheur",
        "who": "qui",
        "condition": "conditions",
        "effects": "effect effet effets",
        "picture": "image illustration dessin",
        "text_en": "text texte-en texte-anglais",
        "text_fr": "texte texte-fr texte-francais",
        "symbol": "symbole",
        "flavour": "flavor ambiance citation",
    }
)
# What the editor calls some columns. Beside a column's usual heading, one of these heads a designer's own.
LABELS: Final = _aliases(
    {
        "en": "nom-en-anglais",
        "fr": "name-in-french",
        "text_en": "texte-en-anglais",
        "text_fr": "text-in-french",
        "players": "fewest-players joueurs-au-moins",
        "slots": "cubes-to-fill-it cases-a-remplir",
        "trigger": "when quand",
        "who": "who-sets-it-off qui-la-declenche",
        "condition": "only-if seulement-si",
        "effects": "what-it-does ce-qu-elle-fait",
    }
)
PARTS: Final = _aliases(
    {"name": "nom", "cards": "cartes", "wagons": "chariots", "own-columns": "colonnes-personnelles"}
)

# Turns of phrase that can mean only one thing. The first are replaced as typed, and the others once words are known.
_FILLERS: Final = (
    (re.compile(r"^(?:si vous avez|vous avez|avoir) (?=le |au )"), ""),
    (re.compile(r"\b(le[ -](?:plus|moins)) (?:de |d['’] ?)"), r"\1 "),
    (re.compile(r"\b(?:d['’]une (?:meme )?|de )couleur (?=au.choix|de votre choix)"), ""),
    (re.compile(r"^([0-9/]+) de (plus|moins)$"), r"\2 \1"),
    (re.compile(r"^(?:gagner |gagnez )?([0-9/]+) (?:points?|pv)\b"), r"points \1"),
)
_COLOUR: Final = rf"(?:{'|'.join(COLOURS)})\b"
_TURNS: Final = (
    (re.compile(rf"\b(?:richesse|cube)s? (?={_COLOUR})"), ""),
    (re.compile(r"(?<![\w-])((?:gain|steal|steal-each|lose|pay) [0-9/]+) (?:richesse|cube)s?\b"), r"\1"),
    (re.compile(rf"\b({_COLOUR}) cubes?\b"), r"\1"),
    (re.compile(rf"^die (?={_COLOUR})"), "colour "),
)

_LINE_BREAK: Final = re.compile("_x000[9ADad]_")  # as Excel writes it
UNWRITABLE: Final = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_DATE: Final = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[/.-]\d\d?[/.-](\d{4}|0\d)( .*)?|0\d[/.-]\d\d?[/.-]\d\d")


def keyword(text: str) -> str:
    """`After Plunder` and `after_plunder` give `after-plunder`."""
    return re.sub(r"[ _()-]+", "-", folded(text[:MAX_CELL])).strip("-:*")


def id_of(name: str) -> str:
    plain = re.sub("['’]", "", folded(name)).replace("œ", "oe").replace("æ", "ae")
    return "-".join(re.findall(r"[a-z0-9]+", plain))[:MAX_NAME]


def cell(column: str, value: object) -> str:
    """The one spelling of a cell. Reading that spelling again changes nothing."""
    text = _text(value)
    if not (column in _PROSE and _LINE_BREAK.fullmatch(str(value))):  # a stored pack may have that name
        text = _LINE_BREAK.sub("\n", text).strip()
    limit = MAX_NAME if column in (*NAMES, "id") else MAX_CELL
    if len(text) <= 4 * MAX_CELL:
        text = _spelled(column, text)
    if len(text) > limit:
        raise Mistake("too-long", limit=limit)
    if found := UNWRITABLE.search(text):
        raise Mistake("control-character", code=f"{ord(found[0]):04X}")
    return text


def _text(value: object) -> str:
    if isinstance(value, FailedFormula):
        if value.startswith("="):
            raise Mistake("no-result", found=quoted(value))
        raise Mistake("error-cell", found=quoted(value))
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return ", ".join(value)
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        raise Mistake("date")
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e15 or value % 1:
        raise Mistake("not-text")
    return str(int(value))


def _spelled(column: str, text: str) -> str:
    if column in _PROSE:
        # A no-break space inside a text is French typography, so it stays.
        return unicodedata.normalize("NFC", re.sub(r"[^\S\u00a0\u202f]+", " ", _INVISIBLE.sub("", text)).strip())
    if column == "id":
        return folded(text)
    if column in _CHOICES:
        word = keyword(text if column == "picture" else text.rstrip("."))
        return _CHOICES[column].get(word, word)
    if _DATE.fullmatch(text):
        raise Mistake("date-as-text", found=quoted(text))
    if column == "players":
        text = text.removesuffix("+")
    if re.fullmatch(r"[0-9]([.,][0-9]{1,15})?[eE]\+?0?[0-2]", text):
        text = f"{float(text.replace(',', '.')):.15g}"
    text = re.sub(r"(?<=\d)[.,]0+\b", "", text)
    return ", ".join(
        filter(None, map(_phrase, re.split(r"(?i)[;,\r\n]|\b(?:puis|then) ", unicodedata.normalize("NFKC", text))))
    )


def _phrase(text: str) -> str:
    known, several = _in_phrases(len(CONDITIONS) + len(EFFECTS))
    text = re.sub(" ?/ ?", "/", folded(text).replace("_", "-")).rstrip(". !")
    for pattern, plain in _FILLERS:
        text = pattern.sub(plain, text)
    text = several.sub(lambda found: found[0].replace(" ", "-"), text)
    text = " ".join(_number(word) or known.get(word, word) for word in text.split())
    text = re.sub(r" and (?=(\S+))", lambda found: ", " if found[1] in {*EFFECTS, *CONDITIONS} else found[0], text)
    for pattern, plain in _TURNS:
        text = ", ".join(pattern.sub(plain, each) for each in text.split(", "))
    return text


def _number(word: str) -> str | None:
    if not re.fullmatch(r"\+?[0-9]{1,6}(/[0-9]{1,6}/[0-9]{1,6})?", word):
        return None
    values = [str(int(part)) for part in word.split("/")]
    return values[0] if len(set(values)) == 1 else "/".join(values)
