"""A game as a record or a table follows it: the state, and the moves that can still be taken back."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from tablee.core.rng import Generator
from tablee.huns.events.shapes import Event
from tablee.huns.rules.state import State
from tablee.huns.views.board import standings_of

# After one of these somebody knows more than before, or the turn is over. `keep` is among them because the others
# have seen the card: taken back, it would go under the deck known to all.
_FINAL: Final = frozenset({"draw", "keep", "wagon_shown", "turn", "round_end"})


class Earlier(NamedTuple):
    state: State  # before the move; never changed
    events: int  # how many the move gave


class RecordedGame:
    def __init__(self, state: State, rng: Generator, deal: int | None = None) -> None:
        self.state = state
        self.rng = rng
        self.deal = deal  # the seed of a deal that is the same whatever is played; `rng` then counts for nothing
        self.standings = standings_of(state)
        self.earlier: tuple[Earlier, ...] = ()  # oldest first. Kept out of `State`, copies of which go to bots.
        self.undos = 0

    def copy(self) -> "RecordedGame":
        twin = RecordedGame.__new__(RecordedGame)
        twin.state = self.state.copy()
        twin.rng = self.rng.copy()
        twin.deal = self.deal
        twin.standings = self.standings
        twin.earlier = self.earlier
        twin.undos = self.undos
        return twin

    def remember(self, before: State, events: Sequence[Event], used_chance: bool) -> None:
        """Notes the move that has just led from `before`. One that is final makes all earlier ones final too."""
        own_turn = before.round > 0 and before.seat == before.active == self.state.seat
        if own_turn and not used_chance and not any(event["type"] in _FINAL for event in events):
            self.earlier += (Earlier(before, len(events)),)
        else:
            self.earlier = ()

    def go_back(self) -> int:
        """Returns how many events are taken back. No such move used the generator, so the future stays the same."""
        last, self.earlier = self.earlier[-1], self.earlier[:-1]
        self.undos += 1
        self.state = last.state.copy()
        self.standings = standings_of(self.state)
        return last.events
