"""Each pair of a trigger and a word that a pack may hold changes a game, and the manual lists exactly those pairs."""

import random
import re
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import pytest

from tablee import huns
from tablee.huns import words
from tablee.huns.packs.files._glossary import glossary
from tablee.huns.packs.rows import CARD_COLUMNS, WAGON_COLUMNS
from tablee.huns.words.triggers import AFTER, WHEN, triggers_of
from tests.huns.positions import FROZEN, Position, pack_with
from tests.support import packs

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/reference/huns-packs.md").read_text(encoding="utf-8")
EXAMPLES = {headings[0]: {entry[0]: entry[2] for entry in entries} for headings, entries in glossary()}
CONDITIONS = EXAMPLES["condition"] | {
    "most": "most wagons",
    "fewest": "fewest wagons",
    "returned": "returned 1",
    "at-least": "at-least 2 wagons",
    "at-most": "at-most 1 wagons",
}
SEEDS = range(80)
WAGONS = (["2 red, 1 blue: 1 red", "2 green, 1 yellow: 1 green"], ["2 red: 1 red", "2 red, 2 yellow: 1 yellow"])
IDLE_FOR_A_TURN = ("no-theft", "no-raids")


def probe(trigger, deck=None, **cells):
    deck = deck or next(colour for colour in ("black", "red", "green", "yellow") if trigger in triggers_of(colour))
    slots = 12 if deck == "black" else 1 if deck == "green" else ""
    return {"en": "Probe", "deck": deck, "trigger": trigger, "slots": slots, **cells}


def course(pack, seed):
    """What happens in a random game where seat 0 holds the probe."""
    (card,) = [each for each in pack.cards(2) if each.id == "probe"]
    own = "probe:waiting" if card.trigger == "once-filled" else "probe"
    position = Position(
        pack=pack,
        seed=seed,
        turn=(0, 0, 2, 4)[seed % 4],
        cards={0: f"{own}, lasso, forge, mint:used, smith:waiting, famine", 1: "night-raid, archer:waiting"},
        stash={0: {"bow": "2 blue, 2 red, 2 green, 2 black, 2 yellow"}},
        wagons=dict.fromkeys((0, 1), WAGONS[seed // 4 % 2]),
        dispatched={0: ("", "bow", "bow, sun")[seed % 3]},
        dice="" if seed % 4 == 3 else "3 red, 2 yellow",
    )
    game, rng = position.game, random.Random(seed)
    if card.deck == "red" and card.trigger != "activate":
        position.play("raid probe")
    while not game.is_over:
        yield position.legal, position.reserve, position.loads(0), position.loads(1), position.holding, game.scores()
        yield position.state.status[:], position.state.supply.dice[:], position.state.camps[0].stash[:]
        game.apply(rng.choice(game.legal_actions()))


def matters(card, part):
    """Whether some game goes otherwise once the card loses its `effects`, or its `conditions`."""
    pack, control = pack_with(card), object.__new__(huns.Pack)  # reading a pack costs more than these games
    vars(control).update(vars(pack), _cards={})
    for players, cards in pack._cards.items():
        control._cards[players] = tuple(replace(each, **{part: ()}) if each.id == "probe" else each for each in cards)
    return any(
        whole != stripped
        for seed in SEEDS
        for whole, stripped in zip_longest(course(pack, seed), course(control, seed))
    )


@pytest.mark.slow
@pytest.mark.parametrize(("word", "trigger"), [(w, t) for w, usage in words.EFFECTS.items() for t in usage.triggers])
def test_an_effect_does_something_with_each_of_its_triggers(word, trigger):
    # On one's own turn, it is a rival who answers a curse.
    who = "opponent" if word == "extra-action" and trigger in ("after-accept", "after-flee") else ""
    for deck in words.TRIGGERS[trigger].decks:
        if deck == "black" or not (words.EFFECTS[word].curses_only or (deck == "red" and word in IDLE_FOR_A_TURN)):
            assert matters(probe(trigger, deck, who=who, effects=EXAMPLES["effect"][word]), "effects"), deck


@pytest.mark.slow
@pytest.mark.parametrize(("word", "trigger"), [(w, t) for w, usage in words.CONDITIONS.items() for t in usage.triggers])
def test_a_condition_holds_at_times_and_fails_at_others(word, trigger):
    effects = "" if trigger == "game-end" else "more 1" if trigger in WHEN else "gain 1 any"
    card = probe(trigger, condition=CONDITIONS[word], effects=effects)
    assert matters(card, "conditions")
    if effects:
        assert matters(card, "effects")


@pytest.mark.parametrize("who", ["opponent", "anyone"])
@pytest.mark.parametrize("trigger", AFTER)
def test_a_card_may_watch_others(trigger, who):
    assert matters(probe(trigger, who=who, effects="gain 1 any"), "effects")


@pytest.mark.slow
def test_a_card_whose_condition_never_holds_changes_nothing():
    assert not matters(probe("activate", condition="at-least 99 wagons", effects="gain 1 any"), "effects")


def test_a_raid_whose_condition_fails_is_spent_for_nothing_and_its_preview_says_so():
    pack = pack_with(probe("activate", condition="at-least 1 wagons", effects="gain 1 red"))
    for dispatched, count in (("", 0), ("bow", 1)):
        position = Position(pack=pack, cards={0: "probe"}, dispatched={0: dispatched})
        assert position.game.view(0)["previews"][-1]["count"] == count
        position.play("raid probe")
        assert (position.status("probe"), sum(position.holding.values())) == ("used", count)


def manual_table(*headings):
    """The rows of the manual's table that starts with these headings, the header first."""
    text = MANUAL[MANUAL.index(f"\n| {' | '.join(headings)} |") :].strip().partition("\n\n")[0]
    header, _, *rows = ([cell.strip().replace("`", "") for cell in line.split("|")[1:-1]] for line in text.splitlines())
    return [header, *rows]


def test_the_manual_and_the_help_sheet_explain_every_word():
    assert {kind: set(examples) for kind, examples in EXAMPLES.items()} == {
        "column": {*CARD_COLUMNS, *WAGON_COLUMNS},
        "trigger": set(words.TRIGGERS),
        "who": set(words.WHO),
        "condition": set(words.CONDITIONS),
        "effect": set(words.EFFECTS),
        "cubes": {*words.PICKS, "per", "max", "or"},
        "measure": set(words.MEASURES),
    }
    for headings, entries in glossary():
        assert manual_table(*headings[:2])[1:] == [entry[:3] for entry in entries]


def test_every_example_is_accepted():
    cards = [probe("after-draw", effects=example) for example in EXAMPLES["cubes"].values()]
    cards += [probe("game-end", condition=example) for example in EXAMPLES["measure"].values()]
    cards += [probe("after-plunder", condition=example, effects="lose 1") for example in EXAMPLES["condition"].values()]
    for trigger, example in EXAMPLES["trigger"].items():
        cards.append(probe(trigger, **{"condition" if trigger == "game-end" else "effects": example}))
    pack = pack_with(*({**card, "id": f"probe-{number}"} for number, card in enumerate(cards)))
    assert len(pack.cards(4)) == len(FROZEN.cards(4)) + len(cards)


def is_accepted(card):
    try:
        huns.Pack({"cards": [*packs.CARDS, card], "wagons": packs.WAGONS})
    except huns.PackError:
        return False
    return True


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["effect", "condition"])
def test_the_manual_ticks_exactly_the_pairs_that_are_accepted(kind):
    (_, *groups), *rows = manual_table(kind, "`always`")
    ticked = {
        (word, trigger): bool(tick)
        for names, *ticks in rows
        for word in names.split(", ")
        for group, tick in zip(groups, ticks, strict=True)
        for trigger in group.split(", ")
    }
    assert set(ticked) == {(word, trigger) for word in EXAMPLES[kind] for trigger in words.TRIGGERS}
    for (word, trigger), tick in ticked.items():
        plain = {"effects" if trigger != "game-end" else "condition": EXAMPLES["trigger"][trigger]}
        card = probe(trigger, **plain | {"effects" if kind == "effect" else kind: EXAMPLES[kind][word]})
        assert is_accepted(card) == tick, (word, trigger)


def test_the_manual_names_every_picture():
    sources = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "web/src/huns/card/pictures").glob("*.ts"))
    tables = "".join(re.findall(r"^export const \w+: Pictures = \{\n.*?^\};", sources, re.MULTILINE | re.DOTALL))
    listed = {name for _, names in manual_table("drawn for", "pictures")[1:] for name in names.split(", ")}
    assert listed == set(re.findall(r'^  "?([a-z-]+)"?:', tables, re.MULTILINE))
