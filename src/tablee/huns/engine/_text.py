"""A state as lines of text."""

from collections.abc import Iterable, Sequence
from typing import Final

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import pending_card
from tablee.huns.rules.names import COLOURS
from tablee.huns.rules.score import winners
from tablee.huns.rules.state import State
from tablee.huns.views import shapes
from tablee.huns.views.board import board_of, standings_of
from tablee.huns.views.view import question_name
from tablee.huns.words.kinds import members

_CHANCES: Final = ("roll", "roll", "card", "wagon", "wagon")


def describe(state: State, seats: Sequence[int]) -> str:
    """What is public, and the cards that any of `seats` has seen. Other hidden cards are `?`."""
    board = board_of(state, standings_of(state))
    eyes = sum(1 << seat for seat in seats)

    def known(cards: Iterable[int]) -> str:
        return " ".join(state.pack.cards[card].id if state.seen[card] & eyes else "?" for card in cards)

    supply = state.supply
    under = [deck[unseen:] for deck, unseen in zip(supply.decks, supply.unseen, strict=True)]
    lines = [
        f"round {board['round']}, turn {board['turn']}, of seat {board['active']}",
        *_line("dice", [_counts(board["dice"])]),
        *_line("reserve", [_counts(board["reserve"])]),
        *_line("decks", [_counts(board["decks"])]),
        *_line("under", [f"{COLOURS[deck]} [{known(cards)}]" for deck, cards in enumerate(under) if cards]),
        *_line("display", [f"{wagon['symbol']} [{_counts(wagon['slots'])}]" for wagon in board["display"]]),
        f"pile: {board['pile']}",
    ]
    for seat, camp in enumerate(board["seats"]):
        lines += [f"seat {seat}: {camp['score']['total']} points", *_camp(camp)]
    lines += [*_line("this turn", _turn(state)), *_line("drawn", [known(state.drawn)]), _next(state)]
    return "\n".join(lines)


def _line(label: str, parts: list[str]) -> list[str]:
    return [f"{label}: {'; '.join(parts)}"] if any(parts) else []


def _counts(counts: shapes.Counts) -> str:
    return ", ".join(f"{colour} {count}" for colour, count in counts.items())


def _camp(camp: shapes.Camp) -> list[str]:
    stash: list[tuple[str, shapes.Counts]] = list(camp["stash"].items())  # type: ignore[arg-type]
    return [
        *_line("  wagons", [_wagon(wagon) for wagon in camp["wagons"]]),
        *_line("  dispatched", [" ".join(camp["dispatched"])]),
        *_line("  stash", [f"{symbol} [{_counts(cubes)}]" for symbol, cubes in stash if cubes]),
        *_line("  cards", [_card(card) for card in camp["cards"]]),
    ]


def _wagon(wagon: shapes.Wagon) -> str:
    cubes, slots = wagon["cubes"], wagon["slots"]
    parts = [f"{each} {cubes.get(each, 0)}/{slots.get(each, 0)}" for each in COLOURS if each in cubes or each in slots]
    return f"{wagon['symbol']} [{', '.join(parts)}]"


def _card(card: shapes.CampCard) -> str:
    giver = "" if card["cursed_by"] is None else f" from seat {card['cursed_by']}"
    cubes = f" [{_counts(card['cubes'])}]" if card["cubes"] else ""
    return f"{card['id']} {card['status']}{giver}{cubes}"


def _turn(state: State) -> list[str]:
    rules = state.pack.cards
    parts = ["raided"] if state.raided else []
    if state.die_colour != c.NONE:
        parts.append(f"took {COLOURS[state.die_colour]} {state.die_value}")
    if state.returned:
        parts.append(f"returned {state.returned}")
    parts += [f"{rules[card].id} gives an extra action" for card in state.extras]
    if state.curse != c.NONE:
        parts.append(f"curse {rules[state.curse].id}")
    if state.hand:
        parts.append(f"holding {COLOURS[state.colour]} {state.hand}")
        parts += [f"last loaded {state.loading}"] if state.loading != c.NONE else []
        parts += ["dispatched"] if state.has_dispatched else []
        parts += ["shared"] if state.has_filled else []
    if state.source != c.NONE:
        parts.append(f"{rules[state.source].id} at effect {state.step}{' (the other)' * state.branch}")
        parts += [f"{state.repeats} more to lose"] if state.repeats else []
    parts += [f"{rules[pending_card(state, entry)].id} waits" for entry in sorted(state.pending)]
    parts += [f"{rules[card].id} used this round" for card in members(state.used)]
    return parts + [f"{rules[card].id} acted" for card in state.spent]


def _next(state: State) -> str:
    ask = state.ask
    if ask == c.OVER:
        return "won by: " + ", ".join(f"seat {seat}" for seat in winners(state))
    if ask >= c.CHANCE_ROLL:
        return f"chance: {_CHANCES[ask - c.CHANCE_ROLL]}"
    has_colour = ask in (c.ASK_SEAT, c.ASK_OWN_WAGON, c.ASK_FACE, c.ASK_ZONE) and state.colour != c.NONE
    colour = f" ({COLOURS[state.colour]})" if has_colour else ""
    picked = f" after {state.picked}" if ask in (c.ASK_SHOWN_WAGON, c.ASK_ZONE) else ""
    return f"seat {state.seat} decides: {question_name(state)}{colour}{picked}"
