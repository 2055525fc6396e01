import pytest

from tablee import topthat
from tablee.topthat import Card, Fault, Stack
from tablee.topthat.stacking.layout import lay_out
from tablee.topthat.stacking.solver import all_stacks


def layout(text):
    return lay_out(Stack.parse(text))


@pytest.mark.parametrize(
    ("stack", "hidden", "full"),
    [
        ("tube rabbit", "rabbit", "tube"),
        ("rabbit tube", "rabbit", "tube"),
        ("tube coin rabbit", "", ""),
        ("cup:up coin", "coin", "cup"),
        ("coin cup:up", "", ""),
        ("hat:up tube coin rabbit", "tube coin rabbit", "hat"),
        ("cup:down tube coin hat:down", "cup tube coin", "hat"),
        ("rabbit tube cup:down hat:down", "rabbit tube cup", "tube cup hat"),
    ],
)
def test_what_a_stack_hides_and_fills(stack, hidden, full):
    built = layout(stack)
    assert (built.stands, built.hidden, built.full) == (True, set(hidden.split()), set(full.split()))


@pytest.mark.parametrize(("stack", "culprit"), [("rabbit coin", "coin"), ("tube coin rabbit cup:down", "cup")])
def test_a_piece_that_rests_on_the_rabbit_alone_topples_the_stack(stack, culprit):
    assert layout(stack).toppled_by == culprit


@pytest.mark.parametrize(
    ("stack", "bottoms"),
    [
        ("cup:up coin", [0, 4]),  # on the floor
        ("coin cup:down", [0, 0]),  # slides down to the table
        ("tube rabbit coin", [0, 0, 34]),  # on the rim, clear of the rabbit
        ("cup:down tube coin hat:down", [0, 46, 80, 34]),  # hangs on the coin
    ],
)
def test_a_piece_falls_until_it_touches(stack, bottoms):
    assert [placed.bottom for placed in layout(stack).placed] == bottoms


def test_the_number_of_stacks_and_cards():
    stacks, cards = all_stacks(), topthat.solvable_cards()
    assert len(set(stacks)) == len(stacks) == 1059
    assert sum(lay_out(stack).stands for stack in stacks) == 791
    assert [sum(len(card.pieces) >= size for card in cards) for size in (1, 2, 3)] == [307, 302, 277]


@pytest.mark.parametrize(
    ("card", "stacks"),
    [
        ("hat cup* ~tube coin rabbit", {"hat:down tube cup:down coin rabbit"}),
        ("hat* ~cup* ~tube coin rabbit", {"cup:up tube hat:down coin rabbit", "tube cup:down hat:down coin rabbit"}),
        ("hat* cup* ~rabbit", set()),
        ("tube ~coin rabbit", set()),
    ],
)
def test_the_right_stacks_of_a_card(card, stacks):
    assert set(map(str, topthat.solve(card))) == stacks


@pytest.mark.parametrize(
    ("card", "stack", "faults"),
    [
        ("hat cup* ~tube", "tube cup:down hat:up", []),
        ("cup ~coin", "cup:up coin", []),  # with no stars, a piece may be full
        ("cup ~coin", "coin cup:up", [("should_be_hidden", "coin")]),
        ("cup coin", "cup:up coin", [("should_be_visible", "coin")]),
        ("hat cup* ~tube", "cup:down hat:up tube", [("should_be_full", "cup")]),
        ("tube coin", "tube coin rabbit", [("should_be_left_out", "rabbit")]),
        ("tube* ~rabbit", "tube", [("missing", "rabbit"), ("should_be_full", "tube")]),
        ("cup* ~coin", "coin", [("missing", "cup"), ("should_be_hidden", "coin")]),
        ("coin rabbit", "rabbit coin", [("topples", "coin")]),
        ("cup* ~coin rabbit", "rabbit coin", [("topples", "coin"), ("missing", "cup")]),
    ],
)
def test_the_judge_names_each_fault(card, stack, faults):
    verdict = topthat.judge(card, stack)
    assert verdict.faults == [Fault(*fault) for fault in faults]
    assert verdict.ok == bool(verdict) == (not faults)


def test_notation_round_trips():
    assert all(Stack.parse(str(stack)) == stack for stack in all_stacks())
    assert all(Card.parse(str(card)) == card for card in topthat.solvable_cards())
    assert str(Card.parse(" rabbit\t~tube*  hat\n")) == "hat ~tube* rabbit"


@pytest.mark.parametrize(
    ("card", "stack", "cause"),
    [
        ("", "coin", "card is empty"),
        ("coin", "  ", "stack is empty"),
        ("dove", "coin", "unknown piece 'dove' in the card"),
        ("~~coin", "coin", "unknown piece '~~coin'"),
        ("coin", "~coin", "unknown piece '~coin' in the stack"),
        ("coin ~coin", "coin", "card has the coin twice"),
        ("cup", "cup:up cup:down", "stack has the cup twice"),
        ("coin*", "coin", "coin is solid"),
        ("hat:up", "hat:up", "a card shows no way up"),
        ("hat", "hat", "hat needs a way up"),
        ("hat", "hat:left", "not 'hat:left'"),
        ("tube", "tube:up", "tube has no way up"),
        ("coin", "coin " * 6, "more than 5 pieces"),
        ("coin", "x" * 5000, "'x{20}…'"),
    ],
    ids=lambda text: text[:30],
)
def test_malformed_text_names_its_cause(card, stack, cause):
    with pytest.raises(ValueError, match=cause):
        topthat.judge(card, stack)


def test_only_text_is_read():
    with pytest.raises(TypeError, match="not as NoneType"):
        topthat.solve(None)
