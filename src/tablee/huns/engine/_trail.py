"""A game with chance as explicit steps, and all that each seat has seen of it."""

from collections.abc import Callable
from typing import cast

from tablee.core.rng import Generator
from tablee.huns._game import Game, IllegalAction
from tablee.huns.engine._bounds import most_chance_steps, most_decisions
from tablee.huns.engine._probe import Observed
from tablee.huns.engine._resample import FIRST_CARD, Draw, other_history
from tablee.huns.rules import chance
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.reporter import Reporter
from tablee.huns.rules.score import winners
from tablee.huns.rules.state import State, new_state
from tablee.huns.states import game_at, state_of


class Trail(Observed):
    """A chance outcome is one number: a die's face less 1, then each card, then each wagon."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.recall = [f"seat {seat}" for seat in range(state.pack.players)]  # a line for each thing seen
        self._draws: list[Draw] = []

    @staticmethod
    def undealt(game: Game) -> "Trail":
        """A new one with that game's pack and players."""
        state = new_state(state_of(game).pack)
        advance(state)
        return Trail(state)

    @staticmethod
    def as_seen(game: Game, rng: Generator) -> "Trail":
        """From the game's open question, with what its seat has not seen dealt again."""
        state = state_of(game).copy()
        chance.redeal(state, state.seat, rng)
        return Trail(state)

    def __deepcopy__(self, memo: object) -> "Trail":
        twin = Trail(self._state.copy())
        twin.recall = self.recall[:]
        twin._draws = self._draws[:]
        return twin

    @property
    def is_over(self) -> bool:
        return self._state.ask == c.OVER

    @property
    def to_move(self) -> int | None:
        """None at a chance step, and at the end."""
        return self._state.seat if self._state.ask < c.CHANCE_ROLL else None

    @property
    def legal(self) -> list[int]:
        return self._state.legal

    def winners(self) -> list[int]:
        return winners(self._state) if self.is_over else []

    def bounds(self) -> tuple[int, int, int]:
        """The number of chance outcomes, then the most chance steps and the most decisions in any game."""
        pack = self._state.pack
        return FIRST_CARD + len(pack.cards) + len(pack.slots), most_chance_steps(pack), most_decisions(pack)

    def name(self, action: int, *, by_chance: bool) -> str:
        pack = self._state.pack
        card = action - FIRST_CARD
        wagon = card - len(pack.cards)
        if action < 0 or (wagon >= len(pack.slots) if by_chance else action >= len(pack.action_names)):
            raise ValueError(f"there is no action {action}")
        if not by_chance:
            return pack.action_names[action]
        return f"roll {action + 1}" if card < 0 else f"card {pack.cards[card].id}" if wagon < 0 else f"wagon {wagon}"

    def game(self, rng: Generator) -> Game:
        """A copy at this decision, whose chance comes from `rng`."""
        return game_at(self._state.copy(), rng)

    def other_history(self, history: list[tuple[bool, int]], seat: int, rng: Generator) -> list[int]:
        """`history` has each action, after whether chance took it. The result depends only on what `seat` has seen."""
        state = self._state
        begun = [Draw(state.seat, state.deck, tuple(state.drawn), c.NONE)] if state.to_draw or state.drawn else []
        return other_history(state.pack, self._draws + begun, history, seat, rng)

    def outcomes(self) -> list[int]:
        base = self._base()
        return [base + outcome for outcome in chance.outcomes(self._state)]

    def apply(self, action: int) -> None:
        state = self._state
        if chance.is_chance(state):
            outcome = action - self._base()
            if outcome not in chance.outcomes(state):
                raise IllegalAction(f"{action} is not a chance outcome now; they are: {self.outcomes()}")
            self._announce(outcome)
        elif action in state.legal:
            self._tell(f"{state.seat}: {state.pack.action_names[action]}")
        else:
            raise IllegalAction(f"{action} is not legal now; the legal actions are: {state.legal}")
        state.reporter = cast(Reporter, _DrawWatcher(self))
        if chance.is_chance(state):
            chance.resolve(state, outcome)
        else:
            answer(state, action)
            advance(state)
        state.reporter = None

    def _base(self) -> int:
        if chance.is_roll(self._state):
            return -1
        return FIRST_CARD if self._state.ask == c.CHANCE_CARD else FIRST_CARD + len(self._state.pack.cards)

    def _announce(self, outcome: int) -> None:
        state = self._state
        name = chance.outcome_name(state, outcome)
        if state.ask != c.CHANCE_CARD:
            self._tell(name)
        elif state.to_draw > 1 or state.drawn:
            for seat in range(len(self.recall)):
                self.recall[seat] += f"\n{name}" if seat == state.seat else "\ncard ?"

    def _tell(self, line: str) -> None:
        self.recall = [f"{seen}\n{line}" for seen in self.recall]


class _DrawWatcher:
    """Hears only of draws, which a card can begin and end in one step: cards put under a deck need no chance."""

    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._cards = tuple(trail._state.drawn)

    def drew(self) -> None:
        trail, state = self._trail, self._trail._state
        self._cards = tuple(state.drawn)
        names = " ".join([state.pack.cards[card].id for card in state.drawn])
        if len(state.drawn) == 1:  # it is played with no decision, so everyone sees it at once
            trail._tell(f"card {names}")
        else:
            trail.recall[state.seat] += f"\nsees {names}"

    def kept(self, card: int, returned: int) -> None:
        state = self._trail._state
        self._trail._draws.append(Draw(state.seat, state.deck, self._cards, card))

    def __getattr__(self, news: str) -> Callable[..., None]:
        return lambda *_: None
