"""A race's state, and the recorded changes that alone move it.

A change states what happened and decides nothing, so a record replays as it was played even after a rule is tuned.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from tablee.core.match import Json
from tablee.topthat.race.handicap import Handicap
from tablee.topthat.shapes import (
    Called,
    CallInfo,
    Ending,
    Event,
    GameOver,
    Options,
    Outcome,
    Phase,
    Resigned,
    RoundCutOff,
    RoundEnded,
    RoundStarted,
)


class DeckCard(NamedTuple):
    card: str
    difficulty: int
    unwon: int = 0  # rounds in which nobody won it


class Plan(NamedTuple):
    """The call that a bot will make, unless the round closes first."""

    stack: str
    elapsed_ms: int
    from_ms: int  # when it sets to work, from the round's start


@dataclass(slots=True)
class State:
    """Times ending in `_at` are on the table's clock. No container is changed in place, so copies may share them."""

    options: Options
    deck: tuple[DeckCard, ...]  # top first
    won: tuple[int, ...]
    handicap: Handicap
    delays_ms: tuple[int, ...]  # by seat, for this round
    held: frozenset[int] = frozenset()  # the seats that are still waiting for this round's card
    paused: bool = False
    left_game: int = 0
    resigned: frozenset[int] = frozenset()
    round: int = 0  # 0 before the start
    phase: Phase = "countdown"
    began_at: int = 0
    ends_at: int | None = None
    in_play: DeckCard | None = None  # face up; it stays in sight with the outcome
    calls: tuple[CallInfo, ...] = ()  # quickest first; the earlier to arrive, on a tie
    plans: dict[int, Plan] = field(default_factory=dict)
    deserted_at: int | None = None  # since when the round has waited for absent people only
    outcome: Outcome | None = None
    ending: Ending | None = None
    winners: tuple[int, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.won))

    @property
    def contenders(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.resigned]

    @property
    def builders(self) -> list[int]:
        """The seats that may still call in this round."""
        called = {call["seat"] for call in self.calls}
        return [seat for seat in self.contenders if seat not in called]

    @property
    def best(self) -> CallInfo | None:
        """The right call that wins if the round closes now."""
        return next((call for call in self.calls if not call["faults"] and call["seat"] not in self.resigned), None)

    @property
    def card(self) -> DeckCard:
        assert self.in_play is not None
        return self.in_play

    @property
    def is_waiting(self) -> bool:
        return self.phase == "countdown" and self.ends_at is None and not self.paused

    @property
    def limit_ms(self) -> int | None:
        """The round's time limit, lengthened so that the last seat to begin has the whole of it."""
        limit_ms = self.options["time_limit_ms"]
        return None if limit_ms is None else limit_ms + max(self.delays_ms)

    def shows_card_to(self, seats: Sequence[int]) -> bool:
        """A spectator's screen may be in everyone's sight, so it waits for the last seat."""
        playing = set(seats) - self.resigned
        return self.in_play is not None and (bool(playing - self.held) or not self.held)

    def copy(self) -> Self:
        return replace(self)

    def apply(self, change: Json, now_ms: int) -> list[Event]:
        match change["do"]:
            case "count_down":
                self._enter("countdown", now_ms)
                self.round += 1
                self._clear_round()
                self.delays_ms = tuple(change.get("delays_ms", self.delays_ms))
            case "pause":
                self.paused = change["paused"]
            case "handicap":
                self.handicap = Handicap(tuple(change["seats_ms"]), change["rounds"])
            case "release":
                self.held -= set(change["seats"])
            case "time":
                self.ends_at, self.deserted_at = change["ends_at"], change.get("deserted_at")
            case "turn_card":
                self._enter("building", now_ms)
                self.in_play, self.deck = self.deck[0], self.deck[1:]
                self.held = frozenset(seat for seat in self.contenders if self.delays_ms[seat])
                return [RoundStarted(type="round_started", round=self.round)]
            case "plan":
                plan = Plan(change["stack"], change["elapsed_ms"], change.get("from_ms", 0))
                self.plans = {**self.plans, change["seat"]: plan}
            case "drop_plan":
                self._drop_plan(change["seat"])
            case "call":
                return [self._call(change["call"])]
            case "end_round":
                self._enter("result", now_ms)
                return [self._end_round(change["outcome"])]
            case "cut_off":
                self._put_card_back()
                return [RoundCutOff(type="round_cut_off", round=self.round)]
            case "resign":
                self.resigned |= {change["seat"]}
                self.held -= {change["seat"]}
                self._drop_plan(change["seat"])
                return [Resigned(type="resigned", seat=change["seat"])]
            case "end_game":
                return [self._end_game(change["ending"], change["winners"], now_ms)]
            case unknown:
                raise ValueError(f"unknown change {unknown!r} in a Top That! record")
        return []

    def _enter(self, phase: Phase, now_ms: int) -> None:
        self.phase, self.began_at, self.ends_at, self.deserted_at, self.plans = phase, now_ms, None, None, {}
        self.held = frozenset()

    def _clear_round(self) -> None:
        self.in_play, self.calls, self.outcome = None, (), None

    def _put_card_back(self) -> None:
        self.deck += (self.card,)
        self._clear_round()

    def _drop_plan(self, seat: int) -> None:
        self.plans = {other: plan for other, plan in self.plans.items() if other != seat}

    def _call(self, call: CallInfo) -> Called:
        self._drop_plan(call["seat"])
        self.calls = tuple(sorted((*self.calls, call), key=lambda each: each["elapsed_ms"]))
        return Called(type="called", round=self.round, seat=call["seat"], right=not call["faults"])

    def _end_round(self, outcome: Outcome) -> RoundEnded:
        self.outcome = outcome
        if outcome["fate"] == "won":
            self.won = tuple(cards + (seat == outcome["winner"]) for seat, cards in enumerate(self.won))
        elif outcome["fate"] == "under_deck":
            self.deck += (self.card._replace(unwon=self.card.unwon + 1),)
        else:
            self.left_game += 1
        return RoundEnded(
            type="round_ended",
            round=self.round,
            card=self.card.card,
            difficulty=self.card.difficulty,
            outcome=outcome,
            calls=list(self.calls),
        )

    def _end_game(self, ending: Ending, winners: list[int], now_ms: int) -> GameOver:
        if self.phase == "building":
            self._put_card_back()
        self._enter("over", now_ms)
        self.ending, self.winners = ending, tuple(winners)
        return GameOver(type="game_over", ending=ending, scores=list(self.won), winners=list(winners))
