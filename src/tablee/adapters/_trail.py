"""A game with chance as explicit steps, and all that each seat has seen of it."""

from typing import Final, NamedTuple

from tablee.huns import IllegalAction
from tablee.huns.rules import chance
from tablee.huns.rules import codes as c
from tablee.huns.rules.flow import advance, answer
from tablee.huns.rules.state import State

FIRST_CARD: Final = 3


class Draw(NamedTuple):
    seat: int
    deck: int
    cards: tuple[int, ...]  # from the top; fewer than were asked for while chance is dealing them
    kept: int  # NONE until then


class Trail:
    """A chance outcome is one number: a die's face less 1, then each card, then each wagon."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.recall = [f"seat {seat}" for seat in range(state.pack.players)]  # a line for each thing seen
        self.draws: list[Draw] = []

    def __deepcopy__(self, memo: object) -> "Trail":
        twin = Trail(self.state.copy())
        twin.recall = self.recall[:]
        twin.draws = self.draws[:]
        return twin

    def outcomes(self) -> list[int]:
        base = self._base()
        return [base + outcome for outcome in chance.outcomes(self.state)]

    def apply(self, action: int) -> None:
        state = self.state
        if chance.is_chance(state):
            outcome = action - self._base()
            if outcome not in chance.outcomes(state):
                raise IllegalAction(f"{action} is not a chance outcome now; they are: {self.outcomes()}")
            self._resolve(outcome)
        elif action in state.legal:
            self._decide(action)
        else:
            raise IllegalAction(f"{action} is not legal now; the legal actions are: {state.legal}")
        if state.ask == c.ASK_KEEP:
            # Cards that had been put under the deck come with no chance step.
            self.draws[-1] = self.draws[-1]._replace(cards=tuple(state.drawn))
            self.recall[state.seat] += "\nsees " + " ".join([state.pack.cards[card].id for card in state.drawn])

    def _base(self) -> int:
        ask = self.state.ask
        if ask == c.CHANCE_ROLL:
            return -1
        return FIRST_CARD if ask == c.CHANCE_CARD else FIRST_CARD + len(self.state.pack.cards)

    def _resolve(self, outcome: int) -> None:
        state = self.state
        name = chance.outcome_name(state, outcome)
        if state.ask != c.CHANCE_CARD:
            self._tell(name)
        elif state.to_draw == 1 and not state.drawn:
            self._keep_lone(outcome)
        else:
            self.draws[-1] = self.draws[-1]._replace(cards=(*state.drawn, outcome))
            for seat in range(len(self.recall)):
                self.recall[seat] += f"\n{name}" if seat == state.active else "\ncard ?"
        chance.resolve(state, outcome)

    def _decide(self, action: int) -> None:
        state = self.state
        self._tell(f"{state.seat}: {state.pack.action_names[action]}")
        if state.ask == c.ASK_KEEP and self.draws:
            self.draws[-1] = self.draws[-1]._replace(kept=action - state.pack.keep)
        answer(state, action)
        if action < c.PLUNDER:
            self.draws.append(Draw(state.active, action, (), c.NONE))
            if state.to_draw == 1 and not state.supply.unseen[action]:
                self._keep_lone(state.supply.decks[action][0])
        advance(state)

    def _keep_lone(self, card: int) -> None:
        """A lone card is played with no decision, so everyone sees it at once."""
        self.draws[-1] = self.draws[-1]._replace(cards=(card,), kept=card)
        self._tell(f"card {self.state.pack.cards[card].id}")

    def _tell(self, line: str) -> None:
        self.recall = [f"{seen}\n{line}" for seen in self.recall]
