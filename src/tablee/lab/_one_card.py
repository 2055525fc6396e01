"""The verdict on a card, from its trials. The editor's button and the report both take it from here.

A card's trials depend on the pack and the number of players alone, so two studies that are sure of it agree.
"""

from math import inf, sqrt
from typing import Final, NamedTuple

from tablee.core.i18n import Language, Translator
from tablee.core.work import Work
from tablee.huns.engine import COLOURS, DECKS, play_trial
from tablee.lab._statistics import Z, middle_mean
from tablee.lab._study import FEWEST_TRIALS, MOST_TRIALS, Study
from tablee.lab._tally import Sample, Tally
from tablee.lab.shapes import CardReason, CardVerdict, Fairness

_BATCH: Final = 50  # trials between two chances to stop
_SURE: Final = 3  # standard errors. Two would be too few for a question that is asked again after each batch
_EDGE: Final = 0.5  # points, on either side of a limit
# Even the worst curse is accepted by a few victims, such as those who can shrug it off. Yet bots also flee some mild
# ones almost every time. So "nearly always" counts only where to flee spares this many points.
_NEARLY_ALWAYS: Final = 0.9
_SPARED: Final = 2
_FEARED: Final = 0.01  # of victims who flee
_FOR_ALWAYS: Final = 700  # trials. A curse that 1 victim in 100 accepts is then hardly ever missed

_VERDICTS: Final[dict[CardReason, Fairness]] = {
    "fled": "strong",
    "idle": "weak",
    "blank": "weak",
    "below": "weak",
    "above": "strong",
    "within": "fair",
}


class _Limits(NamedTuple):
    """Of a fair card, in points."""

    over_blank: float
    low: float  # over an ordinary card of its deck
    high: float


def _limits(deck: str, players: int) -> _Limits:
    """Each band holds that deck of the standard pack, with a little to spare. `benchmarks/huns_cards.py` checks it."""
    return {
        "equipment": _Limits(0.1, -2.5, 3),
        "raid": _Limits(0.1, -2.5, 2),
        "mercenary": _Limits(0.1, -3.5, 2.5),
        "curse": _Limits(0.1, -2, 2),
        "treasure": _Limits(0.25, -0.6 * players, 0.6 * players),
    }[deck]


class _Findings(NamedTuple):
    deck: str
    limits: _Limits
    over_blank: Sample
    over_deck: float  # over an ordinary card of it
    error: float  # of `over_deck`
    acted: float  # the share of the trials
    fled: float
    spared: Sample


class _Test(NamedTuple):
    """A card fails it if `excess` is above 0. Within `slack` of 0 either answer will do, so the trials can end."""

    reason: CardReason
    excess: float
    error: float
    slack: float

    @property
    def is_clear(self) -> bool:
        return abs(self.excess) + self.slack > _SURE * self.error


def trials_of(card: str, tally: Tally) -> int:
    return tally.counts["trial", card, "blank"]


def needs_trial(study: Study, card: str, tally: Tally) -> bool:
    trials = trials_of(card, tally)
    return trials < study.trials and not (_may_stop(trials) and verdict_on(study, card, tally)["sure"])


def try_card(study: Study, card: str, tally: Tally) -> Work[None]:
    """Plays the card's next trial. If it is cut short, the tally is unchanged."""
    outcome = yield from play_trial(study.played, study.players, card, trials_of(card, tally))
    tally.measure(("trial", card, "blank"), outcome.over_blank)
    tally.measure(("trial", card, "peers"), outcome.over_peer)
    tally.measure(("trial", card, "peer", outcome.peer), outcome.over_peer)
    tally.measure(("trial", card, "spared"), outcome.spared)
    tally.counts["trial", card, "acted"] += outcome.acted
    tally.counts["trial", card, "fled"] += outcome.fled


def verdict_on(study: Study, card: str, tally: Tally) -> CardVerdict:
    """The best answer from however many trials there are, which must be one or more."""
    found = _findings(study, card, tally)
    tests = _tests(found)
    failed = sorted((test for test in tests if test.excess > 0), key=lambda test: not test.is_clear)
    is_clear = failed[0].is_clear if failed else all(test.is_clear for test in tests)
    reason, trials = failed[0].reason if failed else "within", found.over_blank.size
    return {
        "card": card,
        "verdict": _VERDICTS[reason],
        "sure": trials >= MOST_TRIALS or (_may_stop(trials) and is_clear),
        "reason": reason,
        "why": {"en": _why(found, reason, "en"), "fr": _why(found, reason, "fr")},
        "trials": trials,
        "over_blank": round(found.over_blank.mean, 3),
        "value": round(found.over_deck, 3),
        "low": round(found.over_deck - Z * found.error, 3),
        "high": round(found.over_deck + Z * found.error, 3),
        "least": round(found.limits.low, 3),
        "most": round(found.limits.high, 3),
    }


def _findings(study: Study, card: str, tally: Tally) -> _Findings:
    colours = {each.id: each.deck for each in study.played.cards(study.players)}
    deck, blank = DECKS[COLOURS.index(colours[card])], tally.sample(("trial", card, "blank"))
    peers = [tally.sample(("trial", card, "peer", id)) for id, colour in colours.items() if colour == colours[card]]
    over_deck, error = middle_mean(peers, tally.sample(("trial", card, "peers")).variance)
    acted, fled = (tally.counts["trial", card, name] / blank.size for name in ("acted", "fled"))
    spared = tally.sample(("trial", card, "spared"))
    return _Findings(deck, _limits(deck, study.players), blank, over_deck, error, acted, fled, spared)


def _tests(found: _Findings) -> list[_Test]:
    """The plainest reasons come first."""
    tests, blank = [], found.over_blank
    if found.fled == 1:
        tests.append(_Test("fled", 1, 0 if blank.size >= _FOR_ALWAYS else inf, 0))
    if found.fled >= _NEARLY_ALWAYS:
        tests.append(_Test("fled", found.spared.mean - _SPARED, found.spared.error, _EDGE))
    if not found.acted and not found.fled:
        tests.append(_Test("idle", 1, 0, 0))
    if found.fled >= _FEARED:
        # Nobody flees a blank, so this is more than one unless it helps its victim.
        tests.append(_Test("blank", -_EDGE - blank.mean, blank.error, _EDGE / 2))
    else:
        luck = 2 * sqrt(blank.variance / MOST_TRIALS)  # a smaller gain could never be told from none
        tests.append(_Test("blank", max(found.limits.over_blank, luck) - blank.mean, blank.error, luck))
    return [
        *tests,
        _Test("below", found.limits.low - found.over_deck, found.error, _EDGE),
        _Test("above", found.over_deck - found.limits.high, found.error, _EDGE),
    ]


def _why(found: _Findings, reason: CardReason, language: Language) -> str:
    message: str = reason
    if reason == "blank" and found.over_blank.mean < -_EDGE:
        message = "harmful"
    elif reason == "within" and found.fled >= _FEARED:
        message = "feared"
    points = abs(found.over_deck if reason in ("above", "below") else found.over_blank.mean)
    say = Translator(__package__, language)
    return say(message, points=round(points, 1), fled=round(100 * found.fled), deck=found.deck)


def _may_stop(trials: int) -> bool:
    return trials >= FEWEST_TRIALS and trials % _BATCH == 0
