"""Effects on cards: drawing, discarding, filling, lifting, passing and readying them."""

from abc import abstractmethod
from typing import Final

from mypy_extensions import mypyc_attr

from tablee.core.i18n import Text, Translator
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import complete, set_status, take_out
from tablee.huns.rules.reporter import News
from tablee.huns.rules.state import Camp, State
from tablee.huns.words.kinds import Acting, Question, Standing, add, members
from tablee.huns.words.situation import SIZES, Prices, Situation, cards_in

_USUAL_CARD: Final[list[float]] = [2.0, 2.6, 1.2, 1.4, 1.6]  # by deck, in cubes
_MOST_SLOTS: Final = 12


class Draw(Acting):
    id = "draw"
    french = "piocher"
    takes = "NUMBER DECK"
    help = Text(
        "Look at cards from a deck and play one. No die is taken, so it sets off nothing that a draw would.",
        "Regardez des cartes d’une pioche et jouez-en une. Aucun dé n’est pris, donc rien ne se déclenche.",
    )
    example = "draw 2 equipment"
    signs = "draw, {n}, {decks}"
    text = Text("look at the top {$n} {$decks} and play one", "regardez {$n} {$decks} de la pioche et jouez-en {$one}")

    @property
    def deck(self) -> int:
        return self.colours.bit_length() - 1

    def options(self, state: State) -> int:
        return 1 if state.supply.decks[self.deck] else 0

    def begin(self, state: State) -> bool:
        state.deck = self.deck
        state.to_draw = min(self.amount, len(state.supply.decks[self.deck]))
        return state.to_draw > 0

    def most_decisions(self, players: int, cubes: int) -> int:
        return 3

    def expected(self, situation: Situation, dice: int) -> float:
        return _USUAL_CARD[self.deck] * (0.6 + 0.2 * min(self.amount, 3))

    def worth(self, prices: Prices) -> float:
        return prices.drawing(self.deck, self.amount) if self.options(prices.state) else 0.0

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        lone = Text("play the top {$one-of}", "jouez la première carte de la pioche des {$decks}")
        return say(self.text if self.amount > 1 else lone, **self.values(say), one=say(f"{self.named[0]}.a"))


@mypyc_attr(allow_interpreted_subclasses=True)
class OnCard(Acting):
    """Does one thing to a card of your choice in your camp."""

    takes = ""

    @abstractmethod
    def cards(self, state: State, camp: Camp) -> int:
        """Those that it can act on, as a mask."""

    def options(self, state: State) -> int:
        return self.cards(state, state.camps[state.seat])


def _change(state: State, card: int, status: int, news: News) -> None:
    set_status(state, card, status)
    if state.reporter is not None:
        state.reporter.changed(news, state.seat, card)


def _curses(state: State, camp: Camp) -> int:
    return cards_in(state, camp, 1 << c.CURSES, 1 << c.ACTIVE)


def _relief(prices: Prices, curse: int) -> float:
    """A curse would have been filled sooner or later."""
    return -prices.power(curse) * (1.0 - 0.5 * prices.patience)


class Discard(OnCard):
    id = "discard"
    french = "défausser"
    takes = "DECKS"
    decks = ("blue", "red", "green", "yellow")
    help = Text(
        "Turn over one of your cards, which then does and scores nothing. With none, the effects after it are skipped.",
        "Retournez une de vos cartes, qui ne fait et ne vaut plus rien. Sinon, les effets suivants sont ignorés.",
    )
    example = "discard raids"
    signs = "{decks}, close"
    text = Text("discard one of your {$any-deck}", "défaussez une de vos cartes {$one-of}")
    asks = (
        Question(
            c.ASK_CARD,
            "discard",
            Text("choose the card to discard", "choisir la carte à défausser"),
            Text("Discard", "Défausser"),
        ),
    )
    is_cost = True

    def cards(self, state: State, camp: Camp) -> int:
        return cards_in(state, camp, self.colours, ~(1 << c.DISCARDED))

    def answer(self, state: State, question: int, choice: int) -> None:
        _change(state, choice, c.DISCARDED, "discarded")

    def expected(self, situation: Situation, dice: int) -> float:
        return -1.5

    def price(self, prices: Prices, question: int, choice: int) -> float:
        deck, status = prices.state.pack.cards[choice].deck, prices.state.status[choice]
        if status == c.WAITING:
            return 1.0 - prices.patience * (1 + 0.5 * prices.power(choice))
        point = 1.0 if deck == c.RAIDS or deck == c.MERCENARIES else 0.0
        return -point - (0.0 if status == c.USED else prices.power(choice))


class Fill(OnCard):
    id = "fill"
    french = "remplir"
    takes = "DECKS"
    decks = ("green", "black")
    help = Text(
        "One of your mercenaries or curses is filled, with no more cubes.",
        "Un de vos mercenaires ou de vos fléaux est rempli, sans autre richesse.",
    )
    example = "fill mercenaries curses"
    signs = "fill, {decks}"
    text = Text("fill one of your {$any-deck} for free", "remplissez gratuitement un de vos {$any-deck}")
    asks = (
        Question(
            c.ASK_CARD, "fill", Text("choose the card to fill", "choisir la carte à remplir"), Text("Fill", "Remplir")
        ),
    )

    def cards(self, state: State, camp: Camp) -> int:
        return sum([1 << card for card in camp.unfilled if self.colours >> state.pack.cards[card].deck & 1])

    def answer(self, state: State, question: int, choice: int) -> None:
        complete(state, choice)

    def expected(self, situation: Situation, dice: int) -> float:
        waiting = situation.cards(self.colours & 1 << c.MERCENARIES, c.WAITING)
        return 2.5 * min(1.0, waiting + situation.cards(self.colours & 1 << c.CURSES, c.ACTIVE) + 0.2)

    def price(self, prices: Prices, question: int, choice: int) -> float:
        if prices.state.status[choice] == c.ACTIVE:
            return _relief(prices, choice)
        return (2 + prices.power(choice)) * (1.0 - 0.5 * prices.patience)


class Lift(OnCard):
    id = "lift"
    french = "lever"
    help = Text(
        "Lift a curse that is working on you. It does not count as filled.",
        "Levez un fléau que vous subissez. Il ne compte pas comme rempli.",
    )
    example = "lift"
    signs = "!curse"
    text = Text("lift one curse that is working on you", "levez un fléau que vous subissez")
    asks = (
        Question(
            c.ASK_CARD, "lift", Text("choose the curse to lift", "choisir le fléau à lever"), Text("Lift", "Lever")
        ),
    )

    def cards(self, state: State, camp: Camp) -> int:
        return _curses(state, camp)

    def answer(self, state: State, question: int, choice: int) -> None:
        _change(state, choice, c.LIFTED, "lifted")

    def expected(self, situation: Situation, dice: int) -> float:
        return 2.5 * min(1.0, situation.cards(1 << c.CURSES, c.ACTIVE) + 0.05)

    def price(self, prices: Prices, question: int, choice: int) -> float:
        return _relief(prices, choice)


class PassCurse(OnCard):
    id = "pass-curse"
    french = "passer-un-fléau"
    help = Text(
        "Give an opponent a curse that is working on you, with the cubes on it. They may flee.",
        "Donnez à un adversaire un fléau que vous subissez, avec ses richesses. Il peut le fuir.",
    )
    example = "pass-curse"
    signs = "curse, arrow, opponent"
    text = Text(
        "pass a curse that is working on you to an opponent", "passez à un adversaire un fléau que vous subissez"
    )
    asks = (
        Question(
            c.ASK_CARD,
            "pass_curse",
            Text("choose the curse to pass on", "choisir le fléau à passer"),
            Text("Pass on", "Passer"),
        ),
    )

    def cards(self, state: State, camp: Camp) -> int:
        return _curses(state, camp)

    def answer(self, state: State, question: int, choice: int) -> None:
        take_out(state, choice)
        state.curse = choice
        if state.reporter is not None:
            state.reporter.passed(choice)

    def most_decisions(self, players: int, cubes: int) -> int:
        return 3

    def expected(self, situation: Situation, dice: int) -> float:
        return 4.0 * min(1.0, situation.cards(1 << c.CURSES, c.ACTIVE) + 0.05)

    def price(self, prices: Prices, question: int, choice: int) -> float:
        return _relief(prices, choice) + prices.cursing(choice)


class ReadyRaid(OnCard):
    id = "ready-raid"
    french = "réarmer"
    help = Text(
        "One of your used raids can be activated again. A raid cannot ready itself.",
        "Une de vos razzias utilisées peut être activée à nouveau. Une razzia ne se réarme pas elle-même.",
    )
    example = "ready-raid"
    signs = "raid, again"
    text = Text("get back one of your used raids, ready to activate", "récupérez une de vos razzias déjà utilisées")
    asks = (
        Question(
            c.ASK_CARD,
            "ready_raid",
            Text("choose the raid to get back", "choisir la razzia à récupérer"),
            Text("Get back", "Récupérer"),
        ),
    )

    def cards(self, state: State, camp: Camp) -> int:
        used = cards_in(state, camp, 1 << c.RAIDS, 1 << c.USED)
        return used if state.source == c.NONE else used & ~(1 << int(state.source))

    def answer(self, state: State, question: int, choice: int) -> None:
        _change(state, choice, c.READY, "readied")

    def expected(self, situation: Situation, dice: int) -> float:
        return 2.0 * min(1.0, situation.cards(1 << c.RAIDS, c.USED) + 0.1)

    def price(self, prices: Prices, question: int, choice: int) -> float:
        return prices.power(choice)

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        other = Text(
            "get back another of your used raids, ready to activate",
            "récupérez une autre de vos razzias déjà utilisées",
        )
        return say(other if trigger == "activate" else self.text)


class Cheaper(Standing):
    id = "cheaper"
    french = "moins-cher"
    takes = "NUMBER DECKS"
    decks = ("green", "black")
    help = Text(
        "Your mercenaries, or the curses on you, need this many cubes fewer, but at least 1.",
        "Vos mercenaires, ou vos fléaux, demandent ce nombre de richesses en moins, mais au moins 1.",
    )
    example = "cheaper 2 curses"
    signs = "{decks}, −{n}, fill"
    text = Text(
        "the {$decks} in your camp need {$n} cube{s} fewer, but at least 1",
        "les {$decks} de votre camp demandent {$n} richesse{s} de moins, mais au moins 1",
    )

    def stand(self, camp: Camp) -> None:
        for deck in members(self.colours):
            camp.discounts += c.heap(deck, min(self.amount, _MOST_SLOTS - c.of_colour(camp.discounts, deck)))

    def expected(self, situation: Situation) -> float:
        waiting = situation.cards(self.colours & 1 << c.MERCENARIES, c.WAITING)
        unfilled = waiting + situation.cards(self.colours & 1 << c.CURSES, c.ACTIVE)
        return min(self.amount, 3) * (0.05 * SIZES[self.colours] + 0.15 * unfilled)


add(Draw, Discard, Fill, Lift, PassCurse, ReadyRaid, Cheaper)
