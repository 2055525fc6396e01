"""Checks the short phrases in a pack's cells, and makes each into a word of a card."""

import re
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from typing import Any, Final, TypeVar

from tablee.huns.packs.french import spelled
from tablee.huns.packs.grammar import Written
from tablee.huns.packs.messages import Message, Spelled, quoted
from tablee.huns.packs.problems import Mistake
from tablee.huns.packs.spelling import folded
from tablee.huns.rules.names import COLOURS, DECKS, Colour
from tablee.huns.words import CONDITIONS, EFFECTS, MEASURES, PICKS, TRIGGERS, WHO
from tablee.huns.words.kinds import Acting, Condition, Effect
from tablee.huns.words.phrase import DECK_WORDS, Phrase
from tablee.huns.words.triggers import AFTER, triggers_of

W = TypeVar("W", bound=str)

MAX_NUMBER: Final = 99
MAX_SLOTS: Final = 12
_MAX_LISTED: Final = 24


def one_of(word: str, known: Iterable[W], kind: str, spell: Callable[..., Spelled] = spelled) -> W:
    """`kind` is the key of a message that says what they all are, such as "a deck"."""
    choices = list(known)
    for choice in choices:
        if choice == word:
            return choice
    listed = spell(*choices[:_MAX_LISTED], *["…"][: len(choices[_MAX_LISTED:])])
    if not word:
        raise Mistake("missing-one-of", kind=Message(kind), choices=listed)
    words = [spell(each) for each in choices]
    spellings: dict[str, str] = {folded(each.french): each.french for each in words} | {each: each for each in words}
    if close := get_close_matches(word[:40], spellings, n=1):
        raise Mistake("unknown", found=quoted(spell(word)), kind=Message(kind), suggestion=spellings[close[0]])
    raise Mistake("not-one-of", found=quoted(spell(word)), kind=Message(kind), choices=listed)


def trigger(word: str, deck: Colour | None) -> str:
    """Here and below, None stands for a deck or a trigger that could not be read: any is then allowed."""
    allowed = list(TRIGGERS) if deck is None else triggers_of(deck)
    if deck and word in TRIGGERS and word not in allowed:
        name = DECKS[COLOURS.index(deck)]
        raise Mistake("wrong-deck", word=spelled(word), deck=spelled(name), choices=spelled(*allowed))
    return one_of(word, allowed, "a-trigger")


def who(word: str, trigger: str | None) -> str:
    found = one_of(word, WHO, "a-player")
    if found != "you":
        _check_trigger(found, trigger, AFTER)
    return found


def number(word: str, players: int, low: int, high: int) -> int:
    """Reads `2`, or `2/3/3` for 2, 3 and 4 players."""
    if not re.fullmatch(r"[0-9]{1,6}(/[0-9]{1,6}/[0-9]{1,6})?", word):
        found = quoted(spelled(word)) if word else Message("missing-number")
        raise Mistake("not-a-number", found=found)
    values = [int(part) for part in word.split("/")]
    if not all(low <= value <= high for value in values):
        raise Mistake("out-of-range", found=quoted(word), low=low, high=high)
    return values[(players - 2) % len(values)]


def condition(phrase: Written, trigger: str | None, players: int) -> Condition:
    if phrase["word"] in EFFECTS.keys() - CONDITIONS.keys():
        raise Mistake("is-an-effect", word=spelled(phrase["word"]))
    word = CONDITIONS[one_of(phrase["word"], CONDITIONS, "a-condition")]
    return word(**_arguments(word, phrase, trigger, players))


def effect(phrase: Written, deck: Colour | None, trigger: str | None, players: int) -> Effect:
    """Reads one effect, or two with `or` between them."""
    if phrase["word"] in CONDITIONS.keys() - EFFECTS.keys():
        raise Mistake("is-a-condition", word=spelled(phrase["word"]))
    word, other = EFFECTS[one_of(phrase["word"], EFFECTS, "an-effect")], phrase["otherwise"]
    if word.curses_only and deck not in (None, "black"):
        raise Mistake("curses-only", word=spelled(word.id))
    if other and other["otherwise"]:
        raise Mistake("many-choices")
    arguments = _arguments(word, phrase, trigger, players)
    found = word(**arguments, otherwise=effect(other, deck, trigger, players) if other else None)
    if found.pick and found.pick.needs_die and trigger and not TRIGGERS[trigger].has_die:
        raise Mistake("no-die", trigger=spelled(trigger))
    for each in (found, found.otherwise) if found.otherwise else ():
        if not isinstance(each, Acting) or each.pays_giver:
            raise Mistake("no-choice", word=spelled(each.id))
    return found


def card_slots(cell: str, players: int) -> tuple[int, Colour | None]:
    """Reads `3`, or `3 red` for slots of one colour."""
    count, _, colour = cell.partition(" ")
    return number(count, players, 1, MAX_SLOTS), one_of(colour, COLOURS, "a-colour") if colour else None


def wagon_slots(cell: str) -> tuple[int, ...]:
    """Reads `2 blue, 3 red`. The commas may be left out; `blue 2` and a lone `blue` are understood too."""
    slots = [0] * len(COLOURS)
    for phrase in cell.split(","):
        words = [word for word in phrase.split() if word not in ("and", "+")]
        while words:
            if words[0] in COLOURS:
                colour = words.pop(0)
                count = words.pop(0) if words and words[0] not in COLOURS else "1"
            else:
                count, colour = words.pop(0), words.pop(0) if words else ""
            slots[COLOURS.index(one_of(colour, COLOURS, "a-colour"))] += plain_number(count, 1, MAX_SLOTS)
    if not 1 <= sum(slots) <= MAX_SLOTS:
        raise Mistake("wagon-slots", limit=MAX_SLOTS)
    return tuple(slots)


def plain_number(word: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", word) or not low <= int(word) <= high:
        raise Mistake("not-a-plain-number", found=quoted(spelled(word)), low=low, high=high)
    return int(word)


def _check_trigger(word: str, trigger: str | None, allowed: Sequence[str]) -> None:
    if trigger and trigger not in allowed:
        raise Mistake("wrong-trigger", word=spelled(word), trigger=spelled(trigger), choices=spelled(*allowed))


def _arguments(word: type[Phrase], phrase: Written, trigger: str | None, players: int) -> dict[str, Any]:
    _check_trigger(word.id, trigger, word.triggers)
    found: dict[str, Any] = {}
    decks = [name for name, deck in DECK_WORDS.items() if deck in word.decks]
    for part in phrase["parts"]:
        if part["is_optional"] and not part["words"]:
            continue
        kind, given = part["kind"], part["words"] or [""]
        if kind in ("NUMBER", "NUMBERS"):
            found["amount"], *also = sorted({number(each, players, word.least, MAX_NUMBER) for each in given})
            found["also"] = tuple(also)
        elif kind == "FACE":
            found["amount"] = number(given[0], players, 1, 3)
        elif kind in ("MEASURE", "per"):
            found["measure"] = one_of(given[0], MEASURES, "a-measure")
        elif kind == "COLOURS":
            found["named"] = tuple(dict.fromkeys(one_of(name, COLOURS, "a-colour") for name in given))
        elif kind in ("DECK", "DECKS"):
            found["named"] = tuple(dict.fromkeys(DECK_WORDS[one_of(name, decks, "a-deck-here")] for name in given))
        elif kind == "CUBE":
            cube = one_of(given[0], (*COLOURS, *PICKS), "a-colour")
            found.update({"named": (cube,)} if cube in COLOURS else {"pick": cube})
        else:
            assert kind == "max", kind
            found["cap"] = number(given[0], players, 1, MAX_NUMBER)
    if phrase["rest"]:
        raise Mistake("left-over", found=quoted(spelled(phrase["rest"])), word=spelled(word.id))
    return found
