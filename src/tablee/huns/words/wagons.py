"""Effects on your wagons and your stash."""

from typing import Final

from tablee.core.i18n import Text
from tablee.huns.rules import codes as c
from tablee.huns.rules import cubes
from tablee.huns.rules.legal import BLIND_WAGONS
from tablee.huns.rules.score import score
from tablee.huns.rules.state import Camp, State
from tablee.huns.words.kinds import Acting, Question, Reason, Standing, add, members, reason
from tablee.huns.words.situation import Prices, Situation

_TOO_EMPTY: Final = reason("too_empty", "Too empty to leave", "Trop vide pour partir")
_WAGONS_A_TURN: Final = 0.33


def _kept(camp: Camp, load: int, slots: int) -> int:
    """The part of a load that fits these slots. Cubes that fit anywhere go last."""
    kept = 0
    for is_wild in range(2):
        for colour in range(5):
            if camp.wild >> colour & 1 == is_wild:
                kept += c.heap(colour, min(c.of_colour(load, colour), cubes.room(camp, slots, kept, colour)))
    return kept


class SwapWagon(Acting):
    id = "swap-wagon"
    french = "échanger-un-chariot"
    takes = ""
    help = Text(
        "Swap one of your wagons for one on offer. The cubes that fit move over, and the others go to the reserve.",
        "Échangez un de vos chariots contre un chariot disponible. Les richesses qui y tiennent suivent.",
    )
    example = "swap-wagon"
    signs = "wagon, swap, wagon"
    text = Text(
        "swap one of your wagons for one on offer, keeping the cubes that fit",
        "échangez un de vos chariots contre un chariot disponible, en gardant les richesses qui y ont une case",
    )
    asks = (
        Question(
            c.ASK_OWN_WAGON,
            "swap_own",
            Text("choose the wagon to give up", "choisir le chariot à rendre"),
            Text("Swap this one", "Échanger celui-ci"),
        ),
        Question(c.ASK_SHOWN_WAGON, "swap_shown", Text("choose the wagon to take", "choisir le chariot à prendre")),
    )

    def options(self, state: State) -> int:
        camp = state.camps[state.seat]
        is_blind = camp.is_under(BLIND_WAGONS) and len(state.supply.pile) > 0
        return 0 if is_blind or not state.supply.display else (1 << len(camp.wagons)) - 1

    def answer(self, state: State, question: int, choice: int) -> None:
        display = state.supply.display
        if question == c.ASK_OWN_WAGON:
            state.offer(c.ASK_SHOWN_WAGON, (1 << len(display)) - 1)
            return
        camp, index = state.camps[state.seat], state.picked
        kept = _kept(camp, camp.loads[index], state.pack.slots[display[choice]])
        returned = camp.loads[index] - kept
        for colour in range(5):
            state.supply.reserve[colour] += c.of_colour(returned, colour)
        camp.wagons[index], display[choice] = display[choice], camp.wagons[index]
        camp.loads[index] = kept
        if state.reporter is not None:
            state.reporter.swapped(index, choice, returned)
        if kept and cubes.empty_slots(state, camp, index) <= camp.slack:
            cubes.dispatch(state, camp, index)

    def expected(self, situation: Situation, dice: int) -> float:
        return 0.3

    def price(self, prices: Prices, question: int, choice: int) -> float:
        display = prices.state.supply.display
        if question == c.ASK_SHOWN_WAGON:
            return self._gain(prices, prices.state.picked, display[choice])
        return max([self._gain(prices, choice, wagon) for wagon in display])

    def _gain(self, prices: Prices, index: int, wagon: int) -> float:
        camp, slots = prices.camp, prices.state.pack.slots
        load = camp.loads[index]
        kept = _kept(camp, load, slots[wagon])
        return self._promise(prices, kept, slots[wagon]) - self._promise(prices, load, slots[camp.wagons[index]])

    def _promise(self, prices: Prices, load: int, slots: int) -> float:
        """Each colour that a wagon still lacks takes a die."""
        lacking = len([colour for colour in range(5) if c.of_colour(slots, colour) > c.of_colour(load, colour)])
        size = max(1, c.size(slots) - prices.camp.slack)
        return prices.wagon(min(c.size(load), size), size) - 0.5 * prices.cube * prices.patience * lacking


class Dispatch(Acting):
    id = "dispatch"
    french = "expédier"
    takes = "NUMBER"
    help = Text(
        "Dispatch one of your wagons that carries a cube and lacks this many at most.",
        "Expédiez un de vos chariots non vides auquel il manque au plus ce nombre de richesses.",
    )
    example = "dispatch 2"
    signs = "−{n}, dispatch"
    text = Text(
        "dispatch one of your loaded wagons that lacks {$n} cube{s} {at-most}",
        "expédiez un de vos chariots entamés auquel il manque {$n} richesse{s} {at-most}",
    )
    asks = (
        Question(
            c.ASK_OWN_WAGON,
            "dispatch",
            Text("choose the wagon to dispatch", "choisir le chariot à expédier"),
            Text("Dispatch", "Expédier"),
        ),
    )

    def options(self, state: State) -> int:
        camp = state.camps[state.seat]
        near = [at for at in range(len(camp.wagons)) if cubes.empty_slots(state, camp, at) <= self.amount]
        return sum([1 << at for at in near if camp.loads[at]])

    def answer(self, state: State, question: int, choice: int) -> None:
        cubes.dispatch(state, state.camps[state.seat], choice)

    def excuse(self, state: State, question: int, choice: int) -> tuple[Reason, int] | None:
        return _TOO_EMPTY, c.NONE

    def expected(self, situation: Situation, dice: int) -> float:
        return 1.0 * min(self.amount, 5)

    def price(self, prices: Prices, question: int, choice: int) -> float:
        camp = prices.camp
        slots = c.size(prices.state.pack.slots[camp.wagons[choice]]) - camp.slack
        return prices.wagon(slots, slots) - prices.wagon(c.size(camp.loads[choice]), slots)


class MoveStash(Acting):
    id = "move-stash"
    french = "déplacer-le-butin"
    takes = "NUMBER"
    help = Text(
        "Move this many cubes of one colour, or all that there are, from one zone of your stash to another.",
        "Déplacez jusqu’à ce nombre de richesses d’une couleur d’une zone de votre butin à une autre.",
    )
    example = "move-stash 2"
    signs = "{n}, any, swap, zones"
    text = Text(
        "move {$n} cube{s} of one colour from one zone of your stash to another",
        "déplacez {$n} richesse{s} d’une {one-colour} d’une zone de votre butin à une autre",
    )
    asks = (
        Question(c.ASK_COLOUR, "move_colour", Text("choose the colour to move", "choisir la couleur à déplacer")),
        Question(c.ASK_ZONE, "move_from", Text("choose the zone to take them from", "choisir la zone de départ")),
        Question(c.ASK_ZONE, "move_to", Text("choose the zone to put them in", "choisir la zone d’arrivée")),
    )

    def options(self, state: State) -> int:
        return sum([1 << colour for colour in range(5) if self._zones(state, colour)])

    def _zones(self, state: State, colour: int) -> int:
        stash = state.camps[state.seat].stash
        return sum([1 << zone for zone in range(4) if stash[5 * zone + colour]])

    def begin(self, state: State) -> bool:
        state.count = self.amount
        return state.offer(c.ASK_COLOUR, self.options(state))

    def answer(self, state: State, question: int, choice: int) -> None:
        if question == c.ASK_COLOUR:
            state.colour = choice
            state.offer(c.ASK_ZONE, self._zones(state, choice))
        elif state.asked == 2:
            state.offer(c.ASK_ZONE, 0b1111 ^ 1 << choice)
        else:
            count = self._move(state.camps[state.seat], state.colour, state.picked, choice)
            if state.reporter is not None:
                state.reporter.moved_stash(state.picked, choice, count)

    def _move(self, camp: Camp, colour: int, source: int, target: int) -> int:
        count = min(self.amount, camp.stash[5 * source + colour])
        camp.stash[5 * source + colour] -= count
        camp.stash[5 * target + colour] += count
        return count

    def expected(self, situation: Situation, dice: int) -> float:
        return 0.05 * min(self.amount, 4)

    def price(self, prices: Prices, question: int, choice: int) -> float:
        """Zones matter only to the cards that count them, so it tries each move and reads the score."""
        state = prices.state
        colour = choice if question == c.ASK_COLOUR else state.colour
        is_last = question == c.ASK_ZONE and state.asked == 3
        sources = self._zones(state, colour) if question == c.ASK_COLOUR else 1 << (state.picked if is_last else choice)
        tried = state.copy()
        camp = tried.camps[state.seat]
        totals = []
        for source in members(sources):
            for target in members(1 << choice if is_last else 0b1111 ^ 1 << source):
                camp.stash = prices.camp.stash[:]
                self._move(camp, colour, source, target)
                totals.append(score(tried, camp))
        return float(max(totals) - score(state, prices.camp))


class LeaveEarly(Standing):
    id = "leave-early"
    french = "partir-tôt"
    takes = "NUMBER"
    help = Text(
        "Your wagons are dispatched as soon as they lack only this many cubes. An empty wagon never is.",
        "Vos chariots partent dès qu’il ne leur manque que ce nombre de richesses. Jamais à vide.",
    )
    example = "leave-early 1"
    signs = "wagon, −{n}, dispatch"
    text = Text(
        "your wagons are dispatched with {$n} slot{s} still empty",
        "vos chariots sont expédiés avec {$n} case{s} encore vide{s}",
    )

    def stand(self, camp: Camp) -> None:
        camp.slack += self.amount

    def expected(self, situation: Situation) -> float:
        return 1.5 * _WAGONS_A_TURN * min(self.amount, 5)  # a wagon's last cube is the hardest to find


class Share(Standing):
    id = "share"
    french = "partager"
    takes = ""
    help = Text(
        "You may share a handful between one card and your wagons.",
        "Vous pouvez partager une poignée entre une carte et vos chariots.",
    )
    example = "share"
    signs = "fill, +, wagon"
    text = Text(
        "you may share a handful of cubes between one card and your wagons",
        "vous pouvez partager une poignée de richesses entre une carte et vos chariots",
    )
    flag = c.SHARE

    def expected(self, situation: Situation) -> float:
        return 0.05 + 0.2 * min(1.0, situation.unfilled)


add(SwapWagon, Dispatch, MoveStash, LeaveEarly, Share)
