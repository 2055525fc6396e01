"""What makes a good card, as far as a program can tell."""

from collections import Counter

import pytest

from tablee import huns
from tablee.huns.words.text import card_text

PACK = huns.standard_pack()
CARDS = PACK.cards(4)


def test_it_keeps_the_first_editions_ids_and_names():
    def named(cards):
        return {card.id: (card.deck, card.name_en, card.name_fr, card.min_players) for card in cards}

    assert named(CARDS) == named(huns.standard_pack(1).cards(4))


@pytest.mark.parametrize("players", [2, 3])
def test_a_card_is_the_same_for_every_player_count(players):
    assert set(PACK.cards(players)) < set(CARDS)


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.id)
def test_a_card_is_one_short_sentence_with_small_numbers(card):
    text = card_text(card, "en")
    assert (text.count("."), len(text) <= 110) == (1, True)
    assert card.slots <= 5
    assert all(effect.amount <= (4 if card.deck == "red" else 2) for effect in card.effects)
    assert not {effect.id for effect in card.effects} & {"points", "lose-points"}


def test_no_two_cards_read_alike_and_few_only_gain_cubes():
    assert len({card_text(card, "en") for card in CARDS}) == 60
    gains = [card for card in CARDS if card.effects and all(each.id in ("gain", "gain-die") for each in card.effects)]
    assert len(gains + [card for card in CARDS if card.trigger == "when-plunder" and card.deck != "black"]) <= 14


def test_the_wagons_favour_no_symbol_or_colour():
    assert list(Counter(wagon.symbol for wagon in PACK.wagons).values()) == [8] * 4
    assert len(set(PACK.wagons)) == 32
    assert len({sum(slots) for slots in zip(*(wagon.slots for wagon in PACK.wagons), strict=True)}) == 1
    assert {5 - wagon.slots.count(0) for wagon in PACK.wagons} == {2, 3}


def test_there_is_no_other_edition():
    with pytest.raises(ValueError, match="editions 1 to 2, not 3"):
        huns.standard_pack(3)
