"""Effects that take cubes off your own wagons."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from tablee.core.i18n import Text, Translator
from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes
from tablee.huns.rules.state import State
from tablee.huns.words.kinds import NO_CUBES, Acting, Question, Reason, add
from tablee.huns.words.situation import SIZES, Prices, Situation

_CUBES: Final = Text("{$n} {$either} cube{s}", "{$n} richesse{s} {$either}")


@mypyc_attr(allow_interpreted_subclasses=True)
class Lose(Acting):
    id = "lose"
    french = "perdre"
    takes = "NUMBER [COLOURS]"
    help = Text(
        "Return cubes of your choice from your wagons to the reserve: of these colours, if any are named.",
        "Remettez dans la réserve des richesses de vos chariots, à votre choix\u00a0: de ces couleurs, s’il y en a.",
    )
    example = "lose 1 red"
    signs = "−{n}, {colours}"
    text = Text("lose {$cubes} from your wagons", "perdez {$cubes} de vos chariots")
    asks: ClassVar[tuple[Question, ...]] = (
        Question(c.ASK_COLOUR, "lose_colour", Text("choose the cube to lose", "choisir la richesse à perdre")),
        Question(
            c.ASK_OWN_WAGON,
            "lose_wagon",
            Text("choose the wagon that loses a cube", "choisir le chariot qui perd une richesse"),
            Text("Lose a cube here", "Perdre une richesse ici"),
        ),
    )

    def times(self) -> int:
        return self.amount

    def options(self, state: State) -> int:
        return self._carried(state)

    def begin(self, state: State) -> bool:
        state.count = 1
        is_first = state.repeats == self.amount - 1
        return state.offer(c.ASK_COLOUR, self.options(state) if is_first else self._carried(state))

    def answer(self, state: State, question: int, choice: int) -> None:
        if question == c.ASK_OWN_WAGON:
            cubes.lose(state, choice)
            return
        state.colour = choice
        loads = state.camps[state.seat].loads
        state.offer(c.ASK_OWN_WAGON, sum([1 << at for at in range(len(loads)) if c.of_colour(loads[at], choice)]))

    def _carried(self, state: State) -> int:
        carried = 0
        for colour in range(5):
            if cubes.on_wagons(state.camps[state.seat], colour):
                carried |= 1 << colour
        return carried & (self.colours or c.ALL_COLOURS)

    def excuse(self, state: State, question: int, choice: int) -> tuple[Reason, int] | None:
        is_named = question != c.ASK_COLOUR or (self.colours or c.ALL_COLOURS) >> choice & 1
        return (NO_CUBES, c.NONE) if is_named else None

    def most_decisions(self, players: int, cubes: int) -> int:
        return 2 * self.amount

    def expected(self, situation: Situation, dice: int) -> float:
        odds = min(1.0, 0.4 * SIZES[self.colours]) if self.colours and not self.is_cost else 1.0
        return -odds * min(self.amount, situation.carried + 1)

    def worth(self, prices: Prices) -> float:
        return -self.amount * prices.cube * prices.patience if self.options(prices.state) else 0.0

    def price(self, prices: Prices, question: int, choice: int) -> float:
        """The emptiest wagon loses least."""
        loads = prices.camp.loads
        if question == c.ASK_OWN_WAGON:
            return -float(c.size(loads[choice]))
        return -float(min([c.size(load) for load in loads if c.of_colour(load, choice)]))

    def values(self, say: Translator) -> dict[str, object]:
        either = f" {say('or')} ".join([say(colour, n=self.amount) for colour in self.named])
        return {"cubes": " ".join(say(_CUBES, n=self.amount, either=either).split())}


class Pay(Lose):
    id = "pay"
    french = "payer"
    help = Text(
        "Like lose, but only if you have them all; if not, the effects after it are skipped. It converts cubes.",
        "Comme perdre, mais seulement si vous les avez toutes\u00a0; sinon, les effets suivants sont ignorés.",
    )
    example = "pay 1"
    signs = "−{n}, {colours}, swap"
    text = Text("pay {$cubes} from your wagons", "payez {$cubes} de vos chariots")
    asks = (
        Question(c.ASK_COLOUR, "pay_colour", Text("choose the cube to pay", "choisir la richesse à payer")),
        Question(
            c.ASK_OWN_WAGON,
            "pay_wagon",
            Text("choose the wagon that pays a cube", "choisir le chariot qui paie une richesse"),
            Text("Pay from here", "Payer d’ici"),
        ),
    )
    is_cost = True

    def options(self, state: State) -> int:
        colours = self._carried(state)
        carried = 0
        for colour in range(5):
            if colours >> colour & 1:
                carried += cubes.on_wagons(state.camps[state.seat], colour)
        return colours if carried >= self.amount else 0


add(Lose, Pay)
