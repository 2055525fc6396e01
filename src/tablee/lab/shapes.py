"""What a page receives about a study of a pack."""

from typing import Literal

from typing_extensions import TypedDict

from tablee.huns.engine import Words

Fairness = Literal["strong", "weak", "fair"]
CardReason = Literal["fled", "idle", "blank", "below", "above", "within"]


class CardVerdict(TypedDict):
    """What a card's trials say so far. Its figures are points of final lead."""

    card: str
    verdict: Fairness
    sure: bool  # until it is, the verdict is the best guess
    reason: CardReason
    why: Words  # one sentence
    trials: int
    over_blank: float  # over the same card with no text
    value: float  # over an ordinary card of its deck, then the 95% interval of that
    low: float
    high: float
    least: float  # the `value` of a fair card is from here to `most`
    most: float


class StudyState(TypedDict):
    stage: Literal["unasked", "cards", "report", "done", "cancelled", "failed"]
    progress: float  # of this stage, from 0 to 1
    cards: list[CardVerdict]  # so far, of those that differ from the standard pack
    untried: list[str]  # those past the limit, or not used with this many players
    cut_short: bool  # time ran out, so the verdicts or the report rest on fewer games
