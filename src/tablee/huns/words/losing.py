"""Effects that take cubes off your own wagons."""

from tablee.core.i18n import Text
from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes
from tablee.huns.rules.state import State
from tablee.huns.words.kinds import Acting, Question, add
from tablee.huns.words.situation import Prices, Situation


class Lose(Acting):
    id = "lose"
    takes = "NUMBER"
    help = "Return cubes of your choice from your wagons to the reserve."
    example = "lose 1"
    signs = "−{n}, any"
    text = Text("lose {$n} cube{s} from your wagons", "perdez {$n} richesse{s} de vos chariots")
    asks = (
        Question(c.ASK_COLOUR, "lose_colour", Text("choose the cube to lose", "choisir la richesse à perdre")),
        Question(
            c.ASK_OWN_WAGON,
            "lose_wagon",
            Text("choose the wagon that loses a cube", "choisir le chariot qui perd une richesse"),
        ),
    )

    def times(self) -> int:
        return self.amount

    def begin(self, state: State) -> bool:
        state.count = 1
        return state.offer(c.ASK_COLOUR, self._carried(state))

    def answer(self, state: State, question: int, choice: int) -> None:
        if question == c.ASK_OWN_WAGON:
            cubes.lose(state, choice)
            return
        state.colour = choice
        loads = state.camps[state.seat].loads
        state.offer(c.ASK_OWN_WAGON, sum([1 << at for at in range(len(loads)) if c.of_colour(loads[at], choice)]))

    def _carried(self, state: State) -> int:
        return sum([1 << colour for colour in range(5) if cubes.on_wagons(state.camps[state.seat], colour)])

    def excuse(self, state: State, question: int, choice: int) -> tuple[str, int] | None:
        return "no_cubes", c.NONE

    def most_decisions(self, players: int, cubes: int) -> int:
        return 2 * self.amount

    def expected(self, situation: Situation, dice: int) -> float:
        return -float(min(self.amount, situation.carried + 1))

    def worth(self, prices: Prices) -> float:
        return -self.amount * prices.cube if self._carried(prices.state) == c.ALL_COLOURS else 0.0

    def price(self, prices: Prices, question: int, choice: int) -> float:
        """The emptiest wagon loses least."""
        loads = prices.camp.loads
        if question == c.ASK_OWN_WAGON:
            return -c.size(loads[choice])
        return -min([c.size(load) for load in loads if c.of_colour(load, choice)])


add(Lose)
