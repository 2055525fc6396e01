"""What must hold for a card to act, or for a treasure to score."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Final

from mypy_extensions import mypyc_attr

from tablee.core.i18n import Text, Translator
from tablee.huns.rules import codes as c
from tablee.huns.rules.state import Camp, State
from tablee.huns.words.kinds import ALL_FACES, Condition, add, members
from tablee.huns.words.measures import Measure
from tablee.huns.words.situation import Present, Situation
from tablee.huns.words.triggers import TRIGGERS, WITH_DIE, group

_IN_PLAY: Final = group(lambda each: each.code not in (c.ALWAYS, c.GAME_END))


class Die(Condition):
    id = "die"
    french = "dé"
    takes = "NUMBERS"
    triggers = WITH_DIE
    help = Text(
        "The die counts exactly this, or one of these.", "Le dé vaut exactement ce nombre, ou l’un de ces nombres."
    )
    example = "die 2 or 3"
    signs = "{face}"
    text = Text("the die counts {$numbers}", "le dé vaut {$numbers}")

    def demands(self) -> tuple[str, Collection[int]]:
        return "die", self.amounts

    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        return value == self.amount or (len(self.amounts) > 1 and value in self.amounts)

    def odds(self, situation: Situation) -> float:
        return 1.0

    def faces(self) -> int:
        faces = 0
        for amount in self.amounts:
            faces |= 1 << min(amount, 4)
        return ALL_FACES & faces


class DieColour(Condition):
    id = "colour"
    french = "couleur"
    takes = "COLOURS"
    triggers = WITH_DIE
    help = Text("The die has one of these colours.", "Le dé est de l’une de ces couleurs.")
    example = "colour red green"
    signs = "{colours}"
    text = Text("the die is {$dice}", "le dé est {$dice}")

    def demands(self) -> tuple[str, Collection[int]]:
        return "colour", members(self.colours)

    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        return self.colours >> colour & 1 != 0

    def odds(self, situation: Situation) -> float:
        return 1.0

    def dice(self) -> int:
        return self.colours


class LastDie(Condition):
    id = "last-die"
    french = "dernier-dé"
    takes = ""
    triggers = _IN_PLAY
    help = Text("It is the round's last turn.", "C’est le dernier tour de la manche.")
    example = "last-die"
    signs = "last"
    text = Text("it is the round’s last turn", "c’est le dernier tour de la manche")

    def demands(self) -> tuple[str, Collection[int]]:
        return "turn", [c.TURNS - 1]

    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        return state.turn == c.TURNS - 1

    def odds(self, situation: Situation) -> float:
        return 1 / c.TURNS


class FirstTurn(Condition):
    id = "first-turn"
    french = "premier-tour"
    takes = ""
    triggers = _IN_PLAY
    help = Text(
        "It is the active player's first turn in the round.", "C’est le premier tour du joueur actif dans la manche."
    )
    example = "first-turn"
    signs = "①"
    text = Text(
        "it is the active player’s first turn in the round", "c’est le premier tour du joueur actif dans la manche"
    )

    def demands(self) -> tuple[str, Collection[int]]:
        return "turn", range(c.TURNS - 1)

    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        return state.turn < state.pack.players

    def odds(self, situation: Situation) -> float:
        return situation.players / c.TURNS

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        yours = Text("it is your first turn in the round", "c’est votre premier tour de la manche")
        return say(yours if who == "you" and TRIGGERS[trigger].is_on_turn else self.text)


class Returned(Condition):
    id = "returned"
    french = "rendues"
    takes = "NUMBER"
    triggers = ("after-plunder",)
    help = Text(
        "This many of the plundered cubes, or more, went back to the reserve.",
        "Au moins ce nombre de richesses pillées sont retournées dans la réserve.",
    )
    example = "returned 2"
    signs = "≥{n}, back"
    text = Text(
        "{$n} or more of those cubes went back to the reserve",
        "au moins {$n} de ces richesses {returned} dans la réserve",
    )

    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        return state.returned >= self.amount

    def odds(self, situation: Situation) -> float:
        return 0.35 / (self.amount * self.amount)


@mypyc_attr(allow_interpreted_subclasses=True)
class Comparison(Condition):
    """Compares a measure with a number. A treasure's conditions are of this kind, so that its progress can be shown."""

    takes = "NUMBER MEASURE"
    triggers = group(lambda each: each.code != c.ALWAYS)
    is_contest: bool = False  # the number is the best rival's

    @property
    def counted(self) -> Measure:
        assert self.measure is not None
        return self.measure

    def have(self, state: State, camp: Camp) -> int:
        return self.counted.count(state, camp)

    def need(self, state: State, camp: Camp) -> int:
        return self.amount

    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        return self.have(state, camp) >= self.need(state, camp)

    def odds(self, situation: Situation) -> float:
        if isinstance(situation, Present):
            return 0.85 if self.holds(situation.state, situation.camp, c.NONE, 0) else 0.15
        return 1 / situation.players if self.is_contest else 0.4

    @abstractmethod
    def final_margin(self, margin: float, growth: float, effort: float, players: int) -> float:
        """By how much it should hold at the end. Its holder's measure grows `effort` times as much as usual."""

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        n = self.amount
        return say(self.counted.bounded, n=n, bound=say(self.text, n=n)) if n else say(self.counted.none, n=1)


class Most(Comparison):
    id = "most"
    french = "le-plus"
    takes = "MEASURE"
    help = Text("You have at least one, and nobody has more.", "Vous en avez au moins 1, et personne n’en a plus.")
    example = "most raids"
    signs = "most, {measure}"
    text = Text("{$most} (at least 1; ties count)", "{$most} (au moins 1, même à égalité)")
    is_contest = True

    def demands(self) -> tuple[str, Collection[int]]:
        return self.counted.id, range(1, self.counted.limit + 1)

    def need(self, state: State, camp: Camp) -> int:
        best = 1
        for other in state.camps:
            if other is not camp:
                best = max(best, self.have(state, other))
        return best

    def final_margin(self, margin: float, growth: float, effort: float, players: int) -> float:
        return margin + growth * (0.3 * (effort - 1) - 0.1 * (players - 2))

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        return say(self.text, most=say(self.counted.most, n=2, extreme=say("most")))


class Fewest(Comparison):
    id = "fewest"
    french = "le-moins"
    takes = "MEASURE"
    help = Text("Nobody has fewer.", "Personne n’en a moins.")
    example = "fewest wagons"
    signs = "fewest, {measure}"
    text = Text("{$most} (ties count)", "{$most} (même à égalité)")
    is_contest = True

    def need(self, state: State, camp: Camp) -> int:
        return min([self.have(state, other) for other in state.camps if other is not camp])

    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        return self.have(state, camp) <= self.need(state, camp)

    def final_margin(self, margin: float, growth: float, effort: float, players: int) -> float:
        return -margin - growth * 0.1 * (players - 2)

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        return say(self.text, most=say(self.counted.most, n=2, extreme=say("fewest")))


class AtLeast(Comparison):
    id = "at-least"
    french = "au-moins"
    help = Text("You have this many or more.", "Vous en avez ce nombre, ou plus.")
    example = "at-least 5 yellow"
    signs = "≥{n}, {measure}"
    text = Text("at least {$n}", "au moins {$n}")

    def demands(self) -> tuple[str, Collection[int]]:
        return self.counted.id, range(self.amount, self.counted.limit + 1)

    def final_margin(self, margin: float, growth: float, effort: float, players: int) -> float:
        return margin + growth * effort


class AtMost(Comparison):
    id = "at-most"
    french = "au-plus"
    least = 0
    help = Text("You have this many or fewer.", "Vous en avez ce nombre, ou moins.")
    example = "at-most 0 curses"
    signs = "≤{n}, {measure}"
    text = Text("at most {$n}", "au plus {$n}")

    def demands(self) -> tuple[str, Collection[int]]:
        return self.counted.id, range(self.amount + 1)

    def holds(self, state: State, camp: Camp, colour: int, value: int) -> bool:
        return self.have(state, camp) <= self.amount

    def final_margin(self, margin: float, growth: float, effort: float, players: int) -> float:
        return -margin - growth * effort


add(Die, DieColour, LastDie, FirstTurn, Returned, Most, Fewest, AtLeast, AtMost)
