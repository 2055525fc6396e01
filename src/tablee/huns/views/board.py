"""The public part of a state, in names: what lies on the table for everyone to see.

Pieces that look alike are one cached object, so nobody may change what this module returns.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple, cast, get_args, get_type_hints

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import cause, lacking
from tablee.huns.rules.cubes import is_unfilled, on_wagons
from tablee.huns.rules.names import COLOURS, SYMBOLS, Colour
from tablee.huns.rules.numbered_pack import NumberedPack
from tablee.huns.rules.score import empty_deck, is_met, score_lines, symbol_counts, winners
from tablee.huns.rules.state import Camp, State
from tablee.huns.views import shapes
from tablee.huns.words.conditions import Comparison

_LINE_KINDS: Final = get_args(get_type_hints(shapes.ScoreLine)["kind"])
_STATUSES: Final[dict[int, shapes.Status]] = {
    c.ACTIVE: "active",
    c.READY: "ready",
    c.USED: "used",
    c.WAITING: "waiting",
    c.LIFTED: "lifted",
    c.FLED: "fled",
    c.DISCARDED: "discarded",
}


class Standing(NamedTuple):
    """A seat's cards and score: the part of the board that is costly to work out, and that few moves change."""

    cards: list[shapes.CampCard]
    score: shapes.Score


def counts(numbers: Iterable[int]) -> shapes.Counts:
    return cast(shapes.Counts, {colour: count for colour, count in zip(COLOURS, numbers, strict=True) if count})


@lru_cache(maxsize=4096)
def heap_counts(cubes: int) -> shapes.Counts:
    return counts([c.of_colour(cubes, colour) for colour in range(5)]) if cubes else {}


def card_id(state: State, card: int) -> str | None:
    return None if card == c.NONE else state.pack.cards[card].id


def changes_by_card(state: State, changes: list[tuple[int, int]]) -> list[shapes.Change]:
    totals: dict[int, int] = {}
    for card, by in changes:
        totals[card] = totals.get(card, 0) + by
    return [{"card": state.pack.cards[card].id, "by": by} for card, by in totals.items() if by]


@lru_cache(maxsize=1024)
def wagon_face(pack: NumberedPack, wagon: int) -> shapes.WagonFace:
    return {"symbol": SYMBOLS[pack.symbols[wagon]], "slots": heap_counts(pack.slots[wagon])}


@lru_cache(maxsize=4096)
def loaded_wagon(pack: NumberedPack, wagon: int, cubes: int) -> shapes.Wagon:
    """Cubes lie in slots of their own colour; any others take the last free slots."""
    layout: list[shapes.Slot] = []
    strays: list[Colour] = []
    for number, colour in enumerate(COLOURS):
        slots, here = c.of_colour(pack.slots[wagon], number), c.of_colour(cubes, number)
        for slot in range(slots):
            layout.append({"colour": colour, "cube": colour if slot < here else None})
        strays += [colour] * (here - slots)
    for place in reversed(layout):
        if strays and place["cube"] is None:
            place["cube"] = strays.pop()
    face = wagon_face(pack, wagon)
    return {"symbol": face["symbol"], "slots": face["slots"], "cubes": heap_counts(cubes), "layout": layout}


def wagon_giver(state: State) -> int:
    """The card to which the seat owes the wagon that it is taking; NONE when it replaces a dispatched one."""
    replaces = state.has_dispatched and state.loading == state.vacancy
    return c.NONE if replaces else cause(state, state.camps[state.seat], c.EXTRA_WAGONS)


def _camp_card(state: State, camp: Camp, card: int) -> shapes.CampCard:
    rule = state.pack.cards[card]
    status = _STATUSES[state.status[card]]
    progress: list[shapes.Progress] = []
    if rule.deck == c.TREASURES and status != "discarded":
        status = "met" if is_met(state, camp, card) else "unmet"
        goals: list[Comparison] = rule.conditions
        progress = [
            {
                "word": goal.id,
                "measure": goal.counted.id,
                "have": goal.have(state, camp),
                "need": goal.need(state, camp),
                "met": goal.holds(state, camp, c.NONE, 0),
            }
            for goal in goals
        ]
    off = cause(state, camp, c.NO_RAIDS) if status == "ready" else cause(state, camp, c.SWITCH_OFF, rule.deck)
    placed: shapes.CampCard = {
        "id": rule.id,
        "deck": COLOURS[rule.deck],
        "cubes": heap_counts(state.laid[card]),
        "status": status,
        "off": card_id(state, off),
        "cursed_by": state.giver[card] if rule.deck == c.CURSES else None,
        "progress": progress,
    }
    if is_unfilled(state, card) and c.of_colour(camp.discounts, rule.deck):
        placed["slots"] = c.size(state.laid[card]) + max(0, lacking(state, camp, card))
    return placed


def _score(state: State, camp: Camp) -> shapes.Score:
    lines: list[shapes.ScoreLine] = [
        {"kind": kind, "count": count, "each": each, "points": count * each}
        for kind, (count, each) in zip(_LINE_KINDS, score_lines(state, camp), strict=False)
    ]
    same, different = symbol_counts(camp)
    total = sum(line["points"] for line in lines)
    return {"total": total, "lines": lines, "same_symbol": same, "different_symbols": different}


def standings_of(state: State) -> list[Standing]:
    return [
        Standing([_camp_card(state, camp, card) for card in camp.cards], _score(state, camp)) for camp in state.camps
    ]


@lru_cache(maxsize=2048)
def _stash(cubes: tuple[int, ...]) -> shapes.Stash:
    return cast(shapes.Stash, {symbol: counts(cubes[5 * zone : 5 * zone + 5]) for zone, symbol in enumerate(SYMBOLS)})


def _camp(state: State, seat: int, standing: Standing) -> shapes.Camp:
    camp = state.camps[seat]
    return {
        "wagons": [loaded_wagon(state.pack, wagon, load) for wagon, load in zip(camp.wagons, camp.loads, strict=True)],
        "dispatched": [SYMBOLS[symbol] for symbol in camp.dispatched],
        "stash": _stash(tuple(camp.stash)),
        "cards": standing.cards,
        "score": standing.score,
        "resigned": bool(state.resigned >> seat & 1),
    }


def board_of(state: State, standings: list[Standing]) -> shapes.Board:
    supply = state.supply
    has_no_victim = state.curse != c.NONE and state.giver[state.curse] == c.NONE
    return {
        "round": state.round,
        "turn": state.turn,
        "first": state.first,
        "active": state.active,
        "over": state.ask == c.OVER,
        "dice": counts(supply.dice),
        "reserve": counts(supply.reserve),
        "decks": counts([len(deck) for deck in supply.decks]),
        "display": [wagon_face(state.pack, wagon) for wagon in supply.display],
        "pile": len(supply.pile),
        "holding": counts([state.hand if colour == state.colour else 0 for colour in range(5)]),
        "looking": len(state.drawn),
        "curse": card_id(state, state.curse) if has_no_victim else None,
        "seats": [_camp(state, seat, standing) for seat, standing in enumerate(standings)],
    }


def endings(state: State) -> list[shapes.Ending]:
    """Every reason, as things stand, for this round to be the last. Certain ones come first."""
    found: list[shapes.Ending] = []
    if state.abandoned:
        found.append({"reason": "resigned", "colour": None, "certain": True})
    for colour in range(5):
        if not state.supply.reserve[colour]:
            loose = (state.hand and state.colour == colour) or any(on_wagons(camp, colour) for camp in state.camps)
            found.append({"reason": "reserve", "colour": COLOURS[colour], "certain": state.ask == c.OVER or not loose})
    if (deck := empty_deck(state)) != c.NONE:
        found.append({"reason": "deck", "colour": COLOURS[deck], "certain": True})
    if state.round == c.LAST_ROUND:
        found.append({"reason": "rounds", "colour": None, "certain": True})
    return sorted(found, key=lambda ending: not ending["certain"])


def outcome_of(state: State, standings: list[Standing]) -> shapes.Outcome:
    return {"ending": endings(state)[0], "scores": [each.score for each in standings], "winners": winners(state)}
