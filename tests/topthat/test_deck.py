from collections import Counter

import pytest

from tablee import topthat
from tablee.topthat.stacking.pieces import PIECES

DECK = topthat.standard_deck()


def test_the_deck_has_55_distinct_solvable_cards():
    assert len(set(DECK)) == len(DECK) == 55
    assert all(topthat.solve(card) for card in DECK)


def test_most_cards_have_four_or_five_pieces_and_a_few_need_no_hiding():
    sizes = Counter(len(card.pieces) for card in DECK)
    assert set(sizes) == {3, 4, 5}
    assert sizes[4] + sizes[5] > 55 * 2 / 3
    assert 3 <= sum(not card.grey for card in DECK) <= 8


@pytest.mark.parametrize("piece", PIECES)
def test_every_piece_appears_in_colour_absent_and_in_grey(piece):
    assert any(piece in card.pieces - card.grey for card in DECK)
    assert any(piece not in card.pieces for card in DECK)
    assert any(piece in card.grey for card in DECK) == (piece != "hat")


def test_the_deck_runs_from_easy_to_hard():
    levels = [topthat.difficulty(card) for card in DECK]
    assert levels == sorted(levels)
    assert Counter(levels) == {1: 9, 2: 13, 3: 13, 4: 11, 5: 9}


def test_of_two_like_cards_the_one_with_fewer_right_stacks_is_harder():
    common, rare = "hat cup tube coin ~rabbit", "hat cup ~tube coin rabbit"
    assert len(topthat.solve(common)) > len(topthat.solve(rare))
    assert topthat.difficulty(common) < topthat.difficulty(rare)


def test_a_card_with_no_right_stack_has_no_difficulty():
    with pytest.raises(ValueError, match="no right stack"):
        topthat.difficulty("tube ~coin rabbit")


def test_callers_cannot_spoil_later_answers():
    topthat.standard_deck().clear()
    topthat.solve("coin").clear()
    assert (len(topthat.standard_deck()), len(topthat.solve("coin"))) == (55, 1)
