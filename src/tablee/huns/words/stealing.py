"""Effects that take cubes from opponents' wagons."""

from typing import ClassVar, Final

from tablee.core.i18n import Text, Translator
from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes
from tablee.huns.rules.cards import cause
from tablee.huns.rules.score import score
from tablee.huns.rules.state import State
from tablee.huns.words.gaining import NOT_PLENTIFUL, Gain
from tablee.huns.words.kinds import NO_CUBES, Question, Reason, add, reason
from tablee.huns.words.situation import LEAD, Present, Prices, Situation

_PROTECTED: Final = reason("protected", "Protected by {card}", "Sous la protection de {card}")
_USUAL_LOOT: Final[list[int]] = [2, 0, 1, 1, 0]  # on a rival's wagons
_COLOUR: Final = Question(
    c.ASK_COLOUR, "steal_colour", Text("choose the colour to steal", "choisir la couleur à voler")
)


class Steal(Gain):
    id = "steal"
    french = "voler"
    help = Text(
        "Take cubes of one colour from one opponent's wagons.",
        "Prenez des richesses d’une couleur sur les chariots d’un adversaire.",
    )
    example = "steal 2 any"
    signs = "steal, {n}, {cube}, {scale}"
    text = Text("steal {$cubes} from one opponent{$scale}", "volez à un adversaire {$cubes}{$scale}")
    asks: ClassVar[tuple[Question, ...]] = (
        _COLOUR,
        Question(c.ASK_SEAT, "steal_seat", Text("choose whom to rob of {cubes}", "choisir à qui voler {cubes}")),
    )
    steals = True

    def answer(self, state: State, question: int, choice: int) -> None:
        if question == c.ASK_SEAT:
            cubes.steal(state, choice, state.count)
            return
        cubes.begin_handful(state, choice)
        victims = 0
        for seat in range(state.pack.players):
            if cubes.stealable(state, state.seat, seat, choice):
                victims |= 1 << seat
        state.offer(c.ASK_SEAT, victims)

    def haul(self, state: State, seat: int, colour: int, count: int) -> int:
        most = 0
        for victim in range(state.pack.players):
            most = max(most, cubes.stealable(state, seat, victim, colour))
        return min(count, most)

    def excuse(self, state: State, question: int, choice: int) -> tuple[Reason, int] | None:
        if question == c.ASK_SEAT:
            guard = cause(state, state.camps[choice], cubes.NO_THEFT)
            return NO_CUBES if guard == c.NONE else _PROTECTED, guard
        if not self.allowed(state) >> choice & 1:
            return NOT_PLENTIFUL, c.NONE
        for seat, victim in enumerate(state.camps):
            if seat != state.seat and cubes.on_wagons(victim, choice):
                return _PROTECTED, cause(state, victim, cubes.NO_THEFT)
        return NO_CUBES, c.NONE

    def expected_haul(self, situation: Situation, colour: int, count: int) -> int:
        if isinstance(situation, Present):
            return self.haul(situation.state, situation.seat, colour, count)
        return min(count, _USUAL_LOOT[(colour + situation.shift) % 5] + (situation.players - 2) // 2)

    def price(self, prices: Prices, question: int, choice: int) -> float:
        if question == c.ASK_COLOUR:
            return super().price(prices, question, choice)
        state = prices.state
        taken = min(state.count, cubes.stealable(state, state.seat, choice, state.colour))
        return float(taken) + LEAD * score(state, state.camps[choice])


class StealEach(Steal):
    id = "steal-each"
    french = "voler-chacun"
    help = Text(
        "Take cubes of one colour from each opponent's wagons.",
        "Prenez des richesses d’une couleur sur les chariots de chaque adversaire.",
    )
    example = "steal-each 1 red"
    signs = "steal, {n}, {cube}, {scale}, everyone"
    text = Text("steal {$cubes} from each opponent{$scale}", "volez à chaque adversaire {$cubes}{$scale}")
    asks = (_COLOUR,)

    def answer(self, state: State, question: int, choice: int) -> None:
        cubes.begin_handful(state, choice)
        players = state.pack.players
        for later in range(1, players):
            victim = (state.seat + later) % players
            if cubes.stealable(state, state.seat, victim, choice):
                cubes.steal(state, victim, state.count)

    def haul(self, state: State, seat: int, colour: int, count: int) -> int:
        total = 0
        for victim in range(state.pack.players):
            total += min(count, cubes.stealable(state, seat, victim, colour))
        return total

    def most_decisions(self, players: int, cubes: int) -> int:
        return 2 + min(self.amount * (players - 1) if self.measure is None else cubes, cubes)

    def expected_haul(self, situation: Situation, colour: int, count: int) -> int:
        victims = 1 if isinstance(situation, Present) else situation.players // 2
        return super().expected_haul(situation, colour, count) * victims

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        named = Text(
            "name a colour and steal {$n} cube{s} of it from each opponent{$scale}",
            "annoncez une couleur et volez à chaque adversaire {$n} richesse{s} de cette couleur{$scale}",
        )
        return say(named if self.pick is not None and self.pick.id == "any" else self.text, **self.values(say))


add(Steal, StealEach)
