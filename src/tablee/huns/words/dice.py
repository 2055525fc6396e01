"""Effects that change the dice on the table, or what you may do with them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from tablee.core.i18n import Text, Translator
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import Camp, State
from tablee.huns.rules.turn import turn_die
from tablee.huns.words.kinds import DIE_GONE, Acting, Forbidding, Question, Reason, Standing, add, members, reason
from tablee.huns.words.situation import Prices, Situation
from tablee.huns.words.triggers import TRIGGERS

_SAME_FACE: Final = reason("same_face", "Shows it already", "Déjà sur cette face")
_NOT_LOWEST: Final = reason("not_lowest", "{card}: only the lowest dice", "{card} impose les plus petits dés")
_SPITE: Final = 0.12  # in cubes, for each pip that the rivals lose


def _on_table(state: State, unless: int = 0) -> int:
    mask: i64 = 0
    for colour in range(i64(5)):
        face = state.supply.dice[colour]
        if face and face != unless:
            mask |= 1 << colour
    return mask


def _gain_from(prices: Prices, die: int, face: int) -> float:
    """Of one die's showing this face: a better choice for the seat if its own die is to come, or else a worse one."""
    state = prices.state
    dice = state.supply.dice
    if state.phase != c.BEFORE_DIE or state.seat != state.active:
        return _SPITE * prices.cube * (dice[die] - face)
    others = max([prices.die(each, dice[each]) for each in members(_on_table(state)) if each != die], default=0.0)
    return max(others, prices.die(die, face)) - max(others, prices.die(die, dice[die]))


class Reroll(Acting):
    id = "reroll"
    french = "relancer"
    takes = ""
    help = Text("Roll again one of the dice on the table.", "Relancez l’un des dés sur la table.")
    example = "reroll"
    signs = "die, again"
    text = Text("roll one die on the table again", "relancez un dé de la table")
    asks = (Question(c.ASK_TABLE_DIE, "reroll", Text("choose the die to roll again", "choisir le dé à relancer")),)
    is_early = True

    def options(self, state: State) -> int:
        return _on_table(state)

    def answer(self, state: State, question: int, choice: int) -> None:
        state.ask = c.CHANCE_REROLL

    def excuse(self, state: State, question: int, choice: int) -> tuple[Reason, int] | None:
        return DIE_GONE, c.NONE

    def expected(self, situation: Situation, dice: int) -> float:
        return 0.3

    def price(self, prices: Prices, question: int, choice: int) -> float:
        return sum([_gain_from(prices, choice, face) for face in range(1, 4)]) / 3


class TurnDie(Acting):
    id = "turn-die"
    french = "tourner-un-dé"
    takes = "[FACE]"
    help = Text(
        "Turn one of the dice on the table to this face, or to the one of your choice.",
        "Tournez l’un des dés sur la table sur cette face, ou sur celle de votre choix.",
    )
    example = "turn-die 3"
    signs = "die, swap, {face}"
    text = Text("turn one die on the table to a {$n}", "tournez un dé de la table sur le {$n}")
    asks = (
        Question(c.ASK_TABLE_DIE, "turn_die", Text("choose the die to turn", "choisir le dé à tourner")),
        Question(c.ASK_FACE, "turn_face", Text("choose the die’s new face", "choisir la nouvelle face du dé")),
    )
    is_early = True

    def options(self, state: State) -> int:
        return _on_table(state, self.amount)

    def _faces(self, state: State, die: int) -> int:
        return 1 << self.amount - 1 if self.amount else 0b111 ^ 1 << state.supply.dice[die] - 1

    def answer(self, state: State, question: int, choice: int) -> None:
        if question == c.ASK_FACE:
            turn_die(state, state.colour, choice + 1, False)
        else:
            state.colour = choice
            state.offer(c.ASK_FACE, self._faces(state, choice))

    def excuse(self, state: State, question: int, choice: int) -> tuple[Reason, int] | None:
        return _SAME_FACE if question == c.ASK_FACE or state.supply.dice[choice] else DIE_GONE, c.NONE

    def expected(self, situation: Situation, dice: int) -> float:
        return (0.9, 0.2, 0.4, 0.8)[self.amount]

    def price(self, prices: Prices, question: int, choice: int) -> float:
        if question == c.ASK_FACE:
            return _gain_from(prices, prices.state.colour, choice + 1)
        return max([_gain_from(prices, choice, face + 1) for face in members(self._faces(prices.state, choice))])

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        free = Text(
            "turn one die on the table to the face of your choice",
            "tournez un dé de la table sur la face de votre choix",
        )
        return say(self.text if self.amount else free, n=self.amount)


class ExtraAction(Acting):
    id = "extra-action"
    french = "action-bonus"
    takes = ""
    help = Text(
        "On your own turn, draw or plunder with a die on the table, which stays there.",
        "À votre tour, piochez ou pillez avec un dé de la table, qui y reste.",
    )
    example = "extra-action"
    signs = "+, draw, /, plunder"
    text = Text(
        "draw or plunder with a die on the table, and leave it there",
        "piochez ou pillez avec un dé de la table, sans le prendre",
    )

    def options(self, state: State) -> int:
        return 1 if state.seat == state.active and _on_table(state) else 0

    def begin(self, state: State) -> bool:
        if not self.options(state):
            return False
        state.extras = [*state.extras, state.source]
        return True

    def most_decisions(self, players: int, cubes: int) -> int:
        return 4 + cubes

    def expected(self, situation: Situation, dice: int) -> float:
        return 2.2

    def worth(self, prices: Prices) -> float:
        dice = prices.state.supply.dice
        return max([prices.die(each, dice[each]) for each in members(_on_table(prices.state))], default=0.0)

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        proviso = Text("(on your own turn only)", "(à votre tour seulement)")
        return say(self.text) + ("" if who == "you" and TRIGGERS[trigger].is_on_turn else f" {say(proviso)}")


@mypyc_attr(allow_interpreted_subclasses=True)
class PlunderAs(Standing):
    id = "plunder-as"
    french = "piller-en"
    takes = "COLOURS"
    help = Text(
        "You may plunder cubes of these colours with any die.",
        "Vous pouvez piller des richesses de ces couleurs avec n’importe quel dé.",
    )
    example = "plunder-as red"
    signs = "plunder, die, =, {colours}"
    text = Text(
        "you may plunder {$either} cubes with a die of any colour",
        "vous pouvez piller des richesses {$either} avec un dé de n’importe quelle couleur",
    )

    def reach(self, die: int) -> int:
        return self.colours & ~(1 << die)

    def stand(self, camp: Camp) -> None:
        for die in range(5):
            camp.reach |= self.reach(die) << 5 * die

    def expected(self, situation: Situation) -> float:
        cubes = 0.0
        for face in range(1, 4):
            plain = [situation.plundered(colour, face) for colour in range(5)]
            for die in range(5):
                cubes += max([plain[each] for each in members(self.reach(die) | 1 << die)]) - plain[die]
        return 0.6 * cubes / 15  # another die would often have done as well


class PlunderBeside(PlunderAs):
    id = "plunder-beside"
    french = "piller-à-côté"
    takes = ""
    help = Text(
        "You may plunder a colour next to your die's, in the row blue, red, green, black, yellow.",
        "Vous pouvez piller une couleur voisine de celle du dé\u00a0: bleu, rouge, vert, noir, jaune.",
    )
    example = "plunder-beside"
    signs = "plunder, beside"
    text = Text(
        "when you plunder, you may take a colour that lies next to your die’s instead",
        "quand vous pillez, vous pouvez prendre à la place une couleur voisine de celle de votre dé",
    )

    def reach(self, die: int) -> int:
        return (0b101 << die >> 1) & c.ALL_COLOURS


class LowestDie(Forbidding):
    id = "lowest-die"
    french = "plus-petit-dé"
    takes = ""
    help = Text(
        "You must take a die that shows the lowest face on the table.",
        "Vous devez prendre un dé qui montre la plus petite face de la table.",
    )
    example = "lowest-die"
    signs = "fewest, die"
    text = Text(
        "you must take one of the lowest dice on the table", "vous devez prendre l’un des plus petits dés de la table"
    )
    question = c.ASK_DIE
    reason = _NOT_LOWEST

    def forbids(self, state: State, action: int) -> bool:
        dice, plain = state.supply.dice, state.pack.plain(action)
        if plain < c.END:
            for face in dice:
                if 0 < face < dice[plain % 5]:
                    return True
        return False

    def expected(self, situation: Situation) -> float:
        return -0.7


add(Reroll, TurnDie, ExtraAction, PlunderAs, PlunderBeside, LowestDie)
