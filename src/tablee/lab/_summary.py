"""From a study's tally to its result."""

from tablee.huns.engine import COLOURS, DECKS, DRAWS, PLUNDERS, Card, original
from tablee.lab._checks import checks
from tablee.lab._one_card import trials_of, verdict_on
from tablee.lab._results import Balance, CardResult, Change, DeckResult, EndingResult, Measures
from tablee.lab._statistics import chance, distribution, mean, rate
from tablee.lab._strategies import STRATEGIES, shunning
from tablee.lab._study import Study
from tablee.lab._tally import Tally


def summarise(study: Study, tally: Tally) -> Balance:
    cards = study.played.cards(study.players)
    counts = tally.counts
    draws, plunders = (sum(counts["die", action] for action in actions) for actions in (DRAWS, PLUNDERS))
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
        "cards": [_card(study, tally, card) for card in cards],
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
        "plunders": rate(plunders, draws + plunders),
        "fled": rate(counts["curse", "flee"], counts["curse", "flee"] + counts["curse", "accept"]),
        "left_out": list(study.pack.unplayable),
    }
    return {**measures, "checks": checks(measures)}


def _change(tally: Tally, kind: str, name: str, sign: int = 1) -> Change:
    win, lead = tally.sample((kind, name, "win")), tally.sample((kind, name, "lead"))
    return {"win": mean(win._replace(mean=sign * win.mean)), "lead": mean(lead._replace(mean=sign * lead.mean))}


def _card(study: Study, tally: Tally, card: Card) -> CardResult:
    counts, name, chooser = tally.counts, original(card.id), "judge" if study.judged else "bot"
    tried = verdict_on(study, name, tally) if trials_of(name, tally) else None
    return {
        "id": card.id,
        "name": {"en": card.name("en"), "fr": card.name("fr")},
        "deck": card.deck,
        "kept": rate(counts[chooser, "kept", "any", name], counts[chooser, "offered", "any", name]),
        "kept_of_three": rate(counts[chooser, "kept", "three", name], counts[chooser, "offered", "three", name]),
        "effect": _change(tally, "card", name),
        "verdict": tried["verdict"] if tried and tried["sure"] and tried["verdict"] != "fair" else None,
        "trials": tried,
    }


def _deck(tally: Tally, colour: int) -> DeckResult:
    return {
        "deck": COLOURS[colour],
        "name": DECKS[colour],
        "draws": tally.counts["die", DRAWS[colour]] / tally.games,
        "plunders": tally.counts["die", PLUNDERS[colour]] / tally.games,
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
