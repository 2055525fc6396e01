"""Top That! as a table knows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from tablee.core.agreement import disagreement_on
from tablee.core.match import RECORD_FORMAT, BotProgress, Json, Moment, Race, RaceRequest, Refused, Result, Rules, Step
from tablee.core.rng import Rng
from tablee.topthat.race.bots import LEVELS, mime
from tablee.topthat.race.handicap import Habit, Handicap
from tablee.topthat.race.options import PLAYERS, read_options
from tablee.topthat.race.referee import Referee
from tablee.topthat.race.state import DeckCard, State
from tablee.topthat.race.view import build_view
from tablee.topthat.shapes import Material, Options, PieceInfo, View
from tablee.topthat.stacking.deck import standard_deck
from tablee.topthat.stacking.notation import Stack
from tablee.topthat.stacking.pieces import PIECES
from tablee.topthat.stacking.solver import MAX_DIFFICULTY, difficulty

RULES_VERSION = 1

_FACTS = {
    "round_started": ("moves", ("round",)),
    "called": ("moves", ("seat", "right")),
    "resigned": ("moves", ("seat",)),
    "round_ended": (
        "moves, chance outcomes or scores",
        ("calls.seat", "calls.stack", "calls.elapsed_ms", "card", "outcome.winner", "outcome.fate", "outcome.points"),
    ),
    "game_over": ("scores", ("scores", "winners")),
}


@dataclass(slots=True)
class TopThatMatch(Race):
    state: State
    seed: int

    @property
    def max_pieces(self) -> int:
        return len(PIECES)

    @property
    def wakes_at(self) -> int | None:
        state = self.state
        # A bot that is too slow to win never calls, so it needs no tick.
        to_beat_ms = state.limit_ms if state.to_beat_ms is None else state.to_beat_ms - 1
        times = [
            state.began_at + plan.elapsed_ms
            for plan in state.plans.values()
            if to_beat_ms is None or plan.elapsed_ms <= to_beat_ms
        ]
        times += [state.began_at + state.delays_ms[seat] for seat in state.held]
        if state.ends_at is not None:
            times.append(state.ends_at)
        return min(times, default=None)

    @property
    def timed_round(self) -> int | None:
        return self.state.round if self.state.phase == "building" else None

    @property
    def result(self) -> Result | None:
        state = self.state
        if state.phase != "over":
            return None
        learnt = {"seats_ms": list(state.handicap.seats_ms), "rounds": state.handicap.rounds}
        return Result(list(state.won), list(state.winners), {"handicap": learnt} if state.handicap.rounds else {})

    def copy(self) -> Self:
        return replace(self, state=self.state.copy())

    def act(self, request: RaceRequest, moment: Moment) -> Step | None:
        referee = Referee(self.state, self.seed, moment)
        referee.answer(request)
        return Step({"at": moment.now_ms, "changes": referee.changes}, referee.events) if referee.changes else None

    def replay(self, action: Any) -> Sequence[Json]:
        return [event for change in action["changes"] for event in self.state.apply(change, action["at"])]

    def view(self, seats: Sequence[int], now_ms: int) -> View:
        return build_view(self.state, seats, now_ms)

    def is_shown_to(self, seats: Sequence[int]) -> bool:
        return self.timed_round is not None and bool(seats) and self.state.shows_card_to(seats)

    def is_building(self, seat: int, round: int, now_ms: int) -> bool:
        state = self.state
        return self.timed_round == round and seat in state.builders and now_ms >= state.began_at + state.delays_ms[seat]

    def unfinished(self, seat: int, round: int, stack: str) -> Sequence[str]:
        state = self.state
        if state.outcome is None or state.round != round or seat not in state.builders:
            return ()
        try:
            return [*map(str, Stack.parse(stack).drops)]
        except ValueError as error:
            raise Refused("bad_stack", f"That is not a stack: {error}.") from None

    def bot_progress(self) -> list[BotProgress]:
        state, shown = self.state, []
        for seat, plan in state.plans.items():
            # Above the seeds of the bots' plans, so that the two draw apart.
            rng = Rng((self.seed << 32) + (1 << 31) + state.round * len(state.seats) + seat)
            for after_ms, pieces in mime(len(plan.stack.split()), plan.elapsed_ms - plan.from_ms, rng):
                shown.append(BotProgress(state.began_at + plan.from_ms + after_ms, seat, pieces))
        return sorted(shown, key=lambda each: each.at_ms)


def _deck(options: Options) -> list[DeckCard]:
    stars, wanted = options["stars"], range(options["min_difficulty"], options["max_difficulty"] + 1)
    rated = [DeckCard(str(card), difficulty(card, stars)) for card in options["deck"] or standard_deck(stars)]
    return [card for card in rated if options["deck"] or card.difficulty in wanted]


class TopThat(Rules):
    name = "topthat"
    has_turns = False
    players = PLAYERS
    bots = tuple(LEVELS)

    def options(self, given: Json) -> Json:
        return read_options(given)

    def check_bots(self, options: Json) -> None:
        if options.get("pieces") == "real":
            raise Refused("no_bots", "A bot cannot stack real pieces: every seat needs a person.")

    def setup(self, players: int, options: Json, seed: int, carry: Json) -> Json:
        if players not in self.players:
            raise Refused("bad_seats", f"Top That! is for {self.players[0]} to {self.players[-1]} players.")
        chosen = read_options(options)
        deck = _deck(chosen)
        Rng(seed).shuffle(deck)
        if chosen["target"] is not None:
            chosen["target"] = min(chosen["target"], len(deck) * (2 if chosen["scoring"] == "everyone" else 1))
        return {
            "format": RECORD_FORMAT,
            "game": self.name,
            "rules": RULES_VERSION,
            "players": players,
            "options": chosen,
            "handicap": carry.get("handicap") if chosen["auto_handicap"] else None,
            "seed": seed,
            "deck": [{"card": card.card, "difficulty": card.difficulty} for card in deck],
        }

    def carry_for(self, known: Sequence[Json | None]) -> Json:
        if not any(known):
            return {}
        handicap = Handicap.among([Habit(**each) if each else None for each in known])
        return {"handicap": {"seats_ms": list(handicap.seats_ms), "rounds": handicap.rounds}}

    def learn(self, known: Sequence[Json | None], carry: Json) -> Sequence[Json | None]:
        if (learnt := carry.get("handicap")) is None:
            return known
        handicap = Handicap(tuple(learnt["seats_ms"]), learnt["rounds"])
        return [habit._asdict() for habit in handicap.habits([Habit(**each) if each else None for each in known])]

    def open(self, setup: Json) -> TopThatMatch:
        for key, known in (("format", RECORD_FORMAT), ("rules", RULES_VERSION)):
            if setup[key] != known:
                raise ValueError(f"the record's '{key}' is {setup[key]!r:.40}; this version reads {known}")
        deck = tuple(DeckCard(entry["card"], entry["difficulty"]) for entry in setup["deck"])
        zeros, learnt = (0,) * setup["players"], setup.get("handicap")
        handicap = Handicap(tuple(learnt["seats_ms"]), learnt["rounds"]) if learnt else Handicap(zeros)
        state = State(read_options(setup["options"]), deck, won=zeros, handicap=handicap, delays_ms=zeros)
        return TopThatMatch(state, setup["seed"])

    def agrees(self, stored: Sequence[Json], replayed: Sequence[Json]) -> bool:
        return disagreement_on(_FACTS, stored, replayed) is None

    def material(self, setup: Json) -> Material:
        pieces = [
            PieceInfo(name=piece.name, width=piece.width, bore=piece.bore, height=piece.height, floor=piece.floor)
            for piece in sorted(PIECES.values(), key=lambda piece: -piece.width)
        ]
        return Material(pieces=pieces, deck_size=len(setup["deck"]), max_difficulty=MAX_DIFFICULTY)


RULES = TopThat()
