import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from tablee.huns import load_pack
from tablee.huns.packs import phrases as read
from tablee.huns.packs.grammar import phrases_of
from tablee.huns.rules.names import COLOURS
from tablee.huns.words import CONDITIONS, EFFECTS, MEASURES, PICKS, TRIGGERS, WHO
from tablee.huns.words.kinds import Scoring
from tablee.huns.words.phrase import DECK_WORDS
from tablee.huns.words.text import card_text
from tablee.huns.words.triggers import AFTER, WHEN, WITH_DIE

CARDS = {card.id: card for card in load_pack(Path(__file__).with_name("frozen.toml")).cards(4)}
SAME_AT_ZERO = ("one-zone", "symbols", "same-symbol")  # as `zones`, and as `wagons`
ARGUMENTS = {
    "NUMBER": ["1", "2"],
    "NUMBERS": ["1", "2", "2 or 3"],
    "[FACE]": ["", "3"],
    "[COLOURS]": ["", "red", "blue green"],
    "COLOURS": ["red", "blue green", "green black yellow"],
    "MEASURE": MEASURES,
    "CUBE": [*COLOURS, *PICKS],
    "SCALE": ["", "max 3", *(f"per {measure}" for measure in MEASURES)],
}


def card(trigger, conditions="", effects="", who="you"):
    return replace(
        CARDS["rats"],
        trigger=trigger,
        who=who,
        conditions=tuple(read.condition(phrase, trigger, 2) for phrase in phrases_of(conditions)),
        effects=tuple(read.effect(phrase, "black", trigger, 2) for phrase in phrases_of(effects)),
    )


def spellings(vocabulary, trigger):
    for word, usage in vocabulary.items():
        if trigger in usage.triggers:
            decks = [name for name, deck in DECK_WORDS.items() if deck in usage.decks]
            choices = ARGUMENTS | {"DECK": decks, "DECKS": [*decks, " ".join(decks)]}
            for arguments in product(*(choices[part] for part in usage.takes.split())):
                if "that" not in arguments or trigger in WITH_DIE:
                    yield " ".join((word, *arguments))


@pytest.mark.parametrize(
    ("name", "english", "french"),
    [
        (
            "saddlebags",
            "When you plunder with a 1, take 1 more cube.",
            "Quand vous pillez avec un 1, prenez 1 richesse de plus.",
        ),
        (
            "war-drum",
            "When you take the round’s last die, it counts 1 higher.",
            "Quand vous prenez le dernier dé de la manche, il vaut 1 de plus.",
        ),
        (
            "famine",
            "When you plunder, take 1 cube fewer, but at least 1.",
            "Quand vous pillez, prenez 1 richesse de moins, mais au moins 1.",
        ),
        ("pasture", "Gain 3 green cubes.", "Gagnez 3 richesses vertes."),
        (
            "long-ride",
            "Gain 1 cube of any colour for each wagon you have dispatched, 4 at most.",
            "Gagnez 1 richesse d’une couleur au choix par chariot que vous avez expédié, 4 au maximum.",
        ),
        (
            "envoy",
            "After an opponent plunders with a 3, gain 1 cube of that die’s colour.",
            "Après qu’un adversaire a pillé avec un 3, gagnez 1 richesse de la couleur de ce dé.",
        ),
        (
            "herdsman",
            "At the start of your first turn in each round, gain 1 green cube.",
            "Au début de votre premier tour de chaque manche, gagnez 1 richesse verte.",
        ),
        (
            "locusts",
            "You cannot put green or yellow cubes on wagons.",
            "Vous ne pouvez pas poser de richesses vertes ou jaunes sur vos chariots.",
        ),
        (
            "clear-sky",
            "Scores if no curse is working on you and you have never fled.",
            "Rapporte des PV si vous ne subissez aucun fléau et si vous n’avez jamais fui.",
        ),
    ],
)
def test_a_card_reads_naturally(name, english, french):
    assert (card_text(CARDS[name], "en"), card_text(CARDS[name], "fr")) == (english, french)


def test_conditions_that_the_trigger_cannot_absorb_follow_it():
    busy = card("after-draw", "colour red blue, die 2, last-die, at-least 2 fled", "lose 2, gain 2 any", "anyone")
    assert card_text(busy, "en") == (
        "After any player draws with a red or blue 2, if it is the round’s last turn and you have fled at least "
        "2 curses, lose 2 cubes from your wagons, then gain 2 cubes of any one colour."
    )


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_wording_of_the_vocabulary_is_a_sentence_of_its_own(language):
    cards = list(CARDS.values())
    for trigger in TRIGGERS:
        plain = "" if trigger == "game-end" else "more 1" if trigger in WHEN else "lose 1"
        for who in WHO if trigger in AFTER else ["you"]:
            cards += [card(trigger, condition, plain, who) for condition in spellings(CONDITIONS, trigger)]
        if trigger not in AFTER or trigger == "after-draw":
            cards += [card(trigger, "", effect) for effect in spellings(EFFECTS, trigger)]
    cards += [card("game-end", f"at-most 0 {measure}") for measure in MEASURES if measure not in SAME_AT_ZERO]
    meanings = {}
    for each in cards:
        text = card_text(each, language)
        assert re.fullmatch(r"[A-ZÉ][\w’ ,;()-]+\.", text), text
        assert not re.search(r"  | ,|,,|None|\b1 (cubes|richesses)|\b2 (cube|richesse)\b", text), text
        only_scores = each.effects and all(isinstance(effect, Scoring) for effect in each.effects)
        meaning = each.effects if only_scores else (each.trigger, each.who, each.conditions, each.effects)
        assert meanings.setdefault(text, meaning) == meaning, text
