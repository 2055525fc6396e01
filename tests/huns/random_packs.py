"""Random valid packs, from the whole vocabulary and out to its limits."""

import random

from tablee import huns
from tablee.huns import words
from tablee.huns.rules.names import COLOURS, SYMBOLS
from tablee.huns.words.kinds import Acting
from tablee.huns.words.phrase import DECK_WORDS
from tablee.huns.words.triggers import AFTER, WITH_DIE, triggers_of

NAMES = [
    "Oxen",
    "=1+1",
    "@x",
    "<b>",
    "-2",
    "+33",
    "'=x",
    "'",
    'a "b", c; d',
    "2/3/3",
    "007",
    "3.0",
    "#N/A",
    "# 1",
    "\\n",
]
NAMES += ["Bœufs d’Attila\u00a0!", "匈奴 🐎", "deck", "TRUE", "_x000D_", "a_x005F_b", "sep=;", "&amp;"]


def random_pack(seed):
    rng = random.Random(seed)

    def number(low=1, high=99):
        def one():
            return str(rng.choice([low, 1, 1, 2, 2, 3, rng.randint(low, high), high]))

        return "/".join(one() for _ in range(rng.choice([1, 1, 3])))

    def some(choices):
        return " ".join(rng.sample(list(choices), rng.randint(1, len(choices))))

    def phrase(word, trigger):
        picks = [pick for pick in words.PICKS if pick != "that" or trigger in WITH_DIE]
        decks = [name for name, deck in DECK_WORDS.items() if deck in word.decks]
        parts = {
            "NUMBER": number,
            "NUMBERS": lambda: rng.choice([number(), "1 or 2", "2 or 3"]),
            "[FACE]": lambda: rng.choice(["", "1", "2", "3"]),
            "[COLOURS]": lambda: rng.choice(["", some(COLOURS)]),
            "DECK": lambda: rng.choice(decks),
            "MEASURE": lambda: rng.choice(list(words.MEASURES)),
            "COLOURS": lambda: some(COLOURS),
            "DECKS": lambda: some(decks),
            "CUBE": lambda: rng.choice([*COLOURS, *picks, *picks]),
            "SCALE": lambda: (
                rng.choice(["", "", f"per {rng.choice(list(words.MEASURES))}"]) + rng.choice(["", f" max {number()}"])
            ),
        }
        return " ".join([word.id, *(parts[part]() for part in word.takes.split())])

    def phrases(vocabulary, trigger, deck, least):
        allowed = [word for word in vocabulary.values() if trigger in word.triggers]
        allowed = [word for word in allowed if deck == "black" or not word.curses_only]
        acting = [word for word in allowed if issubclass(word, Acting) and not word.curses_only]
        chosen = rng.choices(allowed, k=rng.choice([least, least, least, 1, 2, 3, 8])) if allowed else []
        choices = [[word, rng.choice(acting)] if word in acting and rng.random() < 0.15 else [word] for word in chosen]
        return ", ".join(" or ".join(phrase(word, trigger) for word in either) for either in choices)

    def card(deck, index):
        trigger = rng.choice([*triggers_of(deck), *triggers_of(deck)[:1] * 3])
        slots = f"{number(high=rng.choice([3, 3, 12]))} {rng.choice(['', '', *COLOURS[:2]])}"
        return {
            "id": f"{deck}-{index}",
            "deck": deck,
            rng.choice(["en", "fr"]): rng.choice(NAMES),
            "copies": rng.choice([1, 1, 2, 4]),
            "players": rng.choice([2, 2, 3, 4]) if index else 2,
            "slots": slots if deck in ("green", "black") else "",
            "trigger": trigger,
            "who": rng.choice(list(words.WHO)) if trigger in AFTER else "",
            "condition": phrases(words.CONDITIONS, trigger, deck, int(deck == "yellow")),
            "effects": phrases(words.EFFECTS, trigger, deck, int(deck != "yellow")),
        }

    def wagon():
        slots = rng.choices(COLOURS, k=rng.choice([1, 2, 3, 5, 5, 12]))
        return {"symbol": rng.choice(SYMBOLS), "slots": ", ".join(slots), "copies": rng.choice([1, 1, 1, 3])}

    size = rng.choice([1, 4, 8, 8, 12])
    cards = [card(deck, index) for deck in COLOURS for index in range(size)]
    rng.shuffle(cards)
    wagons = [wagon() for _ in range(rng.choice([12, 12, 32, 60]))]
    return huns.Pack({"name": rng.choice(["", *NAMES]), "cards": cards, "wagons": wagons})
