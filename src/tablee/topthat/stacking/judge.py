"""Whether a stack is right for a card and, if not, why."""

from dataclasses import dataclass
from typing import cast, get_args

from tablee.topthat.shapes import FaultKind, PieceName, Stars
from tablee.topthat.stacking.layout import lay_out
from tablee.topthat.stacking.notation import Card, Stack, as_card, as_stack
from tablee.topthat.stacking.pieces import PIECES

_SENTENCES: dict[FaultKind, str] = {
    "topples": "the {} lands on the rabbit and topples the stack",
    "missing": "the {} is missing",
    "should_be_left_out": "the {} should be left out",
    "should_be_hidden": "the {} should be hidden",
    "should_be_visible": "the {} should be visible",
    "should_be_full": "the {} should be full",
    "should_be_empty": "the {} should be empty",
}


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong with one piece. `str()` gives it in English."""

    kind: FaultKind
    piece: PieceName

    def __str__(self) -> str:
        return _SENTENCES[self.kind].format(self.piece)


@dataclass(frozen=True, slots=True)
class Verdict:
    """Every fault of a stack. True when there is none."""

    faults: list[Fault]

    @property
    def ok(self) -> bool:
        return not self.faults

    def __bool__(self) -> bool:
        return self.ok


def as_stars(stars: object) -> Stars:
    if stars not in get_args(Stars):
        raise ValueError(f"stars must be 'full' or 'empty', not {stars!r:.40}")
    return cast(Stars, stars)


def judge(card: Card | str, stack: Stack | str, stars: Stars = "full") -> Verdict:
    """Checks a stack against a card, whose starred pieces must be as `stars` says. Malformed text raises ValueError."""
    card, stack, stars = as_card(card), as_stack(stack), as_stars(stars)
    layout = lay_out(stack)
    faults = [Fault("topples", layout.toppled_by)] if layout.toppled_by else []
    at_fault: dict[FaultKind, frozenset[PieceName]] = {
        "missing": card.pieces - stack.pieces,
        "should_be_left_out": stack.pieces - card.pieces,
    }
    # Nothing is hidden or full in a heap, so those faults would only mislead.
    if layout.stands:
        at_fault["should_be_hidden"] = (card.grey & stack.pieces) - layout.hidden
        at_fault["should_be_visible"] = (card.pieces - card.grey) & layout.hidden
        if stars == "full":
            at_fault["should_be_full"] = (card.starred & stack.pieces) - layout.full
        else:
            at_fault["should_be_empty"] = card.starred & layout.full
    faults += [Fault(kind, name) for kind, names in at_fault.items() for name in PIECES if name in names]
    return Verdict(faults)
