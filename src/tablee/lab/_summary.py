"""From a study's tally to its result."""

from typing import Final, Literal

from tablee.huns.rules import codes as c
from tablee.huns.rules.names import COLOURS, DECKS
from tablee.huns.words import Card
from tablee.lab._card_games import original
from tablee.lab._checks import checks
from tablee.lab._results import Balance, CardResult, Change, DeckResult, EndingResult, Measures
from tablee.lab._statistics import chance, distribution, mean, rate, stands_out
from tablee.lab._strategies import STRATEGIES, shunning
from tablee.lab._study import Study
from tablee.lab._tally import Tally

_NOTABLE: Final = 0.03  # in the chance of winning


def summarise(study: Study, tally: Tally) -> Balance:
    cards = study.played.cards(study.players)
    counts, kinds = tally.counts, len({original(card.id) for card in cards})
    dice = [counts["die", action] for action in range(c.END)]
    measures: Measures = {
        "settings": {
            "pack": study.pack.name,
            "players": study.players,
            "games": tally.games,
            "seed": study.seed,
            "bot": study.bot,
            "iterations": study.iterations if "hard" in (study.bot, study.judging) else None,
            "experiments": study.experiments,
            "judge": study.judging,
            "card_games": study.judged,
        },
        "cards": [_card(tally, card, "judge" if study.judged else "bot", kinds) for card in cards],
        "decks": [_deck(tally, colour) for colour in range(len(DECKS))],
        "strategies": [
            {"name": name, "wins": chance(tally.sample(("strategy", name))), "change": _change(tally, "strategy", name)}
            for name in STRATEGIES
        ],
        "seats": [
            {
                "seat": seat,
                "wins": chance(tally.sample(("seat", seat))),
                "wins_in_even_games": chance(tally.sample(("even seat", seat))),
                "points": mean(tally.sample(("seat points", seat))),
            }
            for seat in range(study.players)
        ],
        "rounds": distribution(tally.histogram("rounds")),
        "endings": _endings(tally),
        "scores": distribution(tally.histogram("score")),
        "winning_scores": distribution(tally.histogram("winning score")),
        "margins": distribution(tally.histogram("margin")),
        "spreads": distribution(tally.histogram("spread")),
        "plunders": rate(sum(dice[c.PLUNDER :]), sum(dice)),
        "fled": rate(counts["curse", c.FLEE], counts["curse", c.FLEE] + counts["curse", c.ACCEPT]),
        "left_out": list(study.pack.unplayable),
    }
    return {**measures, "checks": checks(measures)}


def _change(tally: Tally, kind: str, name: str, sign: int = 1) -> Change:
    win, lead = tally.sample((kind, name, "win")), tally.sample((kind, name, "lead"))
    return {"win": mean(win._replace(mean=sign * win.mean)), "lead": mean(lead._replace(mean=sign * lead.mean))}


def _card(tally: Tally, card: Card, chooser: str, among: int) -> CardResult:
    counts, name = tally.counts, original(card.id)
    win, lead = tally.sample(("card", name, "win")), tally.sample(("card", name, "lead"))
    verdict: Literal["strong", "weak"] | None = None
    # Points tell a real effect from luck sooner than wins do.
    if abs(win.mean) >= _NOTABLE and win.mean * lead.mean > 0 and stands_out(lead, among):
        verdict = "strong" if win.mean > 0 else "weak"
    return {
        "id": card.id,
        "name": {"en": card.name("en"), "fr": card.name("fr")},
        "deck": card.deck,
        "kept": rate(counts[chooser, "kept", "any", name], counts[chooser, "offered", "any", name]),
        "kept_of_three": rate(counts[chooser, "kept", "three", name], counts[chooser, "offered", "three", name]),
        "effect": _change(tally, "card", name),
        "verdict": verdict,
    }


def _deck(tally: Tally, colour: int) -> DeckResult:
    return {
        "deck": COLOURS[colour],
        "name": DECKS[colour],
        "draws": tally.counts["die", c.DRAW + colour] / tally.games,
        "plunders": tally.counts["die", c.PLUNDER + colour] / tally.games,
        "worth": _change(tally, "strategy", shunning(DECKS[colour]), -1),
    }


def _endings(tally: Tally) -> list[EndingResult]:
    endings: list[EndingResult] = [
        {"reason": reason, "colour": colour, "share": count / tally.games}
        for reason in ("reserve", "deck", "rounds")
        for colour in (*COLOURS, None)
        if (count := tally.counts["ending", reason, colour or ""])
    ]
    return sorted(endings, key=lambda ending: -ending["share"])
