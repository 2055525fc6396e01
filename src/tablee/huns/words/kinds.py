"""The kinds of condition and effect, and what a word of each kind adds to a `Phrase` and to its rule.

To add a word, write its class and pass it to `add`. Packs, text, icons, previews and bots then know it.
"""

from abc import abstractmethod
from collections.abc import Collection
from typing import Any, ClassVar, Final, NamedTuple, cast

from mypy_extensions import mypyc_attr

from tablee.core.i18n import Text, Translator
from tablee.huns.rules import codes as c
from tablee.huns.rules.behaviour import Acts, Changes, Holds, Scores, Stands
from tablee.huns.rules.effects import current
from tablee.huns.rules.state import Camp, State
from tablee.huns.words.phrase import Phrase
from tablee.huns.words.situation import Prices, Situation
from tablee.huns.words.triggers import ACTING, WHEN, group

ALL_FACES: Final = 0b1110


class Question(NamedTuple):
    kind: int  # a colour, a die, a seat, a wagon, a card…: see `codes`
    name: str  # as a view calls it
    task: Text  # what the seat must do; pages fill in `{cubes}` from `state.count` and `state.colour`
    deed: Text | None = None  # on the button that a wagon or a card becomes


class Reason(NamedTuple):
    """Why an answer is not on offer. Make one with `reason`."""

    name: str  # as a view calls it
    text: Text  # pages fill in `{card}`


REASONS: Final[dict[str, Reason]] = {}


def reason(name: str, en: str, fr: str) -> Reason:
    if name in REASONS:
        raise TypeError(f"two reasons have the name {name!r}")
    return REASONS.setdefault(name, Reason(name, Text(en, fr)))


DIE_GONE: Final = reason("die_gone", "Die taken", "Dé déjà pris")
NO_CUBES: Final = reason("no_cubes", "No such cube", "Rien à prendre")


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Phrase, Holds):
    @abstractmethod
    def odds(self, situation: Situation) -> float:
        """That it holds when it is read, with one of the dice that `faces` and `dice` allow."""

    def demands(self) -> tuple[str, Collection[int]] | None:
        """What it reads, and the values that meet it. Conditions that leave no value show a card that never acts."""
        return None

    def faces(self) -> int:
        return ALL_FACES

    def dice(self) -> int:
        return c.ALL_COLOURS


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(Phrase):
    pass


@mypyc_attr(allow_interpreted_subclasses=True)
class Modifier(Effect, Changes):
    """`text` is about the die. Bots work out what it brings from `changed`."""

    takes = "NUMBER"
    triggers = WHEN
    plunder_text: ClassVar[Text]
    draw_text: ClassVar[Text]
    limit_text: ClassVar[Text | None] = None  # for a limit that follows another effect

    def clause(self, say: Translator, trigger: str, who: str) -> str:
        texts = {"when-die": self.text, "when-plunder": self.plunder_text, "when-draw": self.draw_text}
        return say(texts[trigger], n=self.amount)


@mypyc_attr(allow_interpreted_subclasses=True)
class Standing(Effect, Stands):
    """It adds to the camp's sum with `stand`, or has a `flag`."""

    triggers = ("always",)

    @abstractmethod
    def expected(self, situation: Situation) -> float:
        """The cubes that it brings in each of its holder's turns. A harm is negative."""

    def covers(self) -> int:
        return self.colours


@mypyc_attr(allow_interpreted_subclasses=True)
class Forbidding(Standing):
    """It takes answers away from its holder. `forbids` may be asked about another word's question too."""

    question: ClassVar[int]  # see `codes`
    reason: ClassVar[Reason]

    def stand(self, camp: Camp) -> None:
        camp.narrowed |= 1 << self.question


@mypyc_attr(allow_interpreted_subclasses=True)
class Acting(Effect, Acts):
    triggers = ACTING
    asks: ClassVar[tuple[Question, ...]] = ()  # in order
    steals: bool = False
    pays_giver: bool = False
    is_early: bool = False  # it is best used before the die is taken

    @abstractmethod
    def options(self, state: State) -> int:
        """Declared again, or compiled `begin` would not find that of a word written in plain Python."""

    def begin(self, state: State) -> bool:
        """A word that asks nothing acts here instead."""
        return state.offer(self.asks[0].kind, self.options(state))

    @abstractmethod
    def expected(self, situation: Situation, dice: int) -> float:
        """The cubes that it brings each time. A harm is negative. `dice` holds the colours that the die can have."""

    def worth(self, prices: Prices) -> float:
        """The points that it would bring now. Unless it says otherwise, the best price of its first answers."""
        kind = self.asks[0].kind
        return max([self.price(prices, kind, each) for each in members(self.options(prices.state))], default=0.0)

    def price(self, prices: Prices, question: int, choice: int) -> float:
        """Comparable only with the other answers to that question."""
        raise NotImplementedError

    def excuse(self, state: State, question: int, choice: int) -> tuple[Reason, int] | None:
        """Why this choice is not on offer, and the card to blame or NONE."""
        return None

    def brings(self, state: State, seat: int) -> int:
        """The most cubes that it would bring now."""
        return 0

    def most_decisions(self, players: int, cubes: int) -> int:
        """Each decision about a handful takes a cube out of it, and a colour has `cubes` in all."""
        return self.times() * (len(self.asks) + cubes)


@mypyc_attr(allow_interpreted_subclasses=True)
class Scoring(Effect, Scores):
    """It may stand on any card, and its trigger is nothing to it."""

    triggers = group(lambda each: True)

    @abstractmethod
    def likely(self, state: State, camp: Camp, turns: float) -> float:
        """Its points at the end, after this many more of its holder's turns."""


def members(mask: int) -> list[int]:
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]


def tell(state: State, news: Text, **values: int) -> None:
    """Call it just after a change that no rule reports. `news` may use these, `$name` and what the card's text may."""
    if state.reporter is not None:
        state.reporter.did(news, values)


def open_question(state: State) -> str:
    """The name of the one that the effect under way is asking."""
    return acting(state).asks[state.asked - 1].name


def acting(state: State) -> Acting:
    """The effect that is under way."""
    return cast(Acting, current(state))


CONDITIONS: Final[dict[str, type[Condition]]] = {}
EFFECTS: Final[dict[str, type[Effect]]] = {}

_DESCRIPTION: Final = ("id", "french", "takes", "triggers", "help", "example", "signs", "text")
_PARTS: Final[dict[type, tuple[str, ...]]] = {
    Condition: ("holds", "odds"),
    Modifier: ("changed", "plunder_text", "draw_text"),
    Forbidding: ("question", "forbids", "reason", "expected"),
    Standing: ("expected",),
    Acting: ("options", "expected"),
    Scoring: ("points", "likely"),
}


def add(*words: type[Phrase]) -> None:
    """Raises `TypeError` for a word that lacks a part, or whose id is taken."""
    for word in words:
        kind = next(each for each in _PARTS if issubclass(word, each))
        own = _PARTS[kind]
        if issubclass(word, Acting):
            own += ("answer", "price") if word.asks else ("begin", "worth")
        missing = [part for part in _DESCRIPTION if not hasattr(word, part)]
        missing += [part for part in own if getattr(word, part, None) is getattr(kind, part, None)]
        if not missing and issubclass(word, Standing) and _is_idle(word):
            missing.append("stand or flag")
        if missing:
            raise TypeError(f"the word {word.__name__} lacks: {', '.join(missing)}")
        if word.id in CONDITIONS or word.id in EFFECTS:
            raise TypeError(f"two words have the id {word.id!r}")
        if issubclass(word, Condition):
            CONDITIONS[word.id] = word
        elif issubclass(word, Effect):
            EFFECTS[word.id] = word


def _is_idle(word: Any) -> bool:
    """Compiled, a class shows only a descriptor for its flag."""
    return word.stand is cast(Any, Standing).stand and word.__new__(word).flag == c.NONE


def questions() -> dict[str, Question]:
    return {each.name: each for word in EFFECTS.values() if issubclass(word, Acting) for each in word.asks}
