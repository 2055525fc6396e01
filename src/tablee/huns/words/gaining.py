"""Effects that bring a handful of cubes from the reserve."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from tablee.core.i18n import Text
from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes
from tablee.huns.rules.state import Camp, State
from tablee.huns.words.kinds import DIE_GONE, Acting, Question, Reason, add, reason
from tablee.huns.words.situation import SIZES, Present, Prices, Situation
from tablee.huns.words.triggers import AFTER

NOT_PLENTIFUL: Final = reason("not_plentiful", "Not the most plentiful", "Pas la plus abondante")
_RESERVE_EMPTY: Final = reason("reserve_empty", "None in the reserve", "Réserve épuisée")
_USUAL_MEASURE: Final = 2
_USUAL_DICE: Final[list[int]] = [2, 0, 3, 0, 1]


@mypyc_attr(allow_interpreted_subclasses=True)
class Gain(Acting):
    """The other words that bring a handful of one colour differ from it in `haul` and `answer`."""

    id = "gain"
    french = "gagner"
    takes = "NUMBER CUBE SCALE"
    help = Text(
        "Take cubes of one colour from the reserve, and place them as plundered ones.",
        "Prenez des richesses d’une couleur dans la réserve, et placez-les comme après un pillage.",
    )
    example = "gain 2/3/3 blue"
    signs = "+{n}, {cube}, {scale}"
    text = Text("gain {$cubes}{$scale}", "gagnez {$cubes}{$scale}")
    asks: ClassVar[tuple[Question, ...]] = (
        Question(c.ASK_COLOUR, "gain", Text("choose the colour of {cubes} to gain", "choisir {cubes} à gagner")),
    )

    def begin(self, state: State) -> bool:
        state.count = self.count(state, state.camps[state.holder])
        return state.offer(c.ASK_COLOUR, self._colours(state, state.count))

    def answer(self, state: State, question: int, choice: int) -> None:
        cubes.take(state, choice, state.count, "gain")

    def haul(self, state: State, seat: int, colour: int, count: int) -> int:
        """The most cubes that it brings in this colour."""
        return min(count, state.supply.reserve[colour])

    def options(self, state: State) -> int:
        return self._colours(state, self.count(state, state.camps[state.seat]))

    def _colours(self, state: State, count: int) -> int:
        allowed = self.allowed(state)
        options = 0
        for colour in range(5):
            if allowed >> colour & 1 and self.haul(state, state.seat, colour, count):
                options |= 1 << colour
        return options

    def allowed(self, state: State) -> int:
        """The colours that the card names, whether or not there are such cubes to take."""
        return self.colours or c.ALL_COLOURS if self.pick is None else self.pick.colours(state)

    def count(self, state: State, camp: Camp) -> int:
        return self.multiplied(1 if self.measure is None else self.measure.count(state, camp))

    def multiplied(self, times: int) -> int:
        return self.amount * times if self.cap is None else min(self.amount * times, self.cap)

    def excuse(self, state: State, question: int, choice: int) -> tuple[Reason, int] | None:
        return _RESERVE_EMPTY if self.allowed(state) >> choice & 1 else NOT_PLENTIFUL, c.NONE

    def brings(self, state: State, seat: int) -> int:
        count, allowed = self.count(state, state.camps[seat]), self.allowed(state)
        return max([self.haul(state, seat, colour, count) for colour in range(5) if allowed >> colour & 1])

    def most_decisions(self, players: int, cubes: int) -> int:
        return 2 + min(self.amount if self.measure is None else cubes, cubes)

    def expected(self, situation: Situation, dice: int) -> float:
        pick, count = self.pick, self.expected_count(situation)
        follows_die = pick is not None and pick.needs_die
        if follows_die:
            colours = dice
        elif isinstance(situation, Present):
            colours = self.allowed(situation.state)
        else:
            colours = self.colours or c.ALL_COLOURS if pick is None else situation.turned(pick.usual)
        best = total = 0.0
        for colour in range(5):
            if colours >> colour & 1:
                taken = self.expected_haul(situation, colour, count)
                useful = situation.use(colour, taken) + (taken / (situation.players - 1) if self.steals else 0.0)
                best = max(best, useful)
                total += useful
        return total / max(1, SIZES[colours]) if follows_die else best

    def expected_count(self, situation: Situation) -> int:
        if isinstance(situation, Present):
            return self.count(situation.state, situation.camp)
        return self.multiplied(1 if self.measure is None else _USUAL_MEASURE)

    def expected_haul(self, situation: Situation, colour: int, count: int) -> int:
        return self.haul(situation.state, situation.seat, colour, count) if isinstance(situation, Present) else count

    def worth(self, prices: Prices) -> float:
        count, allowed = self.count(prices.state, prices.camp), self.allowed(prices.state)
        return max([self._points(prices, colour, count) for colour in range(5) if allowed >> colour & 1])

    def price(self, prices: Prices, question: int, choice: int) -> float:
        return self._points(prices, choice, prices.state.count)

    def _points(self, prices: Prices, colour: int, count: int) -> float:
        state = prices.state
        taken = self.haul(state, state.seat, colour, count)
        harm = taken * prices.cube * prices.patience / int(state.pack.players - 1) if self.steals else 0.0
        return prices.handful(colour, taken) + harm


class GainDie(Gain):
    id = "gain-die"
    french = "gagner-le-dé"
    takes = ""
    help = Text(
        "Pick a die on the table and gain its value in its colour. The die stays.",
        "Choisissez un dé sur la table et gagnez sa valeur dans sa couleur. Le dé reste en place.",
    )
    example = "gain-die"
    signs = "+, die"
    text = Text(
        "pick a die on the table and, leaving it there, gain its value in its colour",
        "désignez un dé sur la table et, sans le prendre, gagnez sa valeur dans sa couleur",
    )
    asks = (
        Question(
            c.ASK_TABLE_DIE,
            "gain_die",
            Text("choose the die whose cubes to gain", "choisir un dé pour en gagner les richesses"),
        ),
    )

    def begin(self, state: State) -> bool:
        return state.offer(c.ASK_TABLE_DIE, self.options(state))

    def answer(self, state: State, question: int, choice: int) -> None:
        cubes.take(state, choice, state.supply.dice[choice], "gain")

    def haul(self, state: State, seat: int, colour: int, count: int) -> int:
        return min(state.supply.dice[colour], state.supply.reserve[colour])

    def excuse(self, state: State, question: int, choice: int) -> tuple[Reason, int] | None:
        return _RESERVE_EMPTY if state.supply.dice[choice] else DIE_GONE, c.NONE

    def most_decisions(self, players: int, cubes: int) -> int:
        return 2 + 3

    def expected_haul(self, situation: Situation, colour: int, count: int) -> int:
        if not isinstance(situation, Present):
            return _USUAL_DICE[(colour + situation.shift) % 5]
        # The red die is taken to draw the raid.
        return 0 if colour == c.RAIDS else self.haul(situation.state, situation.seat, colour, count)


class CurserGains(Gain):
    id = "curser-gains"
    french = "lanceur-gagne"
    triggers = AFTER
    curses_only = True
    help = Text(
        "On a curse only: the player who gave it gains cubes.",
        "Sur un fléau seulement\u00a0: le joueur qui l’a infligé gagne des richesses.",
    )
    example = "curser-gains 1 any"
    signs = "opponent, +{n}, {cube}, {scale}"
    text = Text(
        "the player who cursed you gains {$cubes}{$scale}",
        "faites gagner à celui qui vous a donné ce fléau {$cubes}{$scale}",
    )
    pays_giver = True

    def begin(self, state: State) -> bool:
        state.seat = state.giver[state.source]
        return super().begin(state)

    def expected(self, situation: Situation, dice: int) -> float:
        return -min(self.expected_count(situation), 3) / (situation.players - 1)


add(Gain, GainDie, CurserGains)
