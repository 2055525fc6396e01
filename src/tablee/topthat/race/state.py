"""A race's state, and the recorded changes that alone move it.

A change states what happened and decides nothing, so a record replays as it was played even after a rule is tuned.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeVar

from tablee.core.match import Json
from tablee.topthat.race.handicap import Handicap
from tablee.topthat.shapes import (
    Buzz,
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
    Ruling,
)

Judged = TypeVar("Judged", CallInfo, Ruling)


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
    won: tuple[int, ...]  # cards, or points
    handicap: Handicap
    delays_ms: tuple[int, ...]  # by seat, for this round
    held: frozenset[int] = frozenset()  # the seats that are still waiting for this round's card
    paused: bool = False
    left_game: int = 0
    resigned: frozenset[int] = frozenset()
    round: int = 0  # 0 before the start
    phase: Phase = "countdown"
    began_at: int = 0  # in a round, it moves on by the time for which the clock was stopped
    restarted_ms: int | None = None  # the round's time when its clock last started again
    ends_at: int | None = None
    in_play: DeckCard | None = None  # face up; it stays in sight with the outcome
    calls: tuple[CallInfo, ...] = ()  # each seat's last, quickest first; the earlier to arrive, on a tie
    rulings: tuple[Ruling, ...] = ()  # likewise, with real pieces
    buzz: Buzz | None = None  # the quickest so far, and then the one being checked
    passed: frozenset[int] = frozenset()
    ready: frozenset[int] = frozenset()
    awaited: frozenset[int] = frozenset()  # those for whom the result stays
    plans: dict[int, Plan] = field(default_factory=dict)
    last_plans: dict[int, Plan] = field(default_factory=dict)  # those that the last round's end cut short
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
    def everyone_finishes(self) -> bool:
        return self.options["scoring"] == "everyone"

    @property
    def has_real_pieces(self) -> bool:
        return self.options["pieces"] == "real"

    @property
    def verdicts(self) -> dict[int, Ruling]:
        """The last word on each seat's stack, whether the judge or the table gave it, quickest first."""
        return {each["seat"]: each for each in (*self.rulings, *map(_as_ruling, self.calls))}

    def tries(self, seat: int) -> int:
        verdict = self.verdicts.get(seat)
        return verdict["tries"] if verdict else 0

    @property
    def check_number(self) -> int:
        return 1 + sum(ruling["tries"] for ruling in self.rulings)

    @property
    def done(self) -> frozenset[int]:
        """The seats that are right, or out of this round."""
        return self.passed | {seat for seat, it in self.verdicts.items() if it["right"] or not self.everyone_finishes}

    @property
    def builders(self) -> list[int]:
        """The seats that may still call in this round."""
        done = self.done
        return [seat for seat in self.contenders if seat not in done]

    @property
    def finishers(self) -> list[Ruling]:
        return [each for seat, each in self.verdicts.items() if each["right"] and seat not in self.resigned]

    @property
    def best(self) -> Ruling | None:
        """The right stack that wins if the round closes now."""
        return next(iter(self.finishers), None)

    @property
    def to_beat_ms(self) -> int | None:
        """The time that makes any slower call pointless."""
        leader = self.buzz or (None if self.everyone_finishes else self.best)
        return leader["elapsed_ms"] if leader else None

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
            case "buzz":
                self.buzz = change["buzz"]
            case "check":
                self._stop_clock()
            case "rule":
                return [self._rule(change["ruling"])]
            case "restart_clock":
                self._restart_clock(change["from_ms"], now_ms)
            case "pass":
                self.passed |= {change["seat"]}
                self._drop_plan(change["seat"])
            case "ready":
                self.ready |= set(change["seats"])
            case "await":
                self.awaited = frozenset(change["seats"])
            case "end_round":
                self.last_plans = self.plans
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
        self.held = self.ready = self.awaited = frozenset()
        self.buzz = self.restarted_ms = None

    def _stop_clock(self) -> None:
        """Everyone needs the card to check a stack."""
        self.phase, self.ends_at, self.deserted_at, self.held = "checking", None, None, frozenset()

    def _restart_clock(self, from_ms: int, now_ms: int) -> None:
        """Everyone has seen the card by now, so what was left of a head start is lost."""
        self._enter("building", now_ms - from_ms)
        self.restarted_ms = from_ms
        self.delays_ms = tuple(min(delay_ms, from_ms) for delay_ms in self.delays_ms)

    def _clear_round(self) -> None:
        self.in_play, self.calls, self.outcome = None, (), None
        self.rulings, self.passed = (), frozenset()

    def _put_card_back(self) -> None:
        self.deck += (self.card,)
        self._clear_round()

    def _drop_plan(self, seat: int) -> None:
        self.plans = {other: plan for other, plan in self.plans.items() if other != seat}

    def _call(self, call: CallInfo) -> Called:
        self._drop_plan(call["seat"])
        self.calls = _with_latest(self.calls, call)
        return Called(type="called", round=self.round, seat=call["seat"], right=not call["faults"])

    def _rule(self, ruling: Ruling) -> Called:
        self.rulings = _with_latest(self.rulings, ruling)
        return Called(type="called", round=self.round, seat=ruling["seat"], right=ruling["right"])

    def _end_round(self, outcome: Outcome) -> RoundEnded:
        self.outcome = outcome
        if outcome["fate"] == "won":
            points = outcome.get("points") or [seat == outcome["winner"] for seat in self.seats]
            self.won = tuple(before + more for before, more in zip(self.won, points, strict=True))
        elif outcome["fate"] == "under_deck":
            self.deck += (self.card._replace(unwon=self.card.unwon + 1),)
        else:
            self.left_game += 1
        ended = RoundEnded(
            type="round_ended",
            round=self.round,
            card=self.card.card,
            difficulty=self.card.difficulty,
            outcome=outcome,
            calls=list(self.calls),
        )
        return {**ended, "rulings": list(self.rulings)} if self.rulings else ended

    def _end_game(self, ending: Ending, winners: list[int], now_ms: int) -> GameOver:
        if self.phase in ("building", "checking"):
            self._put_card_back()
        self._enter("over", now_ms)
        self.ending, self.winners = ending, tuple(winners)
        return GameOver(type="game_over", ending=ending, scores=list(self.won), winners=list(winners))


def _as_ruling(call: CallInfo) -> Ruling:
    return Ruling(
        seat=call["seat"], elapsed_ms=call["elapsed_ms"], right=not call["faults"], tries=call.get("tries", 1)
    )


def _with_latest(earlier: tuple[Judged, ...], latest: Judged) -> tuple[Judged, ...]:
    kept: list[Judged] = [each for each in earlier if each["seat"] != latest["seat"]]
    kept.append(latest)
    return tuple(sorted(kept, key=lambda each: each["elapsed_ms"]))
